#include "views/modules/smoke/render/guide_layer.h"

#include <QCoreApplication>
#include <QPainter>
#include <map>

#include "model/geometry/curve.h"
#include "model/scene/assets.h"
#include "model/solvers/smoke/smoke_setup.h"
#include "views/modules/smoke/render/grid_debug_draw.h"

namespace kinetake {
namespace {

class SmokeGuideLayer : public RenderLayer {
    Q_DECLARE_TR_FUNCTIONS(SmokeGuideLayer)

public:
    void drawOpaque(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        std::erase_if(targets_, [&](const auto& entry) { return !shot.scene->find(entry.first); });
        showsCells_ = false;
        forEachChild(shot, smokeTargetType(), [&](const Object& object, const DensityGrid& smoke) {
            const auto cells = object.value<std::string>("cells");
            Target* target = cells == "none" ? nullptr : targetOf(shot, object);
            if (!target) return;
            const Transform toCells = worldToCells(smoke.grid.lowCorner, smoke.grid.cellSize) *
                                      object.placement().transformAt(shot.frame->time);
            if (target->toCells != toCells || target->grid != smoke.box()) {
                target->toCells = toCells;
                target->grid = smoke.box();
                target->voxels = target->shape.voxelise(toCells, smoke.box());
            }
            const CellView view = cells == "slice"      ? CellView::Slice
                                  : cells == "interior" ? CellView::Interior
                                                        : CellView::Boundary;
            pass.draw(voxelCubes(target->voxels, smoke, view, shot.projection));
            showsCells_ = true;
        });
    }

    void drawTransparent(RenderPass& pass) override {
        const Shot& shot = pass.shot;
        if (!shot.interactive) return;
        DebugDraw debugDraw;
        for (const ObjectFrame& part : shot.frame->objects) {
            const Object* object = DensityGrid::of(part) ? shownSmoke(shot, part) : nullptr;
            const bool selected = shot.isSelected(part.id);
            if (!object || !(selected || object->value<bool>("show_box"))) continue;
            const Aabb bounds = part.bounds();
            debugDraw.box(bounds.low(), bounds.high(),
                          selected ? Rgba::of(selectionColor) : Rgba::of(shot.ink()).faded(0.16),
                          selected ? 1.5 : 1);
        }
        forEachChild(shot, smokePathType(),
                     [&](const Object& path, const DensityGrid&) { addPath(debugDraw, shot, path); });
        forEachChild(shot, smokeTargetType(), [&](const Object& target, const DensityGrid&) {
            if (shot.isSelected(target.id) && target.value<std::string>("cells") == "none")
                addOutline(debugDraw, shot, target);
        });
        forEachChild(shot, smokeSourceType(), [&](const Object& source, const DensityGrid&) {
            if (shot.isSelected(source.id) && source.isSet("mesh")) addOutline(debugDraw, shot, source);
        });
        pass.draw(debugDraw);
    }

    void paint(Overlay& overlay) override {
        if (!showsCells_) return;
        const std::array<QString, 3> names{tr("Exterior cell"), tr("Boundary cell"), tr("Interior cell")};
        QPainter& painter = overlay.painter;
        const double line = painter.fontMetrics().height() + 2;
        int widest = 0;
        for (const QString& name : names)
            widest = std::max(widest, painter.fontMetrics().horizontalAdvance(name));
        const QRectF card = overlay.addCard(Qt::BottomRightCorner, {widest + line + 2, 3 * line});
        painter.setPen(overlay.shot.ink());
        for (std::size_t k = 0; k < names.size(); ++k) {
            const QRectF row(card.left(), card.top() + static_cast<double>(k) * line, card.width(), line);
            painter.fillRect(QRectF(row.left(), row.center().y() - 5, 10, 10),
                             colorOf(static_cast<CellKind>(k)).toQt());
            painter.drawText(row.adjusted(line, 0, 0, 0), Qt::AlignVCenter, names[k]);
        }
    }

private:
    struct Target {
        std::pair<MeshSource, Names> source;  ///< With its shape, text and font.
        std::weak_ptr<const MeshFile> file;
        Voxeliser shape;
        Transform toCells;
        CellBox grid;
        Voxels voxels;
    };

