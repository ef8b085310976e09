#pragma once

#include <array>

#include "model/solvers/smoke/mac_grid.h"

namespace kinetake::smoke {

/// A direct Poisson solver for a box with no obstacles. Cosines (Neumann walls) and sines (open, Dirichlet
/// walls) are the eigenvectors of the discrete Laplacian, so a DCT or DST along y and z leaves one
/// tridiagonal system along x for each mode. The transforms are matrix products, which suit any size, and
/// even–odd folding halves their cost.
class FastPoissonSolver {
public:
    explicit FastPoissonSolver(const MacGrid& grid);

    /// Replaces b by the p that solves -∇²p = b, in cell units. The ghost cells stay zero.
    void solve(Field& values, Field& scratch) const;

    /// The even or the odd eigenvectors along one axis, over the first half of its cells.
    struct Basis {
        int count = 0;
        int stride = 0;  ///< Of the matrices' rows, which are padded with zeros.
        Field forward, inverse;
        Field eigenvalues;
    };
    using Bases = std::array<Basis, 2>;

private:
    MacGrid grid_;
    Bases alongY_, alongZ_;
};

}  // namespace kinetake::smoke
