#pragma once

#include "model/mannequin/fitting.h"

namespace kinetake::figure {

/// "walk", "turn" and "raise_arms" for this body, whose rig it is. Each stays in place and loops.
std::vector<AnimationClip> makeClips(const Rig& rig, const FittedBody& body);

}  // namespace kinetake::figure
