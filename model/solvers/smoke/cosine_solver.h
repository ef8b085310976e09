#pragma once

#include <array>
#include <vector>

#include "model/solvers/smoke/lattice.h"

namespace kinetake::smoke {

/// Solves Poisson's equation exactly in a box with no obstacles. Cosines (between closed walls) and sines
/// (between open ones) are the eigenvectors of the difference operator, so three transforms make it diagonal.
/// They are plain matrix products, which suit every size and, up to 256, vector units better than an FFT.
class CosineSolver {
public:
    explicit CosineSolver(const Lattice& lattice);

    /// Replaces b by the p whose differences from its neighbours sum to b. The ghosts stay zero.
    void solve(Field& values, Field& scratch) const;

    struct Basis {
        std::ptrdiff_t stride = 0;  ///< Of the matrices' rows, which are padded with zeros.
        Field byMode, byCell;       ///< Each is the other's transpose and inverse.
        Field eigenvalues;
    };

private:
    Lattice lattice_;
    std::array<Basis, 3> bases_;
};

}  // namespace kinetake::smoke
