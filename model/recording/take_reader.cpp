#include "model/recording/take_reader.h"

#include <filesystem>
#include <list>
#include <mutex>
#include <unordered_map>

#include "model/recording/compression.h"
#include "model/recording/frame_codec.h"
#include "model/recording/take_format.h"
#include "model/recording/take_storage.h"

namespace kinetake {
namespace {

/// An LRU cache of frames, bounded in bytes.
class FrameCache {
public:
    FramePtr find(FrameIndex index) {
        const auto found = places_.find(index);
        if (found == places_.end()) return nullptr;
        frames_.splice(frames_.begin(), frames_, found->second);
        return frames_.front();
    }

    void add(const FramePtr& frame) {
        frames_.push_front(frame);
        places_[frame->index] = frames_.begin();
        bytes_ += footprint(*frame);
        while (bytes_ > maxBytes && frames_.size() > 1) {
            bytes_ -= footprint(*frames_.back());
            places_.erase(frames_.back()->index);
            frames_.pop_back();
        }
    }

private:
    static constexpr std::size_t maxBytes = std::size_t{48} << 20;

    std::list<FramePtr> frames_;
    std::unordered_map<FrameIndex, std::list<FramePtr>::iterator> places_;
    std::size_t bytes_ = 0;
};

}  // namespace

struct TakeReader::State {
    std::string path;
    std::mutex mutex;
    Database::Access access = Database::Access::Read;
    Database database;
    take_format::Head head;
    take_format::StoredScene scene;
    FrameDecoder decoder;
    FrameCache cache;

    Status readHeadAndScene() {
        KT_ASSIGN(take_format::Head newest, take_format::readHead(database));
        const bool edited = head.header.frames == 0 || newest.sceneChecksum != head.sceneChecksum;
        if (edited) {
            KT_ASSIGN(scene, take_format::readScene(database, newest.sceneChecksum));
        }
        if (edited || newest.header.frames < head.header.frames) cache = {};
        head = std::move(newest);
        return {};
    }

    Status connect() {
        KT_ASSIGN(database, Database::open(path, access));
        return take_format::checkVersion(database);
    }

    Status refresh() {
        if (database.isSnapshot()) KT_TRY(connect());
        // In one transaction, or a writer could come between them.
        KT_TRY(database.execute("BEGIN"));
        Status status = readHeadAndScene();
        static_cast<void>(database.execute("ROLLBACK"));
        return status;
    }

    Status requireFrame(FrameIndex index) {
        if (index >= head.header.frames) KT_TRY(refresh());
        if (index >= 0 && index < head.header.frames) return {};
        return badInput("the take ends at frame %1"_tr, head.header.frames - 1);
    }

    Frame placed(Frame frame, FrameIndex index) const {
        frame.index = index;
        frame.time = SceneSettings{.fps = head.header.fps}.timeOf(index);
        return frame;
    }

    Result<FramePtr> frame(FrameIndex index) {
        KT_TRY(requireFrame(index));
        if (FramePtr cached = cache.find(index)) return cached;
        KT_ASSIGN(const auto stored, take_format::readFrame(database, index));
        KT_ASSIGN(const Bytes data, decompress(stored.data));
        KT_ASSIGN(Frame decoded, decoder.decode(data, stored.diagnostics, [&](std::int64_t id) {
            return take_format::readShared(database, id);
        }));
        FramePtr result = std::make_shared<const Frame>(placed(std::move(decoded), index));
        cache.add(result);
        return result;
    }

    Result<Frame> diagnostics(FrameIndex index) {
        KT_TRY(requireFrame(index));
        KT_ASSIGN(const Bytes stored, take_format::readDiagnostics(database, index));
        KT_ASSIGN(Frame decoded, decodeDiagnostics(stored));
        return placed(std::move(decoded), index);
    }

    Result<std::optional<Checkpoint>> checkpointUpTo(FrameIndex index) {
        KT_ASSIGN(const auto stored, take_format::readCheckpoint(database, index));
        if (!stored) return std::nullopt;
        KT_ASSIGN(Bytes state, decompress(stored->data));
        return Checkpoint{stored->frame, std::move(state)};
    }

