#pragma once

#include "model/solvers/smoke/blocked_faces.h"
#include "model/solvers/smoke/control_fields.h"

namespace kinetake::smoke {

struct Density {
    Field values;
    CellBox box;  ///< The active region: every value outside is zero, and costs no work.
    double sum = 0;
    double sumOfSquares = 0;

    /// The mass-weighted mean density.
    double typical() const { return sum > 0 ? sumOfSquares / sum : 0; }
};

struct TransportStep {
    double cellsPerVelocity;  ///< The step's seconds over the cell size.
    double largestOutflow;    ///< Of the velocity, as in FlowDiagnostics.
    bool reversed = false;    ///< Alternating the order of the axes makes the splitting second order.
    /// The smoke also drifts down the gradient of this distance field, at `driftSpeed`.
    const Field* distance = nullptr;
    double driftSpeed = 0;
};

/// Finite-volume transport: smoke moves only as fluxes between neighbouring cells, and never through a
/// blocked face. So mass is conserved to rounding, and density stays non-negative.
class DensityTransport {
public:
    explicit DensityTransport(const MacGrid& grid) : grid_(grid), backBuffer_(grid.field()) {}

    /// A second-order flux-limited upwind scheme with dimensional splitting, substepped to meet the CFL
    /// condition. Each of the `pigments` goes with the smoke's own flux, in the proportion of the cell that
    /// it leaves, so no new colour arises.
    void advect(Density& density, const FaceFields& velocity, const BlockedFaces& blocked,
                const TransportStep& step, Scratch& scratch, std::span<Density> pigments = {});
    /// Smoke gathering (Fattal and Lischinski 2004): diffuses the difference between the smoke and the shape.
    /// `diffusionNumber` is the diffusion coefficient times the step's seconds, in cells². `shape` may be the
    /// last scratch field.
    void gather(Density& density, const ControlFields& controlFields, const Field& shape,
                const BlockedFaces& blocked, double diffusionNumber, Scratch& scratch);
    /// Multiplies the density by `decayFactor`, zeroes negligible values, and recomputes the active region
    /// and the sums.
    void decayAndMeasure(Density& density, double decayFactor) const;

private:
    MacGrid grid_;
    Field backBuffer_;  ///< All zeros between calls.
};

struct ShapeMatch {
    double inside = 0;   ///< The fraction of the smoke that is in the shape.
    double covered = 0;  ///< The fraction of the shape's cells above a tenth of its mean density.
};

ShapeMatch matchOf(const MacGrid& grid, const Density& density, const ControlFields& controlFields);

}  // namespace kinetake::smoke
