#include "model/recording/take_writer.h"

#include <condition_variable>
#include <deque>
#include <mutex>
#include <thread>

#include "model/recording/compression.h"
#include "model/recording/frame_codec.h"
#include "model/recording/take_format.h"

namespace kinetake {
namespace {

Result<EncodedFrame> compressedFrame(FrameEncoder& encoder, const Frame& frame) {
    EncodedFrame encoded = encoder.encode(frame);
    KT_ASSIGN(encoded.data, compress(encoded.data));
    return encoded;
}

/// Puts records into a take's database, on whichever thread calls it.
class TakeStore {
public:
    explicit TakeStore(TakeLock lock) : lock_(std::move(lock)) {}

    Status open(const TakeStart& start) {
        sceneToText_ = start.sceneToText;
        head_.header = {.frames = start.keptFrames, .label = start.label, .build = buildIdentity()};
        if (start.source == path()) {
            KT_TRY(openForAppending());
            KT_TRY(begin());
            KT_ASSIGN(const auto old, take_format::readHead(database_));
            if (old.header.frames < start.keptFrames) return damagedTake();
            head_.header.build = old.header.build;
            KT_TRY(take_format::dropFrom(database_, start.keptFrames));
            return commitStart(start);
        }
        KT_ASSIGN(database_, Database::open(lock_->draftPath(), Database::Access::Create));
        // A drag waits for this. If no take is replaced, nothing needs the disk before the first checkpoint.
        const bool replaces = takeBytes(path()) > 0;
        if (!replaces) KT_TRY(database_.execute("PRAGMA synchronous = OFF"));
        KT_TRY(take_format::createTables(database_));
        if (start.keptFrames > 0) KT_TRY(copyKeptFrames(start));
        KT_TRY(commitStart(start));
        database_ = {};
        KT_TRY(lock_->install());
        return openForAppending();
    }

    Status begin() { return database_.execute("BEGIN IMMEDIATE"); }

    Status put(const FramePtr& frame) {
        KT_ASSIGN(EncodedFrame encoded, compressedFrame(encoder_, *frame));
        return put(std::move(encoded));
    }

    Status put(EncodedFrame encoded) {
        if (!encoded.shared.empty()) KT_TRY(take_format::raiseFormat(database_, encoded.format));
        for (const SharedRecord& record : encoded.shared) {
            KT_TRY(take_format::writeShared(database_, record.id, record.content));
        }
        const take_format::StoredFrame stored{std::move(encoded.diagnostics), std::move(encoded.data)};
        KT_TRY(take_format::writeFrame(database_, head_.header.frames, stored));
        ++head_.header.frames;
        head_.header.build = buildIdentity();
        ++framesPut_;
        bytesPut_ += stored.data.size() + stored.diagnostics.size();
        return {};
    }

    Status put(const Checkpoint& checkpoint) {
        // Resuming then starts from an earlier one.
        if (checkpoint.state.size() > largestRecord) return {};
        KT_ASSIGN(Bytes data, compress(checkpoint.state));
        bytesPut_ += data.size();
        return take_format::writeCheckpoint(database_, {checkpoint.frame, std::move(data)});
    }

    Status put(const PackedScene& scene) {
        unwrittenScene_ = scene;
        return {};
    }

    Status commit() {
        if (unwrittenScene_) {
            KT_ASSIGN(head_.sceneChecksum,
                      take_format::writeScene(database_, sceneToText_(*unwrittenScene_->keyed),
                                              *unwrittenScene_->files));
            const SceneSettings settings = unwrittenScene_->keyed->settings();
            head_.header.fps = settings.fps;
            lastFrame_ = settings.lastFrame();
            unwrittenScene_.reset();
        }
        head_.header.complete = head_.header.frames > lastFrame_;
        KT_TRY(take_format::writeHead(database_, head_));
        KT_ASSIGN(bytes_, take_format::sizeOf(database_));
        return database_.execute("COMMIT");
    }

    /// If the WAL can't be checkpointed, the take stays valid as two files.
    Status close() {
        constexpr int busyTimeoutMs = 200;
        if (!lock_) return {};
        static_cast<void>(database_.execute("ROLLBACK"));
        database_.setBusyTimeout(busyTimeoutMs);
        Status checkpointed = database_.execute("PRAGMA wal_checkpoint(TRUNCATE)");
        // A read-only folder can't have a log. This fails while the take is being read.
        static_cast<void>(database_.leaveWalMode());
        database_ = {};
        lock_.reset();
        return checkpointed;
    }

    const std::string& path() const { return path_; }
    FrameIndex frames() const { return head_.header.frames; }
    std::uint64_t bytes() const { return bytes_; }
    double bytesPerFrame() const { return static_cast<double>(bytesPut_) / std::max(framesPut_, 1.0); }

private:
    Status openForAppending() {
        KT_ASSIGN(database_, Database::open(path(), Database::Access::Write));
        KT_TRY(take_format::checkVersion(database_));
        KT_TRY(database_.execute("PRAGMA synchronous = OFF"));
        KT_TRY(database_.enterWalMode());
        return database_.execute("PRAGMA synchronous = NORMAL; PRAGMA secure_delete = OFF");
    }

