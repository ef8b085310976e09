#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <vector>

#include "model/playback/session.h"
#include "model/recording/take_reader.h"

class QTimer;

namespace kinetake {

/// Frame 0 of a scene, with what setting it up had to say.
struct Preview {
    ScenePtr keyedScene;
    FramePtr frame;
    std::vector<Warning> warnings;
    std::optional<Error> error;
};

/// A recorded frame from which a session may soon start.
struct WarmUp {
    PackedScene scene;
    FrameIndex frame = 0;
    std::optional<Checkpoint> checkpoint;  ///< The last one up to there.
};

/// Makes a single-shot timer fire soon on its own thread. Unlike a queued lambda it sends none of our memory
/// through Qt's queue, whose locks ThreadSanitizer can't see.
void fireFromAnyThread(QTimer& timer);

/// The thread on which engines live. It does one tick for each event, and sleeps while none is wanted.
class Worker {
public:
    /// `notify` is called on the worker's thread whenever a session or a preview has a result.
    explicit Worker(std::function<void()> notify);
    /// Stop the last session first.
    ~Worker();

    /// Only the latest request is served.
    void requestPreview(PackedScene scene);
    std::optional<Preview> takePreview();
    /// Brings the standby engine to that frame, so that a session from there has nothing to catch up on.
    void requestWarmUp(WarmUp request);

    /// The session before it must have been stopped.
    void start(std::shared_ptr<Session> session);
    /// After any change to the session.
    void wake();
    /// Calls `notify`, from any thread.
    void notify() const;

private:
    class Loop;
    std::unique_ptr<Loop> loop_;
};

}  // namespace kinetake
