#pragma once

#include <string>
#include <vector>

#include "model/io/files/limits.h"
#include "model/io/import/mesh_file.h"

struct aiMaterial;
struct aiScene;

namespace kinetake {

/// Where a material's image is to come from.
struct ImageSource {
    std::string path;  ///< Empty if it has none.
    bool embedded = false;
    bool replacesColor = false;
};

/// Its name, its colour and any image that is inside the file. It reads no other file.
Material convertMaterial(const aiScene& scene, const aiMaterial& source, ImageSource& image);

/// Reads and checks the images of one mesh file, up to their common limit.
class ImageLoader {
public:
    explicit ImageLoader(MeshNotes& notes) : notes_(notes) {}

    void load(Material& material, ImageSource image, const std::string& folder);

private:
    MeshNotes& notes_;
    std::size_t budget_ = limits::textureBytes;
    std::size_t failures_ = 0;
};

/// Fills in the named materials of an OBJ file from its libraries. If none is found, the mesh keeps none.
/// `codePage` is the one that `decodeText` found for the OBJ.
void importObjMaterials(Mesh& mesh, const std::string& objPath, const std::vector<std::string>& libraries,
                        const std::string& codePage, MeshNotes& notes);

}  // namespace kinetake
