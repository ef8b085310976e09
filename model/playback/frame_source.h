#pragma once

#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/document/project_assets.h"
#include "model/io/export/export.h"
#include "model/playback/take_library.h"
#include "model/playback/worker.h"

namespace kinetake {

/// The frames of one project's present scene. Its takes are a cache: frames come from the one that matches
/// furthest, and the worker computes the rest, into that take or into a fork of it.
class FrameSource {
public:
    FrameSource(Worker& worker, const std::string& projectPath, const std::string& origin,
                std::string scratchName);
    ~FrameSource();

    /// Cheap if neither the scene nor its files have changed.
    void setScene(ScenePtr scene, ProjectAssets& assets);
    /// 0 between gestures. A take made during a gesture gives way to the same gesture's next edit.
    void setGesture(int gesture) { gesture_ = gesture; }
    /// Unrecorded, frames beyond the take are computed and soon forgotten.
    void setRecording(bool recording);
    /// Hears from the worker. It gives the error that has just stopped a session, if one has.
    std::optional<Error> poll();

    /// Frames from 0 up to this count are true to the scene.
    FrameIndex available() const;
    FrameIndex recorded() const;
    FrameIndex outdatedEnd() const;
    FramePtr frame(FrameIndex index);
    /// Frame 0 as last previewed, which may be of an earlier scene.
    const FramePtr& preview() const { return preview_; }
    Result<ExportSource> exportSource(ScenePtr scene);

    /// Starts the worker if the goal lies beyond what is available.
    void demand(const Demand& demand);
    /// Has the worker get ready to go on from this recorded frame, unless that would cost much memory.
    void prepareToBranch(FrameIndex index);
    bool hasSession() const { return session_ != nullptr; }
    /// Whether the worker has yet to reach the goal.
    bool isBusy() const { return session_ && available() <= demand_.goal; }
    /// Whether the worker is making the solvers, for frame 0 or for a session.
    bool isSettingUp() const { return session_ ? !sessionSetUp_ : previewed_ && !previewHeard_; }
    /// Whether a session is copying the frames that it keeps, or catching up with them.
    bool isOpeningTake() const { return session_ && sessionSetUp_ && !sessionOpened_; }
    /// As in Session; nothing if none is running.
    std::optional<FrameIndex> hold();
    void release();
    /// Goes back to the recorded frames, and lets a session that failed be tried again.
    void stopSession();
    void forgetFailure();

    double secondsPerFrame() const { return secondsPerFrame_; }
    const std::vector<Warning>& warnings() const { return warnings_; }
    const std::optional<Error>& error() const { return error_; }
    /// These count changes to the warnings or the error, and to the list of takes or the current one.
    int problemsRevision() const { return problemsRevision_; }
    int takesRevision() const { return takesRevision_; }

    const std::list<TakeEntry>& takes() const { return shelf_.takes; }
    const TakeEntry* take(int id) { return shelf_.find(id); }
    int currentTake() const { return current_; }
    FramePtr frameOf(int id, FrameIndex index, bool onlyDiagnostics);
    /// A take's scene, with the project's own files wherever those are unchanged.
    Result<Scene> sceneOf(int id, ProjectAssets& assets);
    /// Makes it the current take, if it matches as far as it goes.
    void prefer(int id);
    Status rename(int id, const std::string& name);
    Status remove(int id);
    /// Looks for new frames in takes that other programs are writing, and says whether there were any.
    bool followOtherWriters();

    /// Takes the takes along if the project has moved, and gives the current one the scene as it was saved.
    void noteSaved(const std::string& projectPath, Scene saved, ProjectAssets& assets);

private:
    FrameIndex matchingFrames(const TakeEntry& take) const;
    void chooseTake();
    void setCurrent(int id);
    bool isSlight(const TakeEntry& take, FrameIndex from) const;
    void discard(TakeEntry& take);
    Status startSession();
    void hear(std::shared_ptr<Session> session);
    void hearPreview(Preview preview);
    void keepSurvivors(TakeEntry& take, FrameIndex intact);
    void settle();
    void setError(std::optional<Error> error);
    void noteWarnings();

    Worker& worker_;
    std::vector<Warning> takeWarnings_, fileWarnings_, solverWarnings_, warnings_;
    TakeLibrary shelf_;
    ScenePacker packer_;
    std::optional<PackedScene> packed_;  ///< Nothing while a file can't be read.
    std::map<std::string, std::string> pathOfKey_;
    int current_ = 0;
    FrameIndex agreesFor_ = 0;  ///< How many frames the current take's scene shares with the present one.

    std::shared_ptr<Session> session_;
    std::vector<std::shared_ptr<Session>> unclosed_;
    std::vector<std::string> doomed_;  ///< Takes to delete once no session is left to close.
    FrameIndex sessionFrames_ = 0;
    int sessionGesture_ = 0;
    bool sessionSetUp_ = false, sessionOpened_ = false, previewHeard_ = false;
    Demand demand_;
    std::pair<ScenePtr, FrameIndex> preparedFor_;
    std::optional<Error> newFailure_;

    ScenePtr previewed_;  ///< The keyed scene whose preview was last asked for.
    FramePtr preview_;
    std::optional<Error> error_;
    double secondsPerFrame_ = 0;
    int gesture_ = 0;
    bool recording_ = true;
    int problemsRevision_ = 0, takesRevision_ = 0;
};

}  // namespace kinetake
