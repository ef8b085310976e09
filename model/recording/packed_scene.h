#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <variant>

#include "model/core/function_ref.h"
#include "model/scene/assets.h"
#include "model/scene/scene.h"

namespace kinetake {

/// Leads a path that names a file by its content: "packed:0123456789abcdef/dress.obj".
inline constexpr std::string_view packedScheme = "packed:";

/// A fixed set of files in memory. It serves each by its key, and by the path that it was read from.
struct PackedFiles : Assets {
    using Content = std::variant<std::shared_ptr<const MeshFile>, std::shared_ptr<const std::string>,
                                 std::shared_ptr<const PointCache>, std::shared_ptr<const Image>>;

    struct File {
        std::int64_t id = 0;  ///< The checksum of its `encoded` bytes.
        Content content;
        /// A mesh whose rig nothing uses is stored without it, and so has the id that release 1.0 gave it.
        bool withRig = true;

        Bytes encoded() const;
        /// The lowest take format that holds it.
        int format() const;
        /// `kind` is the place of its content's type in `Content`.
        static Result<File> decode(std::uint32_t kind, ByteSpan bytes);
        friend bool operator==(const File&, const File&) = default;
    };

    std::map<std::string, File> byKey;
    std::map<std::string, std::string> keyOfPath;

    /// A take's scene names only its own files. Any other path could have the window read, and later store, a
    /// file that is none of the take's business.
    Status requireKey(const std::string& key) const;

    Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) override;
    Result<std::shared_ptr<const std::string>> text(const std::string& path) override;
    Result<std::shared_ptr<const PointCache>> pointCache(const std::string& path) override;
    Result<std::shared_ptr<const Image>> image(const std::string& path) override;
};

/// A scene with all that its take depends on, which no later change on the disk can reach.
struct PackedScene {
    ScenePtr source;  ///< With the paths that a person knows, so simulate this one.
    ScenePtr keyed;   ///< With keys for paths, so store and compare this one.
    std::shared_ptr<PackedFiles> files;
};

/// Packs scenes. It remembers the last one's files, so that an edit costs no hashing.
class ScenePacker {
public:
    /// A file that can't be read is refused with the object and property that name it.
    Result<PackedScene> pack(ScenePtr scene, Assets& assets);
    /// Whether the file at this path is the one that the key names.
    static bool isFile(const std::string& key, Kind kind, const std::string& path, Assets& assets);

private:
    std::shared_ptr<PackedFiles> last_;
};

/// Calls `visit` with each file path in the scene, which it may change.
Status visitPaths(Scene& scene, FunctionRef<Status(const Object&, const Descriptor&, std::string&)> visit);

}  // namespace kinetake
