#pragma once

#include <optional>

#include "model/solvers/smoke/fast_poisson_solver.h"
#include "model/solvers/smoke/multigrid.h"
#include "model/solvers/smoke/sealed_regions.h"

namespace kinetake::smoke {

/// All but the last are in the velocity's own unit, per cell where they are derivatives.
struct FlowDiagnostics {
    double largestOutflow = 0;  ///< The most that leaves any cell along one axis.
    double largestDivergence = 0;
    double squaredSpeeds = 0;  ///< Summed over the cells; not finite if any velocity isn't.
};

/// The pressure projection: makes a velocity divergence-free by subtracting a pressure gradient.
class PressureProjection {
public:
    explicit PressureProjection(const MacGrid& grid);

    /// Call it whenever the faces that `project` will be given have changed.
    void setWalls(const BlockedFaces& blocked);
    /// Closed walls must hold zeros. Returns the iterations taken, which are none without obstacles.
    int project(FaceFields& velocity, const BlockedFaces& blocked, Field& scratch);
    FlowDiagnostics measure(const FaceFields& velocity) const;

private:
    MacGrid grid_;
    Field pressure_;
    FastPoissonSolver direct_;
    std::optional<Multigrid> multigrid_;
    SealedRegions regions_;
    bool obstructed_ = false;
};

}  // namespace kinetake::smoke
