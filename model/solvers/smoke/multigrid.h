#pragma once

#include <vector>

#include "model/solvers/smoke/blocked_faces.h"

namespace kinetake::smoke {

/// Solves Poisson's equation between obstacles, by conjugate gradients with one multigrid V-cycle as the
/// preconditioner (McAdams, Sifakis and Teran 2010). Coarse levels inherit how open each face is, so that
/// walls with no thickness survive in them.
class Multigrid {
public:
    /// The residual that `solve` leaves, as a share of b, in the 2-norm.
    static constexpr double tolerance = 1e-4;

    struct Level {
        Lattice lattice;
        FaceFields openness;
        Field inverseDiagonal;  ///< Zero in a cell that is closed on every side.
        Field rightSide, correction, working;
    };

    explicit Multigrid(const Lattice& lattice);

    void setWalls(const BlockedFaces& blocked);
    const Level& finest() const { return levels_.front(); }
    /// Where to put b. `solve` leaves its residual there.
    Field& rightSide() { return levels_.front().rightSide; }
    /// Finds the p whose differences across open faces sum to b, and returns the iterations that it took.
    int solve(Field& pressure);

private:
    std::vector<Level> levels_;
    Field direction_;
};

}  // namespace kinetake::smoke
