// An OBJ file for each frame, and one material library for them all.

#include <map>

#include "model/io/export/frame_writer.h"
#include "model/io/export/material_library.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/obj_statements.h"

namespace kinetake {
namespace {

/// It has no spaces, at which readers split a list of libraries, and is not that of another program's file.
std::string libraryStemFor(const std::string& path) {
    std::string stem = stemOf(path);
    std::erase(stem, '#');
    std::ranges::replace_if(
        stem, [](unsigned char letter) { return letter <= ' ' || letter == '\\'; }, '_');
    stem.erase(stem.find_last_not_of("_.-") + 1);
    if (stem.empty()) stem = "materials";
    const Result<std::string> old =
        readFileBytes(folderOf(path) + '/' + stem + ".mtl", limits::textFileBytes);
    return old && !old->starts_with(materialLibraryMark) ? stem + "_kinetake" : stem;
}

class ObjWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status begin(const ObjectFrame& first) override {
        const std::shared_ptr<const Mesh>& rest = std::get<MeshGeometry>(first.geometry).rest;
        mesh_ = withPanelLooks(rest, target_);
        hasPanels_ = mesh_ != rest;
        if (mesh_->triangleMaterials.empty()) return {};
        library_ = libraryStemFor(target_.extras.path);
        if (target_.extras.companions.empty()) {
            KT_ASSIGN(target_.extras.companions, materialLibraryOf(mesh_->materials, library_));
        }
        return {};
    }

    Status add(const Frame& frame, const ObjectFrame& part) override {
        const Mesh& mesh = *mesh_;
        std::string text = "# Kinetake, frame " + std::to_string(frame.index) + ". Metres, Y up.\n";
        if (!library_.empty()) appendObjName(text, "mtllib", library_ + ".mtl");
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
            if (!materials.empty() && (t == 0 || materials[t] != materials[t - 1])) {
                if (hasPanels_) appendObjName(text, "g", mesh.materials[materials[t]].name);
                appendObjName(text, "usemtl", mesh.materials[materials[t]].name);
            }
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
    /// A tiling that the library can't say goes into the UVs.
    Uv uvAt(std::size_t corner) const {
        const Uv uv = mesh_->cornerUvs[corner];
        if (mesh_->triangleMaterials.empty()) return uv;
        const UvTransform& tiling = mesh_->materials[mesh_->triangleMaterials[corner / 3]].uvTransform;
        return fitsMtl(tiling) ? uv : tiling(uv);
    }

    std::shared_ptr<const Mesh> mesh_;
    bool hasPanels_ = false;
    std::string library_;
};

}  // namespace

std::unique_ptr<FrameWriter> objWriter(const ExportTarget& target) {
    return std::make_unique<ObjWriter>(target);
}

}  // namespace kinetake