    Status commitStart(const TakeStart& start) {
        if (start.keptFrames == 0) KT_TRY(put(start.firstFrame));
        KT_TRY(put(start.scene));
        return commit();
    }

    Status copyKeptFrames(const TakeStart& start) {
        KT_ASSIGN(Database source, Database::open(start.source, Database::Access::ReadTruncated));
        KT_TRY(source.execute("BEGIN"));
        KT_ASSIGN(const auto old, take_format::readHead(source));
        head_.header.build = old.header.build;
        for (FrameIndex index = 0; index < start.keptFrames; ++index) {
            if (start.stop && *start.stop) return cancelled();
            const auto frame = take_format::readFrame(source, index);
            if (!frame) return frame.error().in(start.source);
            KT_TRY(take_format::writeFrame(database_, index, *frame));
        }
        // Damaged checkpoints and meshes stay behind: the first can be computed, and the scene has the
        // second.
        for (FrameIndex upTo = start.keptFrames - 1; upTo >= 0;) {
            const auto checkpoint = take_format::readCheckpoint(source, upTo);
            if (!checkpoint || !*checkpoint) break;
            KT_TRY(take_format::writeCheckpoint(database_, **checkpoint));
            upTo = (*checkpoint)->frame - 1;
        }
        KT_TRY(take_format::copyFormat(source, database_));
        return take_format::visitShared(source, [&](std::int64_t id, const Result<Bytes>& content) {
            return content ? take_format::writeShared(database_, id, *content) : Status();
        });
    }

    std::optional<TakeLock> lock_;
    std::string path_ = lock_->path();
    Database database_;
    SceneToText sceneToText_ = nullptr;
    take_format::Head head_;
    std::optional<PackedScene> unwrittenScene_;
    FrameIndex lastFrame_ = 0;
    FrameEncoder encoder_;
    std::uint64_t bytes_ = 0;
    double framesPut_ = 0;
    std::uint64_t bytesPut_ = 0;
};

}  // namespace

/// The bounded queue between the solver's thread and the writer thread.
class TakeWriter::WriteQueue {
public:
    using Record = std::variant<FramePtr, EncodedFrame, Checkpoint, PackedScene>;

    explicit WriteQueue(TakeLock lock) : store_(std::move(lock)) {}

    Status open(const TakeStart& start) {
        KT_TRY(named(store_.open(start)));
        noteCommit();
        thread_ = std::thread([this] { run(); });
        return {};
    }

    Status push(Record record, std::size_t bytes) {
        std::unique_lock lock(mutex_);
        progressed_.wait(lock, [&] { return queuedBytes_ < maxQueuedBytes || !status_; });
        if (!status_) return status_;
        queue_.emplace_back(std::move(record), bytes);
        queuedBytes_ += bytes;
        const bool wake = idle_ || queuedBytes_ >= batchBytes;
        idle_ = false;
        lock.unlock();
        if (wake) work_.notify_one();
        return {};
    }

    /// A caller that would otherwise wait for the writer compresses the frame itself.
    Status pushFrame(FramePtr frame, std::size_t bytes) {
        if (bytes < batchBytes || !isBehind(bytes)) return push(std::move(frame), bytes);
        Result<EncodedFrame> encoded = compressedFrame(callersEncoder_, *frame);
        if (!encoded) return push(std::move(frame), bytes);
        const std::size_t size = encoded->data.size();
        return push(*std::move(encoded), size);
    }

    Status flush() {
        std::unique_lock lock(mutex_);
        flushing_ = true;
        work_.notify_one();
        progressed_.wait(lock, [&] { return idle_ || !status_; });
        flushing_ = false;
        return status_;
    }

    Status close() {
        if (!thread_.joinable()) return status_;
        const Status flushed = flush();
        {
            const std::lock_guard lock(mutex_);
            closing_ = true;
        }
        work_.notify_one();
        thread_.join();
        const Status closed = named(store_.close());
        return flushed ? closed : flushed;
    }

    const std::string& path() const { return store_.path(); }

    std::atomic<FrameIndex> committedFrames = 0;
    std::atomic<std::uint64_t> committedBytes = 0;
    std::atomic<double> bytesPerFrame = 0;

private:
    using Clock = std::chrono::steady_clock;
    static constexpr std::size_t maxQueuedBytes = std::size_t{64} << 20;
    /// Small frames are batched, since waking a thread costs more than storing one.
    static constexpr std::size_t batchBytes = std::size_t{1} << 20;
    static constexpr std::chrono::milliseconds commitInterval{100};

    bool isBehind(std::size_t addedBytes) {
        const std::lock_guard lock(mutex_);
        return queuedBytes_ > 0 && queuedBytes_ + addedBytes >= maxQueuedBytes;
    }

