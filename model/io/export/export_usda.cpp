#include "model/frame/element_owners.h"
#include "model/io/export/frame_writer.h"
#include "model/io/export/looks.h"
#include "model/io/export/material_library.h"
#include "model/io/export/usd_text.h"
#include "model/io/files/raster.h"
#include "model/scene/traits.h"
#include "model/sim/camera_type.h"

namespace kinetake {
namespace {

using usd::listText;
using usd::text;

/// A .usda file lists all of one attribute's samples together. So each large one reads the frames again, and
/// nothing is kept.
class UsdaWriter {
public:
    explicit UsdaWriter(const SceneTarget& target) : target_(target) {}

    Status run() {
        KT_TRY(survey());
        const std::string fps = text(target_.source.scene->settings().fps);
        put("#usda 1.0\n(\n    doc = \"Kinetake\"\n    defaultPrim = \"World\"\n    upAxis = \"Y\"\n    metersPerUnit = 1");
        put("    startTimeCode = " + std::to_string(target_.frames.first) +
            "\n    endTimeCode = " + std::to_string(target_.frames.last));
        put("    timeCodesPerSecond = " + fps + "\n    framesPerSecond = " + fps +
            "\n)\n\ndef Xform \"World\"\n{");
        for (const Prim& prim : prims_) KT_TRY(writePrim(prim));
        put("}");
        return {};
    }

private:
    struct Prim {
        const Object* object;
        std::string name;
        FramePtr sample;
        const ObjectFrame* part;       ///< Of the sample; null for a camera.
        std::vector<Transform> poses;  ///< Of a camera or a rigid mesh.
        std::map<std::string, std::pair<std::uint32_t, FrameIndex>>
            channels;  ///< A grid's, with their components and first frames.

        std::string path() const { return "/World/" + name; }
    };

    void put(const std::string& lines) { target_.file.write(lines + '\n'); }

    static const MeshGeometry* meshOf(const ObjectFrame* part) {
        return part ? std::get_if<MeshGeometry>(&part->geometry) : nullptr;
    }

    /// Chooses the prims, and gathers all that is small in one pass.
    Status survey() {
        usd::PrimNames names;
        for (const Object* object : target_.objects) {
            KT_ASSIGN(FramePtr sample, target_.sampleFor(*object));
            const ObjectFrame* part = sample->find(object->id);
            const bool hasPoints = part && std::holds_alternative<PointsGeometry>(part->geometry);
            if (part ? std::holds_alternative<LinesGeometry>(part->geometry) : object->type != &cameraType())
                continue;
            prims_.push_back({object, names.add(object->name), std::move(sample), part});
            passes_ += hasPoints ? 5 : meshOf(part) && !meshOf(part)->positions.empty() ? 3 : 0;
        }
        return target_.forEachFrame(pass_++, passes_, [&](const Frame& frame) {
            for (Prim& prim : prims_) {
                const ObjectFrame* part = frame.find(prim.object->id);
                if (!prim.part) prim.poses.push_back(target_.poseOf(*prim.object, frame));
                if (meshOf(part) && meshOf(part)->positions.empty())
                    prim.poses.push_back(meshOf(part)->transform);
                if (!part || !std::holds_alternative<GridGeometry>(part->geometry)) continue;
                for (const Attribute& channel : part->attributes) {
                    if (!channel.name.starts_with("coarse_"))
                        prim.channels.try_emplace(channel.name, channel.components, frame.index);
                }
            }
            return Status();
        });
    }

    /// `valueOf` is given null while the object is absent.
    Status putSamples(const char* attribute, const Prim& prim,
                      FunctionRef<std::string(const ObjectFrame*)> valueOf) {
        put(std::string("        ") + attribute + ".timeSamples = {");
        KT_TRY(target_.forEachFrame(pass_++, passes_, [&](const Frame& frame) {
            put("            " + std::to_string(frame.index) + ": " + valueOf(frame.find(prim.object->id)) +
                ',');
            return Status();
        }));
        put("        }");
        return {};
    }

