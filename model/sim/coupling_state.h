#pragma once

#include <memory>
#include <vector>

#include "model/core/vec3.h"

namespace kinetake {

class CollisionSurface;
using CollisionSurfaces = std::vector<std::shared_ptr<const CollisionSurface>>;

/// Moving air that a solver has computed. Any thread may sample it.
class Flow {
public:
    virtual ~Flow() = default;
    /// What it adds to the winds; zero outside it.
    virtual Vec3 velocityAt(Vec3 point) const = 0;
};

/// What solvers show of themselves to the others, as it was when the tick began. It owns its data.
struct CouplingState {
    double time = 0;  ///< Of the tick's start.
    std::vector<std::shared_ptr<const Flow>> flows;
    CollisionSurfaces surfaces;
};

}  // namespace kinetake
