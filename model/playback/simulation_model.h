#pragma once

#include <QObject>
#include <QString>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include <map>
#include "model/document/document.h"
#include "model/io/export/export.h"
#include "model/playback/take_summary.h"
#include "model/sim/solver.h"

namespace kinetake {

/// A tick that no solver has begun: an edit that changes nothing up to `from` loses no frame.
struct LiveTick {
    FrameIndex frame = 0;  ///< The frame that it starts from.
    double from = 0, to = 0;
};

/// Plays a document's scene: from its takes where one matches, and from an engine on a worker thread where
/// none does. It owns that thread, a Playback and the open project's TakeLibrary. Call it from the thread
/// that made it.
class SimulationModel : public QObject {
    Q_OBJECT

public:
    explicit SimulationModel(Document& document, QObject* parent = nullptr);
    ~SimulationModel() override;

    /// The frame to draw. It lags the playhead while that is being computed, and may then hold objects that
    /// the scene no longer has. Null until a project's frame 0 is ready, and if its scene can't be simulated.
    FramePtr frame() const;
    FrameIndex playhead() const;
    double time() const;
    /// The end of the timeline.
    FrameIndex lastFrame() const;

    /// Frames from 0 up to this count are recorded, and true to the scene.
    FrameIndex recordedFrames() const;
    /// Frames from `recordedFrames` up to this count were recorded before an edit.
    FrameIndex outdatedEnd() const;
    /// A recorded frame; null if there is none. For trails and the like.
    FramePtr frameAt(FrameIndex index) const;
    /// The recorded frames, for any thread, whatever is edited afterwards.
    Result<ExportSource> exportSource();
    /// The same for the ghost take.
    Result<ExportSource> ghostSource();

    bool isPlaying() const;
    void play();
    void pause();
    /// Beyond what is recorded, it simulates up to there at full speed.
    void seek(FrameIndex index);
    /// Pauses, and moves by this many frames in either direction.
    void step(FrameIndex frames = 1);

    /// 1 is real time; a negative speed plays in reverse. A solver that can't keep up slows, and skips
    /// nothing.
    double speed() const;
    void setSpeed(double speed);
    bool isLooping() const;
    void setLooping(bool looping);
    /// What playing covers; the whole timeline if there is none.
    std::optional<FrameRange> loopRange() const;
    void setLoopRange(std::optional<FrameRange> range);
    /// For presenting: it plays on past the duration and records nothing, in bounded memory.
    bool isEndless() const;
    void setEndless(bool endless);

    /// Whether the worker is computing frames.
    bool isSimulating() const;
    /// What the picture at the playhead is waiting for.
    enum class Wait { None, SettingUp, Branching, Simulating };
    Wait wait() const;
    /// Pauses on the last frame that there is, and has the worker give up what it is doing.
    void stopWaiting();
    /// Simulated seconds for each second of computing, lately; 0 before any.
    double realTimeFactor() const;
    const std::vector<Warning>& warnings() const;
    /// Why the scene can't be simulated or recorded any further.
    const std::optional<Error>& error() const;

    /// A live edit, free of races: `change` gets the first tick not yet begun, which then runs with the
    /// edited scene. Write keys with `recordChange(property, tick.from, tick.to, value)`. If it is paused, it
    /// starts playing from the playhead. During a gesture the timeline grows where it would end or loop.
    Status editLive(const QString& label, FunctionRef<void(Scene&, const LiveTick&)> change,
                    const QString& mergeKey = {});

    /// A live edit at the playhead is likely soon. Inside a take, the solvers then get there ahead of it.
    void expectLiveEdit();

    struct Assignment {
        ObjectId object = sceneId;
        std::string property;
        Value value;
    };
    /// Sets properties from now on, as one edit, and neither plays nor pauses. One that takes keys gets them
    /// while playing or mid-take, and a constant at frame 0. Paused, `Object::value(name, time())` then gives
    /// the new value, and keys that a person placed are kept and joined by one at the playhead.
    Status setNow(const QString& label, const std::vector<Assignment>& assignments,
                  const QString& mergeKey = {});

    /// The project's takes, oldest first.
    std::vector<TakeSummary> takes() const;
    /// The take that best matches the scene.
    TakeId currentTake() const;
    /// Brings back the scene that made it, as one undo step.
    Status switchToTake(TakeId id);
    Status renameTake(TakeId id, const QString& name);
    Status deleteTake(TakeId id);
    /// Those that are not in the project's own folder, which saving brings there.
    std::vector<std::string> unsavedTakes() const;
    /// Why the last saving left a take behind.
    const Status& takeSavingOutcome() const;
    /// Whether any take is in the scratch folder, and so goes when the project is closed.
    bool hasScratchTakes() const;
    /// Whether one of those is worth a question: saving it has failed, it has a name, or it took long to
    /// make.
    bool wouldLoseTakes() const;
    /// The missing files that a take holds, each with the key by which the document's assets now serve it.
    std::map<std::string, std::string> findMissingFilesInTakes();
    /// Any frame of any take; null if it has none such.
    FramePtr frameOf(TakeId id, FrameIndex index) const;
    /// The same, but it may hold only ids and diagnostics, which is much cheaper.
    FramePtr diagnosticsOf(TakeId id, FrameIndex index) const;

    /// A second take to compare with.
    TakeId ghostTake() const;
    void setGhostTake(TakeId id);
    /// The ghost's frame at the time of `frame`, or its last; null if there is no ghost.
    FramePtr ghostFrame() const;

Q_SIGNALS:
    /// The frame, the ghost's frame or the playhead.
    void frameChanged();
    /// Playing, speed, looping, the loop range or endlessness.
    void transportChanged();
    /// The recorded or outdated frames, or whether it is simulating.
    void recordingChanged();
    void waitChanged();
    /// The list of takes, the current one or the ghost.
    void takesChanged();
    /// The warnings or the error.
    void problemsChanged();
    /// It has paused, since a solver diverged, the disk is full or the like.
    void failed(const kinetake::Error& error);

private:
    class Impl;
    std::unique_ptr<Impl> impl_;
};

}  // namespace kinetake
