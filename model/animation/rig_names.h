#pragma once

#include "model/animation/rig.h"

// What the usual naming conventions say about a rig.

namespace kinetake {

/// The topmost bone of each hand, such as "hand_l", "DEF-hand.L", "mixamorig:LeftHand" or "wrist.R".
std::vector<std::string> handBones(const Rig& rig);

/// The plainest walk, or else the plainest idle, or else the first that has a length. Null if none has.
const AnimationClip* defaultClip(const Rig& rig);

}  // namespace kinetake
