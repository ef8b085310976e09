#include "views/render/meshes/mesh_layer.h"

#include <map>

#include "model/scene/panel_looks.h"
#include "model/scene/relevance.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"
#include "views/render/core/lighting.h"
#include "views/render/meshes/shadows.h"

namespace kinetake {
namespace {

class MeshLayer : public RenderLayer {
public:
    explicit MeshLayer(RenderModules modules) : modules_(modules) {}

    void drawOpaque(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        gather(shot);
        if (shot.mode != DrawMode::Fill) {
            for (const Item& item : items_) drawWire(pass, item);
            return;
        }
        std::vector<const GpuMesh*> casters;
        std::optional<double> floorHeight;
        for (const Item& item : items_) {
            const Aabb& bounds = item.surface->bounds();
            if (!item.floor) casters.push_back(item.surface);
            if (item.floor && bounds.size().y < 1e-6 * largestComponent(bounds.size()))
                floorHeight = std::min(floorHeight.value_or(infinity), bounds.low().y);
        }
        const bool grounded = floorHeight || (shot.viewHints.ground && !shot.viewHints.flat);
        // The first draft comes sooner without the three shaders of this shadow.
        const bool skipsContactShadow =
            shot.quality == Quality::Draft && !casters.empty() && !std::exchange(shownBefore_, true);
        if (skipsContactShadow) pass.askForAnother();
        contactShadow_.prepare(pass, grounded && !skipsContactShadow ? casters : Casters(),
                               floorHeight.value_or(0), {0, 1, 0});
        shadowed_ = shot.quality == Quality::Fine && !casters.empty();
        if (shadowed_) keyShadow_.draw(pass, casters);
        castShadow_.prepare(pass, grounded && shadowed_ ? casters : Casters(), floorHeight.value_or(0),
                            pass.keyLight);
        for (const Item& item : items_)
            isEndless(*item.object) ? drawEndless(pass, item) : drawFilled(pass, item);
    }

    void drawTransparent(RenderPass& pass) override {
        if (pass.shot.mode == DrawMode::Fill) {
            const double strength = Lighting::of(*pass.shot.scene).shadow;
            contactShadow_.draw(pass, 0.3, shadowed_ ? 0.28 : 0.42);
            castShadow_.draw(pass, 0.22 * strength, 0.42 * strength);
            drawOutlines(pass);
        }
        drawGhosts(pass);
    }

    void paint(Overlay& overlay) override {
        for (const ColorScale* scale : legends_) scale->paintLegend(overlay);
    }

private:
    /// Valid while one picture is drawn.
    struct Item {
        const Object* object;
        const GpuMesh* surface;
        const ColorScale* scale;
        bool floor;
        std::optional<FabricLook> fabric;
        std::vector<PanelLook> panels;  ///< By material, if it is a garment.
    };
    using GpuMeshes = std::map<ObjectId, std::unique_ptr<GpuMesh>>;

    static const GpuMesh& gpuMeshFor(GpuMeshes& meshes, const FramePtr& frame, const ObjectFrame& part,
                                     const Object* object, const ColorScale* scale,
                                     const std::optional<FabricLook>& fine = {}) {
        const bool solid = object && object->type->has(Trait::Rigged);
        const auto& mesh = std::get<MeshGeometry>(part.geometry);
        std::unique_ptr<GpuMesh>& surface = meshes[part.id];
        if (!surface || !surface->adopt(mesh, solid)) surface = std::make_unique<GpuMesh>(mesh, solid);
        surface->update(frame, part, scale, fine);
        return *surface;
    }

    void gather(const Shot& shot) {
        items_.clear();
        legends_.clear();
        std::erase_if(meshes_, [&](const auto& entry) { return !shot.scene->find(entry.first); });
        for (const ObjectFrame& part : shot.frame->objects) {
            const Object* object = shot.shown(part);
            if (!object || !std::holds_alternative<MeshGeometry>(part.geometry)) continue;
            const ColorScale* scale = colorScaleOf(modules_, *object);
            const std::optional<FabricLook> fabric = fabricLookOf(modules_, *object);
            const bool isFine = shot.quality == Quality::Fine && shot.mode == DrawMode::Fill;
            const GpuMesh& surface =
                gpuMeshFor(meshes_, shot.frame, part, object, scale, isFine ? fabric : std::nullopt);
            items_.push_back(
                {object, &surface, scale, isEndless(*object) || isFloor(part, surface.bounds()), fabric});
            if (!scale) items_.back().panels = panelLooksOf(*object, shot.frame->time, shot.assets.get());
            if (scale && std::ranges::find(legends_, scale) == legends_.end()) legends_.push_back(scale);
        }
        std::erase_if(prints_, [&](const auto& entry) {
            return std::ranges::none_of(items_, [&](const Item& item) {
                return std::ranges::count(item.panels, entry.first, &PanelLook::print) > 0;
            });
        });
        // What stands on a floor hides much of it, and hidden pixels are not shaded.
        std::stable_partition(items_.begin(), items_.end(), [](const Item& item) { return !item.floor; });
    }

