#pragma once

#include <memory>

#include <map>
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
std::unique_ptr<FrameWriter> glbWriter(const ExportTarget& target);
std::unique_ptr<FrameWriter> vdbWriter(const ExportTarget& target);

/// With a garment's materials filled in from the scene.
std::shared_ptr<const Mesh> withPanelLooks(const std::shared_ptr<const Mesh>& mesh,
                                           const ExportTarget& target);
std::vector<Vec3f> worldPositions(const MeshGeometry& mesh);
/// A grid's density, cell by cell.
std::vector<float> densityOf(const ObjectFrame& grid);

}  // namespace kinetake
