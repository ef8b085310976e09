#pragma once

#include <memory>
#include <string>
#include <vector>

#include <optional>
#include "model/scene/assets.h"

namespace kinetake {

/// Assets from the disk and from the built-in examples. A file is read again only when it has changed, so an
/// unchanged one gives the same pointer.
class FileAssets : public Assets {
public:
    FileAssets();
    /// Past `mostBytes` it forgets the files that nobody is using, and then refuses more.
    explicit FileAssets(std::size_t mostBytes);
    ~FileAssets() override;

    Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) override;
    Result<std::shared_ptr<const std::string>> text(const std::string& path) override;
    Result<std::shared_ptr<const PointCache>> pointCache(const std::string& path) override;
    Result<std::shared_ptr<const Image>> image(const std::string& path) override;

    /// From here on, this thread gets the earlier reading of a mesh that has changed, while another thread
    /// reads it again.
    void rereadInBackground();
    /// Whether such a reading has ended since this was last asked; nothing while one is under way.
    std::optional<bool> takeRereadOutcome();

    /// Takes over the reading of a mesh that `other` has made, so that it is not read again.
    void shareMesh(const std::string& path, const FileAssets& other);

    /// What reading this file worked round, such as a missing image. Empty until it has been read.
    std::vector<Message> warnings(const std::string& path) const;
    /// The other files that went into it, such as material libraries and images, whether they were found or
    /// not.
    std::vector<std::string> companions(const std::string& path) const;

private:
    struct Cache;
    std::unique_ptr<Cache> cache_;
};

}  // namespace kinetake
