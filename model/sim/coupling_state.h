#pragma once

#include <memory>
#include <vector>

#include "model/geometry/mesh.h"
#include "model/scene/object.h"

namespace kinetake {

/// Moving air that a solver has computed. Any thread may sample it.
class Flow {
public:
    virtual ~Flow() = default;
    /// What it adds to the winds; zero outside it.
    virtual Vec3 velocityAt(Vec3 point) const = 0;
};

/// A thin surface that a solver moves, in world coordinates.
struct MovingSurface {
    ObjectId id = sceneId;
    std::shared_ptr<const Mesh> topology;  ///< Only its triangles count.
    std::vector<Vec3f> positions;
    std::vector<Vec3f> velocities;
};

/// What solvers show of themselves to the others, as it was when the tick began. It owns its data.
struct CouplingState {
    std::vector<std::shared_ptr<const Flow>> flows;
    std::vector<std::shared_ptr<const MovingSurface>> surfaces;
};

}  // namespace kinetake
