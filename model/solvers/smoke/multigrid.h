#pragma once

#include <vector>

#include "model/solvers/smoke/blocked_faces.h"

namespace kinetake::smoke {

/// Solves Poisson's equation around obstacles by MGPCG: conjugate gradients with one multigrid V-cycle as the
/// preconditioner (McAdams, Sifakis and Teran 2010). Coarse levels inherit each face's open fraction, so that
/// walls with no thickness survive coarsening.
class Multigrid {
public:
    /// The relative residual, in the 2-norm, at which `solve` stops.
    static constexpr double tolerance = 1e-4;

    struct Level {
        MacGrid grid;
        FaceFields openness;
        Field inverseDiagonal;  ///< Zero in a cell that is closed on every side.
        Field rightSide, correction, working;
    };

    explicit Multigrid(const MacGrid& grid);

    void setWalls(const BlockedFaces& blocked);
    const Level& finest() const { return levels_.front(); }
    /// Where to put b. `solve` leaves its residual there.
    Field& rightSide() { return levels_.front().rightSide; }
    /// Solves -∇²p = b in cell units, with no flux through closed faces. Returns the number of iterations.
    int solve(Field& pressure);

private:
    std::vector<Level> levels_;
    Field direction_;
};

}  // namespace kinetake::smoke