    static void forEachChild(const Shot& shot, const ObjectType& type,
                             FunctionRef<void(const Object&, const DensityGrid&)> visit) {
        for (const ObjectFrame& part : shot.frame->objects) {
            const auto smoke = DensityGrid::of(part);
            const Object* parent = smoke ? shownSmoke(shot, part) : nullptr;
            if (!parent) continue;
            for (const Object& child : parent->children) {
                if (child.type == &type && child.value<bool>("visible")) visit(child, *smoke);
            }
        }
    }

    /// Null if its mesh can't be read, which the simulation reports.
    Target* targetOf(const Shot& shot, const Object& object) {
        if (!shot.assets) return nullptr;
        const std::pair source(object.meshSource(), object.type == &smokeTargetType()
                                                        ? Names{object.value<std::string>("shape"),
                                                                object.value<std::string>("text"),
                                                                object.value<std::string>("font")}
                                                        : Names());
        const std::shared_ptr<const MeshFile> file =
            object.isSet("mesh") ? shot.assets->mesh(source.first.mesh).value_or(nullptr) : nullptr;
        const auto known = targets_.find(object.id);
        if (known != targets_.end() && known->second.source == source && known->second.file.lock() == file)
            return &known->second;
        Result<Mesh> mesh = object.type == &smokeTargetType() ? smoke::meshOfTarget(object, *shot.assets)
                                                              : loadMesh(*shot.assets, source.first);
        if (!mesh) return nullptr;
        return &targets_.insert_or_assign(object.id, Target{source, file, Voxeliser(*std::move(mesh))})
                    .first->second;
    }

    static void addPath(DebugDraw& debugDraw, const Shot& shot, const Object& path) {
        constexpr int steps = 12;
        const double time = shot.frame->time;
        const bool selected = shot.isSelected(path.id);
        const Rgba color = Rgba::of(shot.colorOf(path), selected ? 1 : 0.5);
        const std::vector<Vec3> curve = smoothCurveThrough(path.value<PointList>("points", time), steps);
        for (std::size_t k = 0; k + 1 < curve.size(); ++k) {
            debugDraw.line(curve[k], curve[k + 1], color, selected ? 2.5 : 1.5);
            if (!selected || k % steps != steps / 2) continue;
            const Vec3 along =
                normalized(curve[k + 1] - curve[k]) * (path.value<double>("speed", time) < 0 ? -1 : 1);
            const double radius = path.value<double>("radius", time);
            debugDraw.circle(curve[k], along, radius, color.faded(0.6));
            debugDraw.arrow(shot.projection, curve[k], curve[k] + along * radius, color);
        }
    }

    void addOutline(DebugDraw& debugDraw, const Shot& shot, const Object& object) {
        constexpr std::size_t mostTriangles = 20'000;
        const Target* target = targetOf(shot, object);
        if (!target) return;
        const Mesh& mesh = target->shape.mesh();
        const Transform transform = object.placement().transformAt(shot.frame->time);
        const Rgba color = Rgba::of(shot.colorOf(object), mesh.triangles.size() > 2000 ? 0.14 : 0.4);
        for (std::size_t t = 0; t < mesh.triangles.size(); t += 1 + mesh.triangles.size() / mostTriangles) {
            for (std::size_t k = 0; k < 3; ++k) {
                debugDraw.line(transform.point(mesh.vertices[mesh.triangles[t][k]]),
                               transform.point(mesh.vertices[mesh.triangles[t][(k + 1) % 3]]), color);
            }
        }
    }

    std::map<ObjectId, Target> targets_;
    bool showsCells_ = false;
};

}  // namespace

std::unique_ptr<RenderLayer> makeSmokeGuideLayer() {
    return std::make_unique<SmokeGuideLayer>();
}

}  // namespace kinetake
