#pragma once

#include <string>
#include <vector>

#include "model/frame/frame.h"

namespace kinetake {

enum class ControlAction { Set, Add, Multiply, Match, Toggle, Restart, Reseed };

/// A key that a scene binds to a change of one of its properties. The control itself computes nothing:
/// what it does is recorded as keys on that property.
struct ControlSettings {
    std::string key;    ///< Such as "A", "Left" or "Shift+X"; "Click" is the left mouse button.
    std::string label;  ///< Empty for one that describes the change.
    ControlAction action = ControlAction::Multiply;
    std::string target;  ///< Empty for the scene.
    std::string property;
    double amount = 1.25;
    Vec3 vector;
    std::string source;  ///< The object whose value `Match` copies.

    bool restarts() const { return action == ControlAction::Restart || action == ControlAction::Reseed; }
};

const ObjectType& controlType();

/// What a control does to a scene.
struct ControlChange {
    ObjectId object = sceneId;
    std::string property;
    Value value;
};

/// What one press changes at this time, which is the frame's or a little later. It starts from the value that
/// the frame shows, where a solver has changed it (a mass that grew), and stays in range. Not for one that
/// restarts.
Result<ControlChange> changeByControl(const ControlSettings& control, const Scene& scene, const Frame& frame,
                                      double time);

struct ControlCaption {
    Message text;       ///< Its label, or what it changes, or why it can't work. Opposite controls share it.
    int direction = 0;  ///< 1 if it raises what the text names, and -1 if it lowers it.
};

ControlCaption captionOf(const ControlSettings& control, const Scene& scene);

}  // namespace kinetake