    gl::Program& begin(RenderPass& pass, const std::string& defines, const GpuMesh& surface, Vec3 color) {
        gl::Program& program = programs_.try_emplace(defines, "surface", defines).first->second;
        pass.use(program);
        const Transform modelView = pass.shot.projection.view() * surface.toWorld();
        program.set("modelView", modelView);
        Transform normalMatrix;
        normalMatrix.linear() = modelView.inverse().linear().transpose();
        program.set("normalMatrix", normalMatrix);
        program.set("baseColor", color);
        return program;
    }

    /// A colour that the person chose wins over the file's. A plain white material is no choice at all.
    static Vec3 baseColorOf(const Shot& shot, const Item& item, std::uint32_t material) {
        constexpr Vec3 white{1, 1, 1};
        const std::vector<Material>& materials = item.surface->mesh().materials;
        if (item.scale) return white;
        if (material < item.panels.size()) return item.panels[material].color;
        // The materials of a built-in body only shade its quarters.
        if (item.object->type->has(Trait::Holdable) && !namesMesh(*item.object) &&
            material < materials.size())
            return componentProduct(shot.colorOf(*item.object), materials[material].color);
        if (hasOwnColor(*item.object) || material >= materials.size()) return shot.colorOf(*item.object);
        if (item.surface->textureOf(material)) return materials[material].color;
        return materials[material].color == white ? shot.colorOf(*item.object) : materials[material].color;
    }

    const GpuImage* textureOf(const Item& item, std::uint32_t material) {
        constexpr int longestPrintSide = 2048;
        if (material >= item.panels.size()) return item.scale ? nullptr : item.surface->textureOf(material);
        const std::shared_ptr<const Image>& print = item.panels[material].print;
        if (!print) return nullptr;
        const auto [entry, isNew] = prints_.try_emplace(print);
        if (isNew) entry->second = GpuImage::from(print->file, longestPrintSide);
        return entry->second ? &*entry->second : nullptr;
    }

    static bool isEndless(const Object& object) {
        return object.type == &colliderType() &&
               object.choice<ColliderShape>("shape") == ColliderShape::Plane;
    }

    static std::string glowDefine(const Shot& shot) {
        return shot.viewHints.glow.color == Vec3{} ? "" : "#define GLOWING\n";
    }

    /// In a transparent picture it is part of the background, and only catches shadows.
    void drawEndless(RenderPass& pass, const Item& item) {
        const Projection& projection = pass.shot.projection;
        const Transform& pose = item.surface->toWorld();
        const Vec3 normal = normalized(pose.axis(1)), target = projection.camera().target;
        if (pass.shot.transparent || dot(projection.eye() - pose.origin(), normal) < 0) return;
        const double height = dot(target - pose.origin(), normal),
                     radius = 2.2 * projection.camera().distance + 3 * std::abs(height);
        const std::string defines = glowDefine(pass.shot);
        gl::Program& program = programs_.try_emplace("floor" + defines, "floor", defines).first->second;
        pass.use(program);
        program.set("squareToEye", projection.view() * Transform({normalized(pose.axis(0)) * radius, normal,
                                                                  normalized(pose.axis(2)) * radius},
                                                                 target - normal * height));
        program.set("baseColor", pass.shot.colorOf(*item.object));
        glEnable(GL_BLEND);
        glEnable(GL_POLYGON_OFFSET_FILL);
        glPolygonOffset(1, 4);
        noVertices_.bind();
        glDrawArrays(GL_TRIANGLE_STRIP, 0, 4);
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_BLEND);
    }

