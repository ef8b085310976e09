#pragma once

#include <functional>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "model/frame/frame.h"
#include "model/io/files/sequence.h"
#include "model/scene/assets.h"

namespace kinetake {

/// Recorded frames and the scene that made them.
struct ExportSource {
    ScenePtr scene;
    FrameIndex frameCount = 0;
    std::function<Result<FramePtr>(FrameIndex)> frame;
    /// Gives the files that the scene names; it may be empty.
    std::function<std::shared_ptr<Assets>()> assets;
    /// Refuses the path of a file that the scene was made from; it may be empty.
    std::function<Status(const std::string& path)> mayOverwrite;
};

struct FrameRange {
    FrameIndex first = 0;
    FrameIndex last = 0;

    FrameIndex count() const { return last - first + 1; }
};

struct ExportRequest {
    ObjectId object = sceneId;  ///< `sceneId` for the whole scene.
    /// Its extension picks the format. For one that holds a single frame, a run of "#" in the name makes a
    /// sequence, with the frame's number there.
    std::string path;
    /// By default all frames, or the last where the file holds only one.
    std::optional<FrameRange> frames;
    /// Told how many frames are done, of how many. Returning false cancels.
    std::function<bool(FrameIndex done, FrameIndex total)> progress;
    /// Told what other programs may not get right in the file.
    std::function<void(const Message& warning)> warn;
    /// Where a camera is in a frame, for a whole scene. Without it, a camera's own keys say.
    std::function<Transform(const Scene&, const Object& camera, const Frame&)> cameraPose;
};

struct ExportFormat {
    std::string extension;
    Phrase label;
    Phrase help;
    bool oneFramePerFile = false;
    bool (*holds)(const ObjectFrame& object) = nullptr;
    bool holdsScene = false;  ///< It takes a whole scene too.
};

const std::vector<ExportFormat>& exportFormats();

/// What the frame has of this object that the format can hold; null if nothing.
const ObjectFrame* exportablePart(const Frame& frame, ObjectId object, const ExportFormat& format);

/// The wanted frames if the source has them. By default all, or the last for a `single` frame's file.
Result<FrameRange> framesToExport(const ExportSource& source, std::optional<FrameRange> wanted, bool single,
                                  const std::string& path);

/// Asks the source about the file, or about every file of the sequence.
Status checkOverwriting(const ExportSource& source, const std::string& path,
                        std::optional<FrameRange> sequence);

/// Streams one object, or the whole scene, to a file. What can be refused is refused before any work, and
/// after a failure or a cancellation every old file is as it was.
Status exportObject(const ExportSource& source, const ExportRequest& request);

}  // namespace kinetake
