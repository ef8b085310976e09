#pragma once

#include "model/core/message.h"
#include "model/solvers/orbits/body_registry.h"
#include "model/solvers/orbits/physics.h"

namespace kinetake::orbits {

/// The pair with the shortest free-fall time.
std::pair<std::size_t, std::size_t> tightestPair(const Bodies& bodies);

/// Names the setting to blame, if the first frame would take many times longer than anyone expects.
std::optional<Message> warningOfWorkload(const BodyRegistry& registry, const Physics& physics, double fps);

/// The same, from the step that the adaptive integrator has come to.
std::optional<Message> warningOfAdaptiveStep(const Bodies& bodies, const Physics& physics,
                                             double stepsPerFrame);

/// Refuses more bodies than the walls can hold.
Status checkRoom(const Bodies& bodies, const Physics& physics);

}  // namespace kinetake::orbits
