#pragma once

#include <QString>
#include <vector>

#include "model/playback/simulation_model.h"

namespace kinetake {

class Viewport;

/// Writes the values that a gesture gives to some properties, as one undo step. Those that take keys are
/// recorded from the playhead on. Any other changes how the scene starts, so the view goes to frame 0.
class PropertyDrag {
public:
    using Assignments = std::vector<SimulationModel::Assignment>;

    PropertyDrag(Viewport& viewport, QString label);
    PropertyDrag(const PropertyDrag&) = delete;
    PropertyDrag& operator=(const PropertyDrag&) = delete;

    /// Numbers are kept within their properties' ranges.
    void assign(Assignments assignments);
    void finish();
    void cancel();

private:
    bool isRecorded(const Object& object, const Descriptor& descriptor) const;

    Viewport& viewport_;
    QString label_;
    bool begun_ = false;
    /// Where the playhead was, if the gesture moved it.
    std::optional<FrameIndex> rewoundFrom_;
};

}  // namespace kinetake
