#pragma once

#include <list>
#include <memory>
#include <string>
#include <vector>

#include "model/document/scratch_folder.h"
#include "model/playback/integrity_check.h"
#include "model/playback/session.h"
#include "model/recording/take_reader.h"

namespace kinetake {

/// One of a project's takes.
struct TakeEntry {
    int id = 0;
    std::string path;
    TakeLabel label;
    ScenePtr scene;  ///< With keys for paths.
    double fps = 0;
    FrameIndex frames = 0;
    /// While it is written its log holds much of it twice, so the files say too much. Otherwise 0.
    std::uint64_t bytesBeingWritten = 0;
    /// It is damaged, so recording goes on in a copy.
    bool frozen = false;
    /// Until it has ended, `frames` may count some that are damaged.
    std::shared_ptr<IntegrityCheck> survey;
    bool followed = false;  ///< Another program was writing it when it was last looked at.
    /// What its frames took to compute; infinite if they were there when the project was opened.
    double secondsPerFrame = infinity;
    int gesture = 0;  ///< The gesture during which it was made, if any.
    /// The session that wrote it last, until that has closed.
    std::shared_ptr<Session> session;
    std::shared_ptr<TakeReader> reader;  ///< Opened on demand.
    std::weak_ptr<TakeReader> exportReader;

    /// Null if it has no such frame, or not yet.
    Result<FramePtr> read(FrameIndex index, bool onlyDiagnostics = false);
};

/// A project's takes: those in the folder NAME.takes beside it, or in a scratch folder while it is untitled
/// or its own folder is read-only.
class TakeLibrary {
public:
    /// `origin` is what was opened. If that is a take, it is shelved too, as are any that a crash has left in
    /// the scratch folder. `surveyed` is called, on another thread, when the survey of a damaged take ends.
    TakeLibrary(const std::string& projectPath, const std::string& origin, std::string scratchName,
                std::function<void()> surveyed, std::vector<Warning>& warnings);
    ~TakeLibrary();

    std::list<TakeEntry> takes;

    TakeEntry* find(int id);
    TakeEntry& add(std::string path);
    /// A path for a new take.
    Result<std::string> freePath(std::vector<Warning>& warnings);
    bool mayChange(const TakeEntry& take) const;
    /// Freezes it, and starts to find out how many of its frames survive.
    void noteDamage(TakeEntry& take) const;

    /// Takes the takes along to a project's new file. Nothing may be writing them.
    void moveTo(const std::string& projectPath, std::vector<Warning>& warnings);

    /// The number in the name of a take that a shelf named; otherwise 0.
    static int numberOf(const std::string& path);

private:
    void shelve(const std::string& path, std::vector<Warning>& warnings);
    void shelveFolder(const std::string& folder, std::vector<Warning>& warnings);
    bool isInScratch(const TakeEntry& take) const;

    std::string folder_;  ///< Empty while the project is untitled.
    std::string scratchName_;
    std::function<void()> surveyed_;
    std::unique_ptr<ScratchFolder> scratch_;
    int lastId_ = 0;
};

}  // namespace kinetake
