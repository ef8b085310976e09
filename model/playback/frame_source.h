#pragma once

#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/io/export/export.h"
#include "model/playback/first_frame.h"
#include "model/playback/take_library.h"
#include "model/playback/worker.h"

namespace kinetake {

/// The frames of one project's present scene. Its takes are a cache: frames come from the one that matches
/// furthest, and a session on the worker computes the rest, into that take or into a fork of it.
class FrameSource {
public:
    /// What its session is doing. Three private functions make every transition:
    ///
    ///     Idle --beginSession--> SettingUp --advanceSession--> Opening --advanceSession--> Running
    ///      ^                         |                            |                           |
    ///      +-------------------------+--------- endSession -------+---------------------------+
    ///
    /// A session ends when it is stopped or fails. After a failure none begins until the error is cleared.
    enum class State {
        Idle,       ///< Frames come only from the takes.
        SettingUp,  ///< The worker is making the solvers.
        Opening,    ///< It is catching up with the frames that are kept, or copying them to a new take.
        Running,    ///< It computes frames up to the demand's goal, and then waits.
    };

    FrameSource(Worker& worker, TakeLibrary& library, ProblemLog& problems);
    FrameSource(const FrameSource&) = delete;
    FrameSource& operator=(const FrameSource&) = delete;
    ~FrameSource();

    State state() const { return state_; }
    /// Whether the worker has yet to reach the goal.
    bool isBusy() const { return state_ != State::Idle && available() <= demand_.goal; }
    double secondsPerFrame() const { return secondsPerFrame_; }

    /// Cheap if neither the scene nor its files have changed.
    void setScene(ScenePtr scene, ProjectAssets& assets);
    /// 0 between gestures. A take made during a gesture gives way to the same gesture's next edit.
    void setGesture(int gesture) { gesture_ = gesture; }
    /// Unrecorded, frames beyond the take are computed and soon forgotten.
    void setRecording(bool recording);
    /// Applies what the worker and the integrity checks have done since the last call.
    void poll();

    /// Frames from 0 up to this count are true to the scene.
    FrameIndex available() const { return std::max(library_.validFrames(), active_.frames); }
    FramePtr frame(FrameIndex index);
    FramePtr frameOf(TakeId id, FrameIndex index, bool onlyDiagnostics);
    const FirstFrame& firstFrame() const { return firstFrame_; }
    Result<ExportSource> exportSource(ScenePtr scene);
    /// All of one take, with its own scene.
    Result<ExportSource> exportSourceOf(TakeId id);

    /// Begins a session if the goal lies beyond what is available.
    void demand(const Demand& demand);
    /// Has the worker get ready to go on from this recorded frame, unless that would cost much memory.
    void prepareToBranch(FrameIndex index);
    /// As in Session; nothing while it is idle.
    std::optional<FrameIndex> hold();
    void release();
    /// Goes back to the recorded frames.
    void stopSession();
    /// Stops, and waits: until the next demand, nothing writes the project's takes.
    void closeSessions();
    /// Lets a session that failed be tried again.
    void clearFailure();

    /// Makes the take that matches furthest the current one. Call it when the library has changed.
    void chooseTake();
    /// Makes this one the current take, if it matches as far as it goes.
    void preferTake(TakeId id);
    /// A take's scene, with the project's own files wherever those are unchanged.
    Result<Scene> sceneOf(TakeId id, ProjectAssets& assets);
    /// So that rendering the current take shows the names, colours and camera of the project as it was saved.
    void storeSavedScene(Scene saved, ProjectAssets& assets);

private:
    /// Empty while it is idle.
    struct ActiveSession {
        std::shared_ptr<Session> session;
        FrameIndex frames = 0;
        int gesture = 0;  ///< In which it began.
    };

    void beginSession(SessionPlan plan);
    void advanceSession(const SessionReport& report);
    void endSession();

    Result<SessionPlan> planSession();
    bool mayRecordInto(const TakeEntry& take, FrameIndex keptFrames) const;
    void pollSession(std::shared_ptr<Session> session);
    void attachTake(const std::shared_ptr<Session>& session);
    void keepIntactFrames(TakeId id, FrameIndex intact);
    void indexFiles(const PackedFiles& files, ProjectAssets& assets);

    Worker& worker_;
    TakeLibrary& library_;
    ProblemLog& problems_;

    ScenePacker packer_;
    std::optional<PackedScene> scene_;  ///< Nothing while a file can't be read.
    std::map<std::string, std::string> pathOfKey_;
    FirstFrame firstFrame_;
    Demand demand_;
    int gesture_ = 0;
    bool recording_ = true;

    State state_ = State::Idle;
    ActiveSession active_;
    /// The active session, and stopped ones whose takes the worker has yet to close.
    std::vector<std::shared_ptr<Session>> unclosed_;
    std::pair<ScenePtr, FrameIndex> lastWarmUp_;
    double secondsPerFrame_ = 0;
};

}  // namespace kinetake
