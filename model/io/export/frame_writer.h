#pragma once

#include <memory>

#include <map>
#include "model/core/function_ref.h"
#include "model/io/export/export.h"
#include "model/platform/atomic_file.h"

// What the export formats have in common. To add one, write a FrameWriter and list it in export.cpp.

namespace kinetake {

/// What the files of one export have in common.
struct ExportExtras {
    std::string path;  ///< As it was asked for.
    /// Files to write into the same folder, by their names.
    std::map<std::string, std::string> companions;
    std::vector<Message> warnings;
};

/// One file of an export.
struct ExportTarget {
    AtomicFile& file;
    const Object& object;
    double fps;
    FrameRange frames;
    const ExportSource& source;
    ExportExtras& extras;
};

/// A file that holds many objects, whose writer reads the frames as it needs them.
struct SceneTarget {
    AtomicFile& file;
    std::vector<const Object*> objects;
    bool isWholeScene;
    FrameRange frames;
    const ExportSource& source;
    const ExportRequest& request;
    ExportExtras& extras;
    /// Writes a smoke object's .vdb files beside it, and gives their name, with a run of "#" for the frame.
    std::function<Result<std::string>(const Object& smoke)> writeVolumes;

    /// Visits each frame. This is one of so many passes, for the progress.
    Status forEachFrame(std::size_t pass, std::size_t passes, FunctionRef<Status(const Frame&)> visit) const;
    /// The first frame; but an emitter is absent until it starts, so the last for an object that it lacks.
    Result<FramePtr> sampleFor(const Object& object) const;
    Transform poseOf(const Object& camera, const Frame& frame) const;
};

/// Writes frames of one object as they come, keeping none.
class FrameWriter {
public:
    explicit FrameWriter(const ExportTarget& target) : target_(target) {}
    virtual ~FrameWriter() = default;

    /// Sees the object in one frame before `add` does, and may refuse what the format can't hold.
    virtual Status begin(const ObjectFrame& /*first*/) { return {}; }
    /// The part has as many vertices or cells as the first.
    virtual Status add(const Frame& frame, const ObjectFrame& part) = 0;
    virtual Status end() { return {}; }

protected:
    ExportTarget target_;
};

std::unique_ptr<FrameWriter> npyWriter(const ExportTarget& target);
std::unique_ptr<FrameWriter> pc2Writer(const ExportTarget& target);
std::unique_ptr<FrameWriter> objWriter(const ExportTarget& target);
std::unique_ptr<FrameWriter> csvWriter(const ExportTarget& target);

std::unique_ptr<FrameWriter> vdbWriter(const ExportTarget& target);

Status writeGlb(const SceneTarget& target);
Status writeUsda(const SceneTarget& target);

/// For files beside this one. It has nothing that other programs read as a separator, a sequence or a quote.
std::string companionStemOf(const std::string& path);
std::vector<Vec3f> worldPositions(const MeshGeometry& mesh);
/// A grid's density, cell by cell.
std::vector<float> densityOf(const ObjectFrame& grid);

}  // namespace kinetake