    Status named(const Status& status) const {
        if (status || status.error().fault == Fault::Cancelled) return status;
        return status.error().in(path());
    }

    void noteCommit() {
        committedFrames = store_.frames();
        committedBytes = store_.bytes();
        bytesPerFrame = store_.bytesPerFrame();
    }

    void run() {
        std::unique_lock lock(mutex_);
        while (status_) {
            work_.wait(lock, [&] { return !queue_.empty() || closing_; });
            if (queue_.empty()) return;
            status_ = named(writeTransaction(lock));
            idle_ = queue_.empty();
            progressed_.notify_all();
        }
    }

    Status writeTransaction(std::unique_lock<std::mutex>& lock) {
        const auto unlocked = [&](const auto& action) {
            lock.unlock();
            Status status;
            try {
                status = action();
            } catch (const std::bad_alloc&) {
                status = failure("there is not enough memory"_tr);
            }
            lock.lock();
            return status;
        };
        const Clock::time_point due = Clock::now() + commitInterval;
        KT_TRY(unlocked([&] { return store_.begin(); }));
        for (bool open = true; open; open = !flushing_ && Clock::now() < due) {
            work_.wait_until(lock, due, [&] { return queuedBytes_ >= batchBytes || flushing_; });
            // What waited for the commit still joins it, but a long queue doesn't put it off.
            while (!queue_.empty() && Clock::now() < due + commitInterval) KT_TRY(storeFirst(unlocked));
        }
        if (!queue_.empty()) KT_TRY(storeFirst(unlocked));
        return unlocked([&] {
            Status status = store_.commit();
            if (status) noteCommit();
            return status;
        });
    }

    template <class Unlocked>
    Status storeFirst(const Unlocked& unlocked) {
        std::pair<Record, std::size_t> first = std::move(queue_.front());
        queue_.pop_front();
        KT_TRY(unlocked([&] {
            return std::visit([&](auto& record) { return store_.put(std::move(record)); }, first.first);
        }));
        if (queuedBytes_ >= maxQueuedBytes) progressed_.notify_all();
        queuedBytes_ -= first.second;
        return {};
    }

    TakeStore store_;
    FrameEncoder callersEncoder_;
    std::mutex mutex_;
    std::condition_variable work_, progressed_;
    std::deque<std::pair<Record, std::size_t>> queue_;
    std::size_t queuedBytes_ = 0;
    bool idle_ = true, flushing_ = false, closing_ = false;
    Status status_;
    std::thread thread_;
};

TakeWriter::TakeWriter(std::unique_ptr<WriteQueue> queue) : writeQueue_(std::move(queue)) {}

TakeWriter::~TakeWriter() {
    static_cast<void>(writeQueue_->close());
}

Result<std::unique_ptr<TakeWriter>> TakeWriter::open(TakeLock lock, const TakeStart& start) {
    auto queue = std::make_unique<WriteQueue>(std::move(lock));
    KT_TRY(queue->open(start));
    return std::unique_ptr<TakeWriter>(new TakeWriter(std::move(queue)));
}

Status TakeWriter::append(FramePtr frame) {
    // Even a tiny frame takes time to store, and what waits in the queue is lost in a crash.
    constexpr std::size_t minQueuedBytesPerFrame = 16 << 10;
    const std::size_t bytes = std::max(footprint(*frame), minQueuedBytesPerFrame);
    return writeQueue_->pushFrame(std::move(frame), bytes);
}

Status TakeWriter::addCheckpoint(Checkpoint checkpoint) {
    const std::size_t bytes = checkpoint.state.size();
    return writeQueue_->push(std::move(checkpoint), bytes);
}

Status TakeWriter::setScene(PackedScene scene) {
    return writeQueue_->push(std::move(scene), 0);
}

Status TakeWriter::flush() {
    return writeQueue_->flush();
}

Status TakeWriter::close() {
    return writeQueue_->close();
}

const std::string& TakeWriter::path() const {
    return writeQueue_->path();
}

FrameIndex TakeWriter::committedFrames() const {
    return writeQueue_->committedFrames;
}

std::uint64_t TakeWriter::committedBytes() const {
    return writeQueue_->committedBytes;
}

double TakeWriter::bytesPerFrame() const {
    return writeQueue_->bytesPerFrame;
}

Status nameTake(const std::string& path, const std::string& name) {
    KT_ASSIGN(const TakeLock lock, TakeLock::acquire(path));
    const auto rewriteHead = [&]() -> Status {
        KT_ASSIGN(Database database, Database::open(path, Database::Access::Write));
        KT_TRY(take_format::checkVersion(database));
        KT_ASSIGN(take_format::Head head, take_format::readHead(database));
        head.header.label.name = name;
        KT_TRY(database.enterWalMode());
        Status written = take_format::writeHead(database, head);
        static_cast<void>(database.leaveWalMode());
        return written;
    };
    if (const Status status = rewriteHead(); !status) return status.error().in(path);
    return {};
}

}  // namespace kinetake
