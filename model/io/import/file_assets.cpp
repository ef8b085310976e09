#include "model/io/import/file_assets.h"

#include <map>
#include <mutex>

#include <atomic>
#include <future>
#include <thread>
#include "model/animation/rig.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/raster.h"
#include "model/io/files/text_encoding.h"
#include "model/io/import/mesh_file.h"
#include "model/io/import/point_cache_file.h"
#include "model/platform/file_status.h"
#include "model/recording/compression.h"

namespace kinetake {
namespace {

Result<std::string> readTableFile(const std::string& path, MeshNotes& notes) {
    KT_ASSIGN(std::string bytes, readFileBytes(path, limits::textFileBytes));
    Result<std::string> text = decodeTable(std::move(bytes), notes.warnings);
    if (!text) return text.error().in(path);
    for (Message& warning : notes.warnings) warning = Message("%1: %2"_tr, path, warning);
    return text;
}

Result<Image> readImageFile(const std::string& path) {
    KT_ASSIGN(const std::string bytes, readFileBytes(path, limits::textureBytes));
    const Result<ImageSize> size = imageSizeOf(bytesOf(bytes));
    if (!size) return size.error().in(path);
    return Image{{bytes.begin(), bytes.end()}, size->width, size->height};
}

std::size_t bytesHeld(const Image& image) {
    return image.file.size();
}

std::size_t bytesHeld(const std::string& text) {
    return text.size();
}

std::size_t bytesHeld(const PointCache& cache) {
    return cache.positions.size() * sizeof(Vec3f);
}

std::size_t bytesHeld(const Rig& rig) {
    std::size_t bytes =
        rig.skin.bindVertices.size() * sizeof(Vec3) + rig.skin.influences.size() * sizeof(SkinInfluence);
    for (const MorphTarget& target : rig.skin.morphTargets)
        bytes += target.offsets.size() * (sizeof(Vec3f) + sizeof(VertexIndex));
    for (const AnimationClip& clip : rig.clips) {
        for (const AnimationChannel& channel : clip.channels)
            bytes += (channel.times.size() + channel.values.size()) * sizeof(double);
    }
    return bytes;
}

std::size_t bytesHeld(const MeshFile& file) {
    const Mesh& mesh = file.mesh;
    std::size_t bytes = mesh.vertices.size() * sizeof(Vec3) + mesh.cornerUvs.size() * sizeof(Uv) +
                        mesh.triangles.size() * (sizeof(Triangle) + 2 * sizeof(std::uint32_t));
    for (const Material& material : mesh.materials)
        bytes += sizeof material + material.name.size() + material.texture.size();
    for (const MeshPart& part : file.parts) bytes += sizeof part + part.name.size();
    return bytes + (file.rig ? bytesHeld(*file.rig) : 0);
}

/// One file's latest reading. Its own lock lets other files be read meanwhile.
template <class T>
struct CachedFile {
    std::mutex mutex;
    std::shared_ptr<const T> content;
    std::map<std::string, std::optional<FileVersion>> stamps;
    MeshNotes notes;

    /// Forgets its content unless someone is using it, and gives the bytes that it still holds.
    std::size_t shed() {
        const std::unique_lock lock(mutex, std::try_to_lock);
        if (!lock) return 0;
        if (content.use_count() == 1) content = nullptr;
        return content ? bytesHeld(*content) : 0;
    }

    bool isUnchanged() const {
        return std::ranges::all_of(
            stamps, [](const auto& entry) { return fileVersionOf(entry.first) == entry.second; });
    }

    template <class Read>
    Result<std::shared_ptr<const T>> get(const std::string& path, const Read& read) {
        const std::lock_guard lock(mutex);
        if (content && isUnchanged()) return content;
        content = nullptr;
        notes = {};
        // Stamped first, so that a change during the reading is seen next time.
        stamps = {{path, fileVersionOf(path)}};
        KT_ASSIGN(T fresh, read(notes));
        for (const std::string& companion : notes.companions)
            stamps.emplace(companion, fileVersionOf(companion));
        return content = std::make_shared<const T>(std::move(fresh));
    }
};

}  // namespace

struct FileAssets::Cache {
    std::mutex mutex;
    std::map<std::string, CachedFile<MeshFile>> meshes;
    std::map<std::string, CachedFile<std::string>> texts;
    std::map<std::string, CachedFile<PointCache>> pointCaches;
    std::map<std::string, CachedFile<Image>> images;
    std::size_t mostBytes = 0;
    std::size_t bytes = 0;  ///< At least what it holds.

    /// A mesh that is being read again, or whose new version could not be read.
    struct Reread {
        Result<std::shared_ptr<const MeshFile>> standIn;
        std::optional<FileVersion> version;
        std::future<Result<std::shared_ptr<const MeshFile>>> reading;
    };
    std::atomic<std::thread::id> impatientThread;
    // Only that thread uses these. They come last, so that their readings end first.
    bool anyReread = false;
    std::map<std::string, Reread> rereads;

    Result<std::shared_ptr<const MeshFile>> mesh(const std::string& path) {
        return entry(meshes, path).get(path, [&](MeshNotes& notes) {
            return admit(readMeshFile(path, &notes), path);
        });
    }

    /// False while it is being read.
    bool collect(Reread& reread) {
        if (!reread.reading.valid()) return true;
        if (reread.reading.wait_for(std::chrono::seconds(0)) != std::future_status::ready) return false;
        reread.standIn = reread.reading.get();
        return anyReread = true;
    }