    /// For values that need no frame. One that never changes is written once.
    void putValues(const std::string& attribute, FunctionRef<std::string(FrameIndex)> valueAt) {
        const std::string first = valueAt(target_.frames.first);
        std::string samples;
        bool changes = false;
        for (FrameIndex k = target_.frames.first; k <= target_.frames.last; ++k) {
            const std::string value = valueAt(k);
            changes |= value != first;
            samples += "            " + std::to_string(k) + ": " + value + ",\n";
        }
        put("        " + attribute +
            (changes ? ".timeSamples = {\n" + samples + "        }" : " = " + first));
    }

    Status writePrim(const Prim& prim) {
        const MeshGeometry* mesh = meshOf(prim.part);
        const bool isGrid = !prim.channels.empty(),
                   isLink = prim.part && !mesh && prim.object->type->has(Trait::Tracked);
        const char* schema = mesh        ? "Mesh"
                             : isGrid    ? "Volume"
                             : isLink    ? "BasisCurves"
                             : prim.part ? "Points"
                                         : "Camera";
        put(std::string("    def ") + schema + " \"" + prim.name +
            "\" (\n        customData = {string name = " + usd::quoted(prim.object->name) + '}');
        put(mesh ? "        prepend apiSchemas = [\"MaterialBindingAPI\"]\n    )\n    {" : "    )\n    {");
        if (!prim.object->isVisible()) put("        token visibility = \"invisible\"");
        if (std::ssize(prim.poses) == target_.frames.count()) {
            putValues("matrix4d xformOp:transform", [&](FrameIndex k) {
                return text(prim.poses[static_cast<std::size_t>(k - target_.frames.first)]);
            });
            put("        uniform token[] xformOpOrder = [\"xformOp:transform\"]");
        }
        if (mesh) {
            KT_TRY(writeMesh(prim, *mesh));
        } else if (prim.part) {
            KT_TRY(isGrid ? writeVolume(prim) : writePoints(prim, isLink));
        } else {
            writeLens(*prim.object);
        }
        put("    }\n");
        return {};
    }

    void writeLens(const Object& camera) {
        constexpr double aperture = 0.2025;
        const SceneSettings settings = target_.source.scene->settings();
        put("        float verticalAperture = " + text(aperture) +
            "\n        float horizontalAperture = 0.36\n        float2 clippingRange = (0.01, 100000)");
        putValues("float focalLength", [&](FrameIndex k) {
            return text(
                aperture / 2 /
                std::tan(camera.value<double>("field_of_view", settings.timeOf(k)) * radiansPerDegree / 2));
        });
    }

    Status writeMesh(const Prim& prim, const MeshGeometry& geometry) {
        const std::shared_ptr<const Mesh> mesh = withLooks(*geometry.rest, *prim.object, target_.source);
        std::vector<std::uint32_t> indices;
        for (const Triangle& triangle : mesh->triangles)
            indices.insert(indices.end(), triangle.begin(), triangle.end());
        put("        uniform token subdivisionScheme = \"none\"\n        uniform bool doubleSided = true");
        put("        int[] faceVertexCounts = " +
            listText(std::vector<std::uint32_t>(mesh->triangles.size(), 3)));
        put("        int[] faceVertexIndices = " + listText(indices));
        std::vector<Uv> uvs = mesh->cornerUvs;
        for (std::size_t k = 0; k < uvs.size(); ++k)
            uvs[k] = mesh->materials[mesh->triangleMaterials[k / 3]].uvTransform(uvs[k]);
        if (!uvs.empty())
            put("        texCoord2f[] primvars:st = " + listText(uvs) + " (interpolation = \"faceVarying\")");
        if (geometry.positions.empty()) {
            put("        point3f[] points = " + listText(worldPositions({mesh})));
            put("        float3[] extent = " + usd::extentText(Aabb::of(mesh->vertices)));
            put("        normal3f[] normals = " + listText(cornerNormalsOf(*mesh)) +
                " (interpolation = \"faceVarying\")");
        } else {
            const auto positionsOf = [&](const ObjectFrame* part) {
                return worldPositions(meshOf(part) && meshOf(part)->positions.size() == mesh->vertices.size()
                                          ? *meshOf(part)
                                          : geometry);
            };
            KT_TRY(putSamples("point3f[] points", prim,
                              [&](const ObjectFrame* part) { return listText(positionsOf(part)); }));
            KT_TRY(putSamples("float3[] extent", prim, [&](const ObjectFrame* part) {
                return usd::extentText((part ? part : prim.part)->bounds());
            }));
            KT_TRY(putSamples("normal3f[] normals", prim, [&](const ObjectFrame* part) {
                std::vector<Vec3f> normals = vertexNormalsOf(*mesh, positionsOf(part));
                // Three digits look the same, at half the size.
                for (Vec3f& normal : normals)
                    normal = Vec3f{std::round(normal.x * 1000), std::round(normal.y * 1000),
                                   std::round(normal.z * 1000)} /
                             1000;
                return listText(normals);
            }));
        }
        return writeMaterials(prim, *mesh);
    }

