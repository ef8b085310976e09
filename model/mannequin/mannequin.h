#pragma once

#include "model/geometry/mesh.h"

namespace kinetake {

/// In metres. All but the height are girths, as a tape takes them.
struct BodyMeasurements {
    double height = 1.72;
    double chest = 0.88;
    double waist = 0.70;
    double hips = 0.96;

    friend bool operator==(const BodyMeasurements&, const BodyMeasurements&) = default;
};

/// One closed surface that stands on y = 0 and faces +Z, with a rig whose clips are "walk", "turn" and
/// "raise_arms". Its topology is the same for any measurements.
MeshFile buildMannequin(const BodyMeasurements& measurements);

}  // namespace kinetake