    Result<std::shared_ptr<const MeshFile>> meshWithoutWaiting(const std::string& path) {
        const std::optional<FileVersion> version = fileVersionOf(path);
        std::optional<Result<std::shared_ptr<const MeshFile>>> earlier;
        if (const auto found = rereads.find(path); found != rereads.end()) {
            Reread& reread = found->second;
            if (!collect(reread) || (!reread.standIn && reread.version == version)) return reread.standIn;
            if (!reread.standIn) earlier = reread.standIn;
            rereads.erase(found);
        }
        {
            CachedFile<MeshFile>& file = entry(meshes, path);
            const std::lock_guard lock(file.mutex);
            if (file.content && file.isUnchanged()) return file.content;
            if (file.content) earlier = file.content;
        }
        // A missing file is told at once.
        if (!earlier || !version) return mesh(path);
        rereads.emplace(path, Reread{*earlier, version,
                                     std::async(std::launch::async, [this, path] { return mesh(path); })});
        return *earlier;
    }

    template <class Files>
    typename Files::mapped_type& entry(Files& files, const std::string& path) {
        const std::lock_guard lock(mutex);
        return files[path];
    }

    /// Through links, a small project can name one large file under any number of paths.
    bool makeRoom(std::size_t added, const std::string& path) {
        const std::lock_guard lock(mutex);
        if (bytes + added > mostBytes) {
            bytes = 0;
            for (auto& [other, cached] : meshes) bytes += other == path ? 0 : cached.shed();
            for (auto& [other, cached] : texts) bytes += other == path ? 0 : cached.shed();
            for (auto& [other, cached] : pointCaches) bytes += other == path ? 0 : cached.shed();
            for (auto& [other, cached] : images) bytes += other == path ? 0 : cached.shed();
        }
        if (bytes + added > mostBytes) return false;
        bytes += added;
        return true;
    }

    template <class T>
    Result<T> admit(Result<T> file, const std::string& path) {
        if (!file || makeRoom(bytesHeld(*file), path)) return file;
        return badInput("with it, the files in use are larger than the limit of %1 MiB"_tr,
                        mostBytes / limits::mebibyte)
            .in(path);
    }
};

FileAssets::FileAssets() : FileAssets(limits::heldFileBytes) {}

FileAssets::FileAssets(std::size_t mostBytes) : cache_(std::make_unique<Cache>()) {
    cache_->mostBytes = mostBytes;
}

FileAssets::~FileAssets() = default;

Result<std::shared_ptr<const MeshFile>> FileAssets::mesh(const std::string& path) {
    return std::this_thread::get_id() == cache_->impatientThread ? cache_->meshWithoutWaiting(path)
                                                                 : cache_->mesh(path);
}

void FileAssets::rereadInBackground() {
    cache_->impatientThread = std::this_thread::get_id();
}

std::optional<bool> FileAssets::takeRereadOutcome() {
    for (auto& [path, reread] : cache_->rereads) {
        if (!cache_->collect(reread)) return std::nullopt;
    }
    return std::exchange(cache_->anyReread, false);
}

Result<std::shared_ptr<const std::string>> FileAssets::text(const std::string& path) {
    return cache_->entry(cache_->texts, path).get(path, [&](MeshNotes& notes) {
        return cache_->admit(readTableFile(path, notes), path);
    });
}

Result<std::shared_ptr<const PointCache>> FileAssets::pointCache(const std::string& path) {
    return cache_->entry(cache_->pointCaches, path).get(path, [&](MeshNotes& notes) {
        return cache_->admit(readPointCache(path, notes), path);
    });
}

Result<std::shared_ptr<const Image>> FileAssets::image(const std::string& path) {
    return cache_->entry(cache_->images, path).get(path, [&](MeshNotes&) {
        return cache_->admit(readImageFile(path), path);
    });
}

void FileAssets::shareMesh(const std::string& path, const FileAssets& other) {
    auto &theirs = other.cache_->entry(other.cache_->meshes, path),
         &ours = cache_->entry(cache_->meshes, path);
    const std::scoped_lock lock(ours.mutex, theirs.mutex);
    if (ours.content || !theirs.content || !cache_->makeRoom(bytesHeld(*theirs.content), path)) return;
    ours.content = theirs.content;
    ours.stamps = theirs.stamps;
    ours.notes = theirs.notes;
}

std::vector<Message> FileAssets::warnings(const std::string& path) const {
    if (std::this_thread::get_id() == cache_->impatientThread) {
        const auto found = cache_->rereads.find(path);
        if (found != cache_->rereads.end() && !cache_->collect(found->second)) return {};
    }
    const auto warningsOf = [](auto& file) {
        const std::lock_guard lock(file.mutex);
        return file.notes.warnings;
    };
    std::vector<Message> found = warningsOf(cache_->entry(cache_->meshes, path));
    if (found.empty()) found = warningsOf(cache_->entry(cache_->texts, path));
    if (found.empty()) found = warningsOf(cache_->entry(cache_->pointCaches, path));
    return found;
}

std::vector<std::string> FileAssets::companions(const std::string& path) const {
    const auto companionsOf = [](auto& file) {
        const std::lock_guard lock(file.mutex);
        return file.notes.companions;
    };
    std::vector<std::string> found = companionsOf(cache_->entry(cache_->meshes, path));
    return found.empty() ? companionsOf(cache_->entry(cache_->pointCaches, path)) : found;
}

}  // namespace kinetake
