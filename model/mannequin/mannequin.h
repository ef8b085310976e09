#pragma once

#include "model/geometry/mesh.h"

namespace kinetake {

/// In metres. All but the height are girths, as a tape takes them.
struct BodyMeasurements {
    double height = 1.72;
    double chest = 0.85;
    double waist = 0.66;
    double hips = 0.92;

    friend bool operator==(const BodyMeasurements&, const BodyMeasurements&) = default;
};

/// Where the tape goes round the torso, as fractions of the height.
constexpr double chestLevel = 0.72, waistLevel = 0.63, hipsLevel = 0.515;

/// One closed surface that stands on y = 0 and faces +Z, with a rig whose clips are "walk", "turn" and
/// "raise_arms". Its topology is the same for any measurements. They are met for heights of 1 to 2.2 m and
/// girths of 0.45 to 1.5 m. The first call models the surface; later ones only fit it, which is far quicker.
MeshFile buildMannequin(const BodyMeasurements& measurements);

}  // namespace kinetake