    Status writeMaterials(const Prim& prim, const Mesh& mesh) {
        std::map<std::uint32_t, std::vector<std::uint32_t>> faces;
        for (std::uint32_t t = 0; t < mesh.triangles.size(); ++t)
            faces[mesh.triangleMaterials[t]].push_back(t);
        if (faces.size() > 1)
            put("        uniform token subsetFamily:materialBind:familyType = \"partition\"");
        usd::PrimNames names;
        for (const auto& [number, triangles] : faces) {
            const Material& material = mesh.materials[number];
            const std::string name = names.add(material.name + "_material"),
                              binding = "rel material:binding = <" + prim.path() + '/' + name + '>';
            if (number == faces.begin()->first) put("        " + binding);
            if (faces.size() > 1) {
                put("        def GeomSubset \"" + names.add(material.name) +
                    "\" (prepend apiSchemas = [\"MaterialBindingAPI\"])\n        {");
                put("            uniform token elementType = \"face\"\n            uniform token familyName = \"materialBind\"");
                put("            int[] indices = " + listText(triangles) + "\n            " + binding +
                    "\n        }");
            }
            KT_TRY(writeMaterial(material, name, prim.path() + '/' + name, !mesh.cornerUvs.empty()));
        }
        return {};
    }

    Status writeMaterial(const Material& material, const std::string& name, const std::string& path,
                         bool hasUvs) {
        const auto shader = [&](const std::string& shaderName, const std::string& id, const Names& lines) {
            put("            def Shader \"" + shaderName +
                "\"\n            {\n                uniform token info:id = \"" + id + '"');
            for (const std::string& line : lines) put("                " + line);
            put("            }");
        };
        const Vec3f color = linearFromSrgb(material.color).as<float>();
        put("        def Material \"" + name +
            "\"\n        {\n            token outputs:surface.connect = <" + path +
            "/surface.outputs:surface>");
        Names surface{"color3f inputs:diffuseColor = " + text(color), "float inputs:roughness = 0.85",
                      "token outputs:surface"};
        if (!material.texture.empty() && hasUvs) {
            KT_ASSIGN(const std::string file, addImageFile(material, companionStemOf(target_.request.path),
                                                           target_.extras.companions));
            shader("uv", "UsdPrimvarReader_float2",
                   {"string inputs:varname = \"st\"", "float2 outputs:result"});
            shader("image", "UsdUVTexture",
                   {"asset inputs:file = @./" + file + '@',
                    "float2 inputs:st.connect = <" + path + "/uv.outputs:result>",
                    "float4 inputs:scale = (" + text(color.x) + ", " + text(color.y) + ", " + text(color.z) +
                        ", 1)",
                    "token inputs:sourceColorSpace = \"sRGB\"", "token inputs:wrapS = \"repeat\"",
                    "token inputs:wrapT = \"repeat\"", "float3 outputs:rgb", "float outputs:a"});
            surface.front() = "color3f inputs:diffuseColor.connect = <" + path + "/image.outputs:rgb>";
            const Opacity opacity = opacityOf(material.texture);
            if (opacity != Opacity::Opaque)
                surface.push_back("float inputs:opacity.connect = <" + path + "/image.outputs:a>");
            if (opacity == Opacity::Cutout) surface.emplace_back("float inputs:opacityThreshold = 0.5");
        }
        shader("surface", "UsdPreviewSurface", surface);
        put("        }");
        return {};
    }

