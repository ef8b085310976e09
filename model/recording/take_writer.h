#pragma once

#include <atomic>
#include <memory>
#include <string>

#include "model/recording/take_reader.h"
#include "model/recording/take_storage.h"

namespace kinetake {

/// Serialises a scene; injected, since the scene writer is in a higher layer. Any thread may call it.
using SceneToText = std::string (*)(const Scene&);

/// How a take begins.
struct TakeStart {
    PackedScene scene;
    SceneToText sceneToText = nullptr;
    TakeLabel label;
    /// The take whose first `keptFrames` it holds. If that is the take itself, the rest of it is dropped;
    /// otherwise the new take replaces, all at once, any that is at its path.
    std::string source;
    FrameIndex keptFrames = 0;
    /// Frame 0, if no frame is kept.
    FramePtr firstFrame;
    const std::atomic<bool>* stop = nullptr;
};

/// Appends to a take. A background thread compresses and commits ten times a second, and each commit includes
/// the scene that produced its frames. One thread at a time may call it, and its errors name the file.
class TakeWriter {
public:
    static Result<std::unique_ptr<TakeWriter>> open(TakeLock lock, const TakeStart& start);
    ~TakeWriter();

    /// The next frame. It waits while the queue is full, and reports an earlier write that failed.
    Status append(FramePtr frame);
    /// Of a frame that it has been given.
    Status addCheckpoint(Checkpoint checkpoint);
    /// A scene that agrees with the last one in every frame so far.
    Status setScene(PackedScene scene);

    /// Waits until all that it was given is committed.
    Status flush();
    /// Commits the rest, and makes the take one file.
    Status close();

    const std::string& path() const;
    FrameIndex committedFrames() const;
    /// The size that the file will have if it is closed now.
    std::uint64_t committedBytes() const;
    /// Of the frames and checkpoints that it has appended so far.
    double bytesPerFrame() const;

private:
    class WriteQueue;
    explicit TakeWriter(std::unique_ptr<WriteQueue> queue);

    std::unique_ptr<WriteQueue> writeQueue_;
};

/// Names a take that nothing is writing.
Status nameTake(const std::string& path, const std::string& name);

}  // namespace kinetake
