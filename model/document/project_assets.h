#pragma once

#include <mutex>

#include "model/document/scratch_folder.h"
#include "model/io/import/file_assets.h"
#include "model/recording/packed_scene.h"

namespace kinetake {

/// The files on the disk, and those that the project has from its takes.
class ProjectAssets : public FileAssets {
public:
    /// Of the folder that it records into while it has none of its own.
    std::string scratchName = ScratchFolder::newName();

    void adopt(const PackedFiles& files) {
        const std::lock_guard lock(mutex_);
        adopted_.byKey.insert(files.byKey.begin(), files.byKey.end());
    }

    PackedFiles adopted() {
        const std::lock_guard lock(mutex_);
        return adopted_;
    }

    Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) override {
        if (!path.starts_with(packedScheme)) return FileAssets::mesh(path);
        const std::lock_guard lock(mutex_);
        return adopted_.mesh(path);
    }

    Result<std::shared_ptr<const std::string>> text(const std::string& path) override {
        if (!path.starts_with(packedScheme)) return FileAssets::text(path);
        const std::lock_guard lock(mutex_);
        return adopted_.text(path);
    }

    Result<std::shared_ptr<const PointCache>> pointCache(const std::string& path) override {
        if (!path.starts_with(packedScheme)) return FileAssets::pointCache(path);
        const std::lock_guard lock(mutex_);
        return adopted_.pointCache(path);
    }

    Result<std::shared_ptr<const Image>> image(const std::string& path) override {
        if (!path.starts_with(packedScheme)) return FileAssets::image(path);
        const std::lock_guard lock(mutex_);
        return adopted_.image(path);
    }

private:
    std::mutex mutex_;
    PackedFiles adopted_;
};

}  // namespace kinetake
