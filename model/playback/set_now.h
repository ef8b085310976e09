#pragma once

#include "model/scene/scene.h"

namespace kinetake {

/// Where the timeline stands when a person changes a value.
struct EditMoment {
    FrameIndex frame = 0;  ///< The playhead; or, if it is running, the frame that the next tick starts from.
    bool running = false;
    FrameIndex ticks = 1;  ///< How many the change is spread over, if it is running.
};

/// As `recordChange`, evenly over so many ticks. Each gets a key, so that a later change can cut in at any of
/// them and leave the past's bits alone.
void recordRamp(Property& property, const SceneSettings& settings, FrameIndex from, FrameIndex ticks,
                Value value);

/// The mouse may report less often than the solver ticks. What it drags then takes as many ticks to get there
/// as have passed since its last move, and doesn't jump in one and rest for the others.
class DragRamp {
public:
    /// For a move that is made at this frame.
    FrameIndex ticksFrom(FrameIndex frame, double fps);

private:
    std::optional<FrameIndex> lastMove_;
    FrameIndex ticks_ = 1;
};

/// Gives a property a value from this moment on, and says whether it did so with keys.
bool setFromNow(Object& object, const Descriptor& descriptor, Value value, const SceneSettings& settings,
                EditMoment moment);

}  // namespace kinetake
