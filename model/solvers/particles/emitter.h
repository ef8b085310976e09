#pragma once

#include "model/solvers/particles/subsolver.h"

namespace kinetake {

std::unique_ptr<Subsolver> makeEmitter(ObjectId id);

/// Refuses a scene whose emitters would together keep more particles alive than memory allows.
Status checkParticleCount(const Scene& scene);

}  // namespace kinetake