    void drawFilled(RenderPass& pass, const Item& item) {
        constexpr int shadowUnit = 1;
        // A floor would hide the outlines of all that stands on it.
        if (pass.shot.isSelected(item.object->id) && !item.floor) {
            glEnable(GL_STENCIL_TEST);
            glStencilFunc(GL_ALWAYS, 1, 1);
            glStencilOp(GL_KEEP, GL_REPLACE, GL_REPLACE);
        }
        if (item.floor) {
            // Pushed back, so that the grid and the shadow lie on it.
            glEnable(GL_POLYGON_OFFSET_FILL);
            glPolygonOffset(1, 4);
        }
        const bool shadowed = shadowed_ && !item.floor;
        for (const MeshLayout::Batch& batch : item.surface->batches()) {
            const GpuImage* texture = textureOf(item, batch.material);
            // A print's clear parts show the fabric, and a material's are holes.
            const bool isPrint = batch.material < item.panels.size();
            const bool holed = texture && texture->hasHoles && !isPrint;
            const bool byCoverage = holed && pass.shot.quality == Quality::Fine;
            std::string defines = item.surface->isFabric() ? "#define FABRIC\n" : "";
            defines += glowDefine(pass.shot);
            if (texture) defines += "#define TEXTURED\n";
            if (holed) defines += byCoverage ? "#define HOLED\n" : "#define HOLED\n#define DITHERED\n";
            if (shadowed) defines += "#define SHADOWED\n";
            gl::Program& program =
                begin(pass, defines, *item.surface, baseColorOf(pass.shot, item, batch.material));
            const FabricLook look =
                (isPrint ? fabricLookOf(modules_, *item.panels[batch.material].panel) : std::nullopt)
                    .value_or(item.fabric.value_or(FabricLook{}));
            program.set("roughness", look.roughness);
            program.set("sheen", look.sheen);
            if (shadowed) keyShadow_.bindTo(pass, program, shadowUnit);
            if (texture) {
                texture->bindTo(program, isPrint
                                             ? item.panels[batch.material].toPrint()
                                             : item.surface->mesh().materials[batch.material].uvTransform);
            }
            if (byCoverage) {
                glEnable(GL_SAMPLE_ALPHA_TO_COVERAGE);
                glEnable(GL_SAMPLE_ALPHA_TO_ONE);
            }
            item.surface->draw(batch);
            glDisable(GL_SAMPLE_ALPHA_TO_COVERAGE);
            glDisable(GL_SAMPLE_ALPHA_TO_ONE);
        }
        glDisable(GL_POLYGON_OFFSET_FILL);
        glDisable(GL_STENCIL_TEST);
    }

    void drawWire(RenderPass& pass, const Item& item) {
        Vec3 color = pass.shot.isSelected(item.object->id) ? selectionColor : pass.shot.colorOf(*item.object);
        if (item.scale) color = {1, 1, 1};
        begin(pass, "#define WIRE", *item.surface, color);
        if (pass.shot.mode == DrawMode::Lines) {
            item.surface->drawEdges();
        } else {
            item.surface->drawVertices();
        }
    }

    /// Wide lines along the silhouette, kept off the object itself by the stencil. Unlike a filter over the
    /// whole picture, it costs next to nothing on a software renderer.
    void drawOutlines(RenderPass& pass) {
        DebugDraw outline;
        for (const Item& item : items_) {
            if (!pass.shot.isSelected(item.object->id)) continue;
            item.surface->traceSilhouette(pass.shot.projection, outline, Rgba::of(selectionColor), 3.5);
        }
        glEnable(GL_STENCIL_TEST);
        glStencilFunc(GL_EQUAL, 0, 1);
        glStencilOp(GL_KEEP, GL_KEEP, GL_KEEP);
        pass.draw(outline);
        glDisable(GL_STENCIL_TEST);
    }

    void drawGhosts(RenderPass& pass) {
        const Shot& shot = pass.shot;
        if (!shot.ghost) {
            ghosts_.clear();
            return;
        }
        for (const ObjectFrame& part : shot.ghost->objects) {
            const auto* mesh = std::get_if<MeshGeometry>(&part.geometry);
            const Object* object = shot.scene->find(part.id);
            if (!mesh || (object && !isShown(*shot.scene, *object))) continue;
            const ObjectFrame* present = shot.frame->find(part.id);
            const auto* twin = present ? std::get_if<MeshGeometry>(&present->geometry) : nullptr;
            if (twin && twin->transform == mesh->transform && twin->positions == mesh->positions) continue;
            const GpuMesh& surface = gpuMeshFor(ghosts_, shot.ghost, part, object, nullptr);
            begin(pass, "#define GHOST", surface, ghostColor);
            surface.drawFaces();
        }
    }

    RenderModules modules_;
    GpuMeshes meshes_, ghosts_;
    std::map<std::string, gl::Program> programs_;
    std::map<std::shared_ptr<const Image>, std::optional<GpuImage>> prints_;
    std::vector<Item> items_;
    std::vector<const ColorScale*> legends_;
    KeyShadow keyShadow_;
    GroundShadow contactShadow_{64}, castShadow_{192};
    gl::VertexArray noVertices_;
    bool shadowed_ = false, shownBefore_ = false;
};

}  // namespace

std::unique_ptr<RenderLayer> makeMeshLayer(RenderModules modules) {
    return std::make_unique<MeshLayer>(modules);
}

bool isFloor(const ObjectFrame& part, const Aabb& bounds) {
    const auto* mesh = std::get_if<MeshGeometry>(&part.geometry);
    return mesh && mesh->positions.empty() && !bounds.empty() &&
           bounds.size().y < 1e-6 * largestComponent(bounds.size());
}

}  // namespace kinetake
