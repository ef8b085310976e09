#pragma once

#include <functional>
#include <list>
#include <string>
#include <vector>

#include "model/playback/problem_log.h"
#include "model/playback/take_entry.h"
#include "model/playback/take_folders.h"

namespace kinetake {

/// A project's takes, and how far each matches its present scene. It knows nothing of the worker: have the
/// FrameSource close its sessions before a take is renamed, removed or moved.
class TakeLibrary {
public:
    /// `origin` is what was opened. If that is a take, it is listed too, as are any that a crash has left in
    /// the scratch folder. `checkEnded` is called, on another thread, when an integrity check ends.
    TakeLibrary(const std::string& projectPath, const std::string& origin, std::string scratchName,
                ProblemLog& problems, std::function<void()> checkEnded);

    /// Oldest first.
    const std::list<TakeEntry>& takes() const { return takes_; }
    /// Each is null if there is none.
    TakeEntry* find(TakeId id);
    TakeEntry* findByPath(const std::string& path);
    TakeEntry* current() { return find(current_); }
    Result<TakeEntry*> require(TakeId id);
    /// Counts the changes to the list and to which take is current.
    int revision() const { return revision_; }

    /// With keys for paths; null while the scene's files can't be read.
    void setScene(ScenePtr keyed) { scene_ = std::move(keyed); }
    FrameIndex matchingFrames(const TakeEntry& take) const;
    /// The current take, unless another matches further, and for more than so many frames.
    TakeEntry* bestMatch(FrameIndex moreThan);
    TakeId currentId() const { return current_; }
    void setCurrent(TakeId id);
    /// The frames of the current take: those that match the scene, and all.
    FrameIndex validFrames() const;
    FrameIndex storedFrames() const;

    /// A path for a new take, which is listed with `add` once it exists.
    Result<std::string> newPath();
    TakeEntry& add(std::string path);
    bool mayChange(const TakeEntry& take) const { return folders_.mayChange(take.path); }
    Status rename(TakeId id, const std::string& name);
    Status remove(TakeId id);
    /// Unlists a take that may still be open. Its file goes at the next `deleteDiscarded`.
    void discard(TakeId id);
    void deleteDiscarded();

    /// Starts to find out how many of its frames survive.
    void startIntegrityCheck(TakeEntry& take);
    /// Keeps only so many frames of a damaged take, and warns of it.
    void keepIntactFrames(TakeEntry& take, FrameIndex intact);

    /// Looks for new frames in takes that other programs are writing, and says whether there are such takes.
    bool rereadTakesOfOtherWriters();
    /// Brings every take that is elsewhere into the folder beside the project's file. One that can't be
    /// brought stays where it is, for the next call to try again.
    void moveTo(const std::string& projectPath);
    /// Why the last `moveTo` left a take behind.
    const Status& moveOutcome() const { return moveOutcome_; }
    bool isInProject(const TakeEntry& take) const { return folders_.isInProject(take.path); }
    bool isInScratch(const TakeEntry& take) const { return folders_.isInScratch(take.path); }

private:
    /// The comparison of two scenes, kept since it is asked for far more often than they change.
    struct Comparison {
        ScenePtr take, project;
        FrameIndex commonFrames = 0;
    };

    const TakeEntry* currentEntry() const;
    void load(const std::string& path);
    void unlist(TakeId id);
    Status moveIntoProject(TakeEntry& take, const std::string& projectPath);

    ProblemLog& problems_;
    std::function<void()> checkEnded_;
    TakeFolders folders_;
    std::list<TakeEntry> takes_;  ///< After the folders, so that its readers close before those go.
    std::vector<std::string> discarded_;
    TakeId current_ = 0, lastId_ = 0;
    ScenePtr scene_;
    mutable Comparison comparison_;
    Status moveOutcome_;
    int revision_ = 0;
};

}  // namespace kinetake
