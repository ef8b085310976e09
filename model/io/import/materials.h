#pragma once

#include <string>

#include "model/io/files/limits.h"
#include "model/io/import/mesh_file.h"

struct aiMaterial;
struct aiScene;

namespace kinetake {

struct ImageSource {
    std::string path;  ///< Empty if there is no image. For an embedded one, only its name.
    Bytes content;
    bool embedded = false;
};

/// What a material's texture is made from.
struct TextureSource {
    ImageSource color, opacity;
    bool replacesColor = true;
    /// Alpha from this level up is solid, and below it clear. Negative keeps every level.
    float alphaCutoff = -1;

    void write(ByteWriter& out) const;
    void read(ByteReader& in);
};

/// Its name, its colour, its tiling and any image that is inside the file. It reads no other file.
Material convertMaterial(const aiScene& scene, const aiMaterial& source, TextureSource& texture);

/// A file that another names, or else the one of that name beside it or in a folder of textures there:
/// exporters often leave their own folders in. `path` becomes the one that was read.
Result<std::string> readCompanion(const std::string& folder, std::string& path, std::size_t limit,
                                  MeshNotes& notes);

/// Reads and checks the images of one mesh file, up to their common limit.
class ImageLoader {
public:
    explicit ImageLoader(MeshNotes& notes) : notes_(notes) {}

    void load(Material& material, TextureSource texture, const std::string& folder);

private:
    /// Empty, after a warning, if it can't be used.
    Bytes contentOf(ImageSource& image, const std::string& folder);
    void leaveOut(const Error& error);

    MeshNotes& notes_;
    std::size_t budget_ = limits::textureBytes;
    std::size_t failures_ = 0;
};

}  // namespace kinetake