    Status checkStorage() {
        {
            KT_ASSIGN(const Row verdict, database.query("PRAGMA quick_check(1)"));
            if (!verdict.exists() || verdict.text(0) != "ok") return damagedTake();
        }
        for (FrameIndex upTo = head.header.frames; upTo >= 0;) {
            KT_ASSIGN(const auto checkpoint, take_format::readCheckpoint(database, upTo));
            upTo = checkpoint ? checkpoint->frame - 1 : -1;
        }
        return take_format::visitShared(database, [](std::int64_t, const Result<Bytes>& content) -> Status {
            KT_TRY(content);
            return {};
        });
    }

    /// Runs one of the functions above for any thread, and names the file in its error.
    template <class Action>
    auto guarded(const Action& action, std::optional<FrameIndex> index = {}) -> decltype(action()) {
        const std::lock_guard lock(mutex);
        auto outcome = action();
        // A writer on another host may have reused the part of the log that was being read.
        constexpr int mostRetries = 3;
        for (int retry = 0; !outcome && database.isSnapshot() && retry < mostRetries; ++retry) {
            if (connect()) outcome = action();
        }
        if (outcome) return outcome;
        return (index ? outcome.error().in(Message("frame %1"_tr, *index)) : outcome.error()).in(path);
    }
};

TakeReader::TakeReader(std::unique_ptr<State> state) : state_(std::move(state)) {}

TakeReader::~TakeReader() {
    // A writer can't make the take one file while it is being read, so the last reader does.
    const std::string file = state_->path;
    state_.reset();
    settleTake(file);
}

Result<std::shared_ptr<TakeReader>> TakeReader::open(const std::string& path, CutOffFile cutOff) {
    std::error_code problem;
    if (!std::filesystem::is_regular_file(path, problem))
        return badInput("there is no such take"_tr).in(path);
    auto state = std::make_unique<State>();
    state->path = path;
    if (cutOff == CutOffFile::Salvage) state->access = Database::Access::ReadTruncated;
    KT_TRY(state->guarded([&]() -> Status {
        KT_TRY(state->connect());
        KT_TRY(state->refresh());
        // Callers size their lists by the count, so it must be one that the file could hold.
        constexpr std::uint64_t smallestFrameBytes = 16;
        KT_ASSIGN(const std::uint64_t bytes, take_format::sizeOf(state->database));
        const bool credible =
            static_cast<std::uint64_t>(state->head.header.frames) <= bytes / smallestFrameBytes;
        return credible || cutOff == CutOffFile::Salvage ? Status() : damagedTake();
    }));
    return std::shared_ptr<TakeReader>(new TakeReader(std::move(state)));
}

const std::string& TakeReader::path() const {
    return state_->path;
}

TakeHeader TakeReader::header() const {
    const std::lock_guard lock(state_->mutex);
    return state_->head.header;
}

std::string TakeReader::sceneText() const {
    const std::lock_guard lock(state_->mutex);
    return state_->scene.json;
}

Result<std::shared_ptr<PackedFiles>> TakeReader::files() const {
    return state_->guarded([&] { return take_format::readFiles(state_->database, state_->scene); });
}

Status TakeReader::refresh() {
    return state_->guarded([&] { return state_->refresh(); });
}

Result<FramePtr> TakeReader::frame(FrameIndex index) const {
    return state_->guarded([&] { return state_->frame(index); }, index);
}

Result<Frame> TakeReader::diagnostics(FrameIndex index) const {
    return state_->guarded([&] { return state_->diagnostics(index); }, index);
}

Result<std::optional<Checkpoint>> TakeReader::checkpointUpTo(FrameIndex index) const {
    return state_->guarded([&] { return state_->checkpointUpTo(index); });
}

FrameIndex TakeReader::intactFrames() const {
    const FrameIndex count = frameCount();
    FrameIndex intact = 0;
    while (intact < count && frame(intact)) ++intact;
    return intact;
}

Status TakeReader::checkStorage() const {
    return state_->guarded([&] { return state_->checkStorage(); });
}

}  // namespace kinetake