    /// One value for each point that the part has.
    template <class ValueOf>
    static std::string pointList(const ObjectFrame* part, const ValueOf& valueOf) {
        const auto* points =
            part && part->attribute("position") ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
        std::vector<decltype(valueOf(0))> values;
        for (std::size_t k = 0; points && k < points->ids.size(); ++k) values.push_back(valueOf(k));
        return listText(values);
    }

    /// A joint or a spring is a line between its two points.
    Status writePoints(const Prim& prim, bool isLink) {
        constexpr double thinnest = 0.005;
        const auto radiusOf = [&](const ObjectFrame* part, std::size_t k) {
            return part->attribute("radius") ? part->attribute("radius")->number(k) : thinnest;
        };
        if (isLink) put("        uniform token type = \"linear\"\n        int[] curveVertexCounts = [2]");
        KT_TRY(putSamples("point3f[] points", prim, [&](const ObjectFrame* part) {
            return pointList(
                part, [&](std::size_t k) { return part->attribute("position")->vector(k).as<float>(); });
        }));
        KT_TRY(putSamples("float[] widths", prim, [&](const ObjectFrame* part) {
            return pointList(part, [&](std::size_t k) { return static_cast<float>(2 * radiusOf(part, k)); });
        }));
        KT_TRY(putSamples("float3[] extent", prim, [&](const ObjectFrame* part) {
            Aabb bounds;
            const Attribute* position = part ? part->attribute("position") : nullptr;
            for (std::size_t k = 0; position && k < position->elementCount(); ++k)
                bounds.extend(Aabb::around(position->vector(k), radiusOf(part, k)));
            return usd::extentText(bounds);
        }));
        if (!isLink)
            KT_TRY(putSamples("int64[] ids", prim, [&](const ObjectFrame* part) {
                return pointList(
                    part, [&](std::size_t k) { return std::get<PointsGeometry>(part->geometry).ids[k]; });
            }));
        if (prim.object->children.empty()) {
            put("        color3f[] primvars:displayColor = [" +
                text(linearFromSrgb(exportedColorOf(*prim.object)).as<float>()) + ']');
            return {};
        }
        put("        color3f[] primvars:displayColor (interpolation = \"vertex\")");
        return putSamples(
            "color3f[] primvars:displayColor", prim, [&](const ObjectFrame* part) -> std::string {
                if (!part) return "[]";
                const ElementOwners owners(*prim.object, *part);
                return pointList(part, [&](std::size_t k) {
                    return linearFromSrgb(exportedColorOf(*prim.object, owners.at(k))).as<float>();
                });
            });
    }

    Status writeVolume(const Prim& prim) {
        KT_ASSIGN(const std::string files, target_.writeVolumes(*prim.object));
        put("        float3[] extent = " + usd::extentText(prim.part->bounds()));
        for (const auto& [name, channel] : prim.channels) {
            const std::string field = prim.path() + '/' + name;
            put(("        rel field:" + name).append(" = <" + field + '>'));
            put("        def OpenVDBAsset \"" + name + "\"\n        {");
            put("            token fieldName = \"" + name +
                "\"\n            token fieldDataType = " + (channel.first == 1 ? "\"float\"" : "\"float3\""));
            // A channel is in no file from before it began.
            putValues("    asset filePath", [&, first = channel.second](FrameIndex k) {
                return k < first ? "None" : "@./" + numberedPath(files, k) + '@';
            });
            put("        }");
        }
        return {};
    }

    const SceneTarget& target_;
    std::vector<Prim> prims_;
    std::size_t pass_ = 0, passes_ = 1;
};

}  // namespace

Status writeUsda(const SceneTarget& target) {
    return UsdaWriter(target).run();
}

}  // namespace kinetake
