#pragma once

#include <array>

#include "model/solvers/smoke/lattice.h"

namespace kinetake::smoke {

/// Solves Poisson's equation exactly in a box with no obstacles. Cosines (between closed walls) and sines
/// (between open ones) are the eigenvectors of the difference operator, so transforms along y and z leave a
/// tridiagonal system along x for each mode. The transforms are matrix products, which suit every size.
/// Each wave is even or odd about the middle, which halves them.
class CosineSolver {
public:
    explicit CosineSolver(const Lattice& lattice);

    /// Replaces b by a p whose differences from its neighbours sum to b. The ghosts stay zero.
    void solve(Field& values, Field& scratch) const;

    /// The even or the odd waves along one axis, over the first half of its cells.
    struct Family {
        int count = 0;
        int stride = 0;  ///< Of the matrices' rows, which are padded with zeros.
        Field forward, inverse;
        Field eigenvalues;
    };
    using Waves = std::array<Family, 2>;

private:
    Lattice lattice_;
    Waves alongY_, alongZ_;
};

}  // namespace kinetake::smoke
