#include "model/io/file_assets.h"

#include <sys/stat.h>

#include <array>
#include <map>
#include <mutex>

#include "model/io/files.h"
#include "model/io/limits.h"
#include "model/io/mesh_file.h"

namespace kinetake {
namespace {

/// What the system knows of a file that changes when its content does; all zero if there is none on disk.
using FileStamp = std::array<std::int64_t, 6>;

FileStamp fileStamp(const std::string& path) {
    struct stat state {};
    if (isBuiltInPath(path) || ::stat(path.c_str(), &state) != 0) return {};
    return {static_cast<std::int64_t>(state.st_ino),
            state.st_size,
            state.st_mtim.tv_sec,
            state.st_mtim.tv_nsec,
            state.st_ctim.tv_sec,
            state.st_ctim.tv_nsec};
}

/// One file's latest reading. Its own lock lets other files be read meanwhile.
template <class T>
struct CachedFile {
    std::mutex mutex;
    std::shared_ptr<const T> content;
    std::map<std::string, FileStamp> stamps;
    MeshNotes notes;

    template <class Read>
    Result<std::shared_ptr<const T>> get(const std::string& path, const Read& read) {
        const std::lock_guard lock(mutex);
        const auto unchanged = [](const auto& entry) { return fileStamp(entry.first) == entry.second; };
        if (content && std::ranges::all_of(stamps, unchanged)) return content;
        content = nullptr;
        notes = {};
        // Stamped first, so that a change during the reading is seen next time.
        stamps = {{path, fileStamp(path)}};
        KT_ASSIGN(T fresh, read(notes));
        for (const std::string& companion : notes.companions) stamps.emplace(companion, fileStamp(companion));
        return content = std::make_shared<const T>(std::move(fresh));
    }
};

}  // namespace

struct FileAssets::Cache {
    std::mutex mutex;
    std::map<std::string, CachedFile<MeshFile>> meshes;
    std::map<std::string, CachedFile<std::string>> texts;

    template <class Files>
    auto& entry(Files& files, const std::string& path) {
        const std::lock_guard lock(mutex);
        return files[path];
    }
};

FileAssets::FileAssets() : cache_(std::make_unique<Cache>()) {}
FileAssets::~FileAssets() = default;

Result<std::shared_ptr<const MeshFile>> FileAssets::mesh(const std::string& path) {
    return cache_->entry(cache_->meshes, path).get(path, [&](MeshNotes& notes) {
        return readMeshFile(path, &notes);
    });
}

Result<std::shared_ptr<const std::string>> FileAssets::text(const std::string& path) {
    return cache_->entry(cache_->texts, path).get(path, [&](MeshNotes&) {
        return readTextFile(path, limits::textFileBytes);
    });
}

std::vector<Message> FileAssets::warnings(const std::string& path) const {
    auto& file = cache_->entry(cache_->meshes, path);
    const std::lock_guard lock(file.mutex);
    return file.notes.warnings;
}

}  // namespace kinetake
