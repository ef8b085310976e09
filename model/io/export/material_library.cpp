#include "model/io/export/material_library.h"

#include "model/io/files/obj_statements.h"
#include "model/io/files/raster.h"
#include "model/recording/compression.h"

namespace kinetake {
namespace {

std::string tilingOptions(const UvTransform& transform) {
    if (transform == UvTransform() || !fitsMtl(transform)) return {};
    std::string options;
    appendObjNumbers(options, "-s", transform.uAxis[0], transform.vAxis[1], 1.0F);
    appendObjNumbers(options, "-o", transform.offset[0], transform.offset[1], 0.0F);
    std::ranges::replace(options, '\n', ' ');
    return options;
}

}  // namespace

bool fitsMtl(const UvTransform& transform) {
    return transform.uAxis[1] == 0 && transform.vAxis[0] == 0;
}

Result<std::string> addImageFile(const Material& material, const std::string& stem,
                                 std::map<std::string, std::string>& files) {
    KT_ASSIGN(const Bytes image, portableImage(material.texture));
    const std::string name = stem + '_' + std::to_string(static_cast<std::uint32_t>(checksum(image))) +
                             (isJpeg(image) ? ".jpg" : ".png");
    files[name].assign(image.begin(), image.end());
    return name;
}

Result<std::map<std::string, std::string>> materialLibraryOf(std::span<const Material> materials,
                                                             const std::string& stem) {
    std::map<std::string, std::string> files;
    std::string text(materialLibraryMark);
    for (const Material& material : materials) {
        appendObjName(text, "newmtl", material.name);
        appendObjNumbers(text, "Kd", material.color.x, material.color.y, material.color.z);
        if (material.texture.empty()) continue;
        KT_ASSIGN(const std::string name, addImageFile(material, stem, files));
        appendObjName(text, "map_Kd", tilingOptions(material.uvTransform) + name);
        if (opacityOf(material.texture) != Opacity::Opaque)
            appendObjName(text, "map_d", tilingOptions(material.uvTransform) + name);
    }
    files[stem + ".mtl"] = std::move(text);
    return files;
}

}  // namespace kinetake
