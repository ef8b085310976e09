#pragma once

#include <memory>
#include <string>

#include "model/geometry/mesh.h"
#include "model/scene/common_settings.h"

namespace kinetake {

enum class Kind;
struct PointCache;

/// The content of an image file.
struct Image {
    Bytes file;
    std::uint32_t width = 1, height = 1;
};

/// The files that a scene names, whether they come from a disk, a take or the program itself.
/// Any thread may call it, and asking again for an unchanged file is cheap. Errors name the file.
class Assets {
public:
    virtual ~Assets() = default;
    virtual Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) = 0;
    /// Decoded to UTF-8, with "\n" between lines.
    virtual Result<std::shared_ptr<const std::string>> text(const std::string& path) = 0;
    /// A PC2 file, or a sequence of OBJ files named with "####".
    virtual Result<std::shared_ptr<const PointCache>> pointCache(const std::string& path) = 0;
    virtual Result<std::shared_ptr<const Image>> image(const std::string& path) = 0;

    /// Reads the file as a property of this kind would have it read.
    Status check(Kind kind, const std::string& path);
};

/// The source's parts in metres with Y up, before the object's own transform. `sources` is as for
/// `selectParts`.
Result<Mesh> loadMesh(Assets& assets, const MeshSource& source, std::vector<VertexIndex>* sources = nullptr);

}  // namespace kinetake
