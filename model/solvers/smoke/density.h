#pragma once

#include "model/solvers/smoke/blocked_faces.h"
#include "model/solvers/smoke/guide.h"

namespace kinetake::smoke {

struct Density {
    Field values;
    CellBox box;  ///< Every value outside it is zero, and no work is done there.
    double sum = 0;
    double sumOfSquares = 0;

    /// The density of the cell that an average bit of smoke is in.
    double typical() const { return sum > 0 ? sumOfSquares / sum : 0; }
};

struct TransportStep {
    double cellsPerVelocity;  ///< The step's seconds over the cell size.
    double largestOutflow;    ///< Of the velocity, as in FlowMeasures.
    bool reversed = false;    ///< Alternating the order of the axes makes their splitting of second order.
    /// The smoke also drifts down this distance field, at `driftSpeed`.
    const Field* distance = nullptr;
    double driftSpeed = 0;
};

/// Moves smoke only as fluxes between neighbouring cells, and never through a blocked face. So its mass is
/// kept to rounding, and it never turns negative.
class DensityTransport {
public:
    explicit DensityTransport(const Lattice& lattice) : lattice_(lattice), spare_(lattice.field()) {}

    /// A flux-limited upwind scheme of second order, one axis at a time, in as many substeps as keep it
    /// stable.
    void advect(Density& density, const FaceFields& velocity, const BlockedFaces& blocked,
                const TransportStep& step, Scratch& scratch);
    /// Diffuses the difference between the smoke and the shape (Fattal and Lischinski 2004).
    /// `spread` is the diffusion coefficient times the step's seconds, in cells². `shape` may be the last
    /// scratch field.
    void gather(Density& density, const Guide& guide, const Field& shape, const BlockedFaces& blocked,
                double spread, Scratch& scratch);
    /// Multiplies the smoke by `kept`, drops traces too faint to matter, and finds its box and sums anew.
    void settle(Density& density, double kept) const;

private:
    Lattice lattice_;
    Field spare_;  ///< All zeros between calls.
};

struct ShapeMatch {
    double inside = 0;   ///< The share of the smoke that is in the shape.
    double covered = 0;  ///< The share of the shape's cells with more than a tenth of its mean density.
};

ShapeMatch matchOf(const Lattice& lattice, const Density& density, const Guide& guide);

}  // namespace kinetake::smoke
