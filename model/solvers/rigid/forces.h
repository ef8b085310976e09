#pragma once

#include "model/sim/hold.h"
#include "model/sim/liquid.h"
#include "model/solvers/rigid/body.h"

namespace kinetake::rigid {

/// What acts on each body by itself in one step, apart from gravity.
struct Surroundings {
    double from = 0, to = 0;
    Vec3 gravity;
    Air air;
    LiquidLayers liquids;
    Repulsion repulsion;
    const Holds& holds;

    /// It includes the gyroscopic torque.
    Wrench wrenchOn(const Body& body, const BodyState& state) const;
};

}  // namespace kinetake::rigid
