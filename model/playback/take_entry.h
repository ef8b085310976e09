#pragma once

#include <map>
#include <memory>
#include <string>

#include "model/document/project_assets.h"
#include "model/playback/integrity_check.h"
#include "model/playback/session.h"
#include "model/playback/take_summary.h"
#include "model/recording/take_reader.h"

namespace kinetake {

/// One of a project's takes.
struct TakeEntry {
    TakeId id = 0;
    std::string path;
    TakeLabel label;
    ScenePtr scene;  ///< With keys for paths.
    double fps = 0;
    FrameIndex frames = 0;
    /// What its frames took to compute; infinite if they were there when the project was opened.
    double secondsPerFrame = infinity;
    int gesture = 0;  ///< The gesture during which it was made, if any.

    /// A damaged take is never written again: recording goes on in a copy.
    bool damaged = false;
    /// Until it has ended, `frames` may count some that are damaged.
    std::shared_ptr<IntegrityCheck> integrityCheck;
    bool hasOtherWriter = false;  ///< Another program was writing it when it was last looked at.

    /// The session that wrote it last, until that has closed.
    std::shared_ptr<Session> session;
    /// While it is written its log holds much of it twice, so the files say too much. Otherwise 0.
    std::uint64_t bytesBeingWritten = 0;
    std::shared_ptr<TakeReader> reader;  ///< Opened on demand.
    std::weak_ptr<TakeReader> exportReader;

    /// Null if it has no such frame, or not yet.
    Result<FramePtr> read(FrameIndex index, bool onlyDiagnostics = false);
    /// While this reader lives, the take is neither overwritten nor discarded.
    Result<std::shared_ptr<TakeReader>> openForExport();
    std::uint64_t bytes() const;

    /// Whether its frames from this one on are too few and too cheap to be worth a take of their own.
    bool isDisposable(FrameIndex from, int currentGesture) const;
    /// Whether a person would miss it, although its scene can make it again: it has a name, or took long.
    bool isPrecious() const;
    /// Takes the counts from the session that is writing it.
    void applyReport(const SessionReport& report);

    /// Its scene, with the project's own files wherever those are unchanged. `assets` adopts the others.
    Result<Scene> restoreScene(const std::map<std::string, std::string>& pathOfKey,
                               ProjectAssets& assets) const;
    /// The key of the file that this property had, if that has the same name. `assets` adopts the file.
    std::optional<std::string> restoreFile(ObjectId object, const std::string& property,
                                           const std::string& missingPath, ProjectAssets& assets) const;
    /// Writes this scene into the take, if it differs and gives the same frames. Nothing may be writing it.
    Status storeScene(const PackedScene& packed);
};

/// How many frames from 0 the two scenes have in common.
FrameIndex commonFrames(const Scene& a, const Scene& b);

}  // namespace kinetake
