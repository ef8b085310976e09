#pragma once

#include "model/solvers/rigid/connections.h"

namespace kinetake::rigid {

/// Its mesh, with its energies, and then one point for its centre of mass. `force` is the net force.
void publishBody(const Body& body, const BodyState& state, Vec3 force, Vec3 gravity, Frame& frame);

/// Two points: where each end holds it. `force` is what it puts on the first body.
void publishJoint(const Joint& joint, std::span<const BodyState> states, Vec3 force, Frame& frame);

/// Two points: its ends.
void publishSpring(const Spring& spring, std::span<const BodyState> states, Frame& frame);

}  // namespace kinetake::rigid
