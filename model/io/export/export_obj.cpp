// An OBJ file for each frame, and one material library for them all.

#include <map>

#include "model/geometry/mesh_parts.h"
#include "model/io/export/frame_writer.h"
#include "model/io/export/looks.h"
#include "model/io/export/material_library.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/obj_statements.h"
#include "model/scene/relevance.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

/// It is not that of another program's file.
std::string libraryStemFor(const std::string& path) {
    const std::string stem = companionStemOf(path);
    const Result<std::string> old =
        readFileBytes(folderOf(path) + '/' + stem + ".mtl", limits::textFileBytes);
    return old && !old->starts_with(materialLibraryMark) ? stem + "_kinetake" : stem;
}

class ObjWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status begin(const ObjectFrame& first) override {
        mesh_ = withLooks(*std::get<MeshGeometry>(first.geometry).rest, target_.object, target_.source);
        findGroups();
        library_ = libraryStemFor(target_.extras.path);
        if (target_.extras.companions.empty()) {
            KT_ASSIGN(target_.extras.companions, materialLibraryOf(mesh_->materials, library_));
        }
        return {};
    }

    Status add(const Frame& frame, const ObjectFrame& part) override {
        const Mesh& mesh = *mesh_;
        std::string text = "# Kinetake, frame " + std::to_string(frame.index) + ". Metres, Y up.\n";
        appendObjName(text, "mtllib", library_ + ".mtl");
        appendObjName(text, "o", target_.object.name);
        for (const Vec3f position : worldPositions(std::get<MeshGeometry>(part.geometry)))
            appendObjNumbers(text, "v", position.x, position.y, position.z);

        std::map<Uv, std::size_t> uvNumbers;
        for (std::size_t corner = 0; corner < mesh.cornerUvs.size(); ++corner) {
            const Uv uv = uvAt(corner);
            if (uvNumbers.emplace(uv, uvNumbers.size() + 1).second)
                appendObjNumbers(text, "vt", uv[0], uv[1]);
        }
        text += "s 1\n";
        const auto& materials = mesh.triangleMaterials;
        for (std::size_t t = 0; t < mesh.triangles.size(); ++t) {
            const bool startsGroup = !groups_.empty() && (t == 0 || groups_[t] != groups_[t - 1]);
            if (startsGroup) appendObjName(text, "g", groups_[t]);
            if (startsGroup || t == 0 || materials[t] != materials[t - 1])
                appendObjName(text, "usemtl", mesh.materials[materials[t]].name);
            text += 'f';
            for (std::size_t corner = 0; corner < 3; ++corner) {
                (text += ' ') += std::to_string(mesh.triangles[t][corner] + 1);
                if (!uvNumbers.empty()) (text += '/') += std::to_string(uvNumbers[uvAt(3 * t + corner)]);
            }
            text += '\n';
        }
        target_.file.write(text);
        return {};
    }

private:
    /// A garment's panels, or the parts of the file that the mesh came from if it has several.
    void findGroups() {
        const Object& object = target_.object;
        if (object.type->has(Trait::Garment)) {
            for (const std::uint32_t material : mesh_->triangleMaterials)
                groups_.push_back(mesh_->materials[material].name);
            return;
        }
        const std::shared_ptr<Assets> assets =
            namesMesh(object) && target_.source.assets ? target_.source.assets() : nullptr;
        const std::shared_ptr<const MeshFile> file =
            assets ? assets->mesh(object.meshSource().mesh).value_or(nullptr) : nullptr;
        if (!file) return;
        const std::vector<bool> used =
            trianglesOfParts(*file, object.meshSource().parts).value_or(std::vector<bool>());
        Names names(file->mesh.triangles.size(), object.name);
        for (const MeshPart& part : file->parts) {
            for (const std::uint32_t triangle : part.triangles) names[triangle] = part.name;
        }
        for (std::size_t t = 0; t < used.size(); ++t) {
            if (used[t]) groups_.push_back(std::move(names[t]));
        }
        if (groups_.size() != mesh_->triangles.size() ||
            std::ranges::count(groups_, groups_.front()) == std::ssize(groups_))
            groups_.clear();
    }

    /// A tiling that the library can't say goes into the UVs.
    Uv uvAt(std::size_t corner) const {
        const Uv uv = mesh_->cornerUvs[corner];

        const UvTransform& tiling = mesh_->materials[mesh_->triangleMaterials[corner / 3]].uvTransform;
        return fitsMtl(tiling) ? uv : tiling(uv);
    }

    std::shared_ptr<const Mesh> mesh_;
    Names groups_;  ///< By triangle, or empty.
    std::string library_;
};

}  // namespace

std::unique_ptr<FrameWriter> objWriter(const ExportTarget& target) {
    return std::make_unique<ObjWriter>(target);
}

}  // namespace kinetake
