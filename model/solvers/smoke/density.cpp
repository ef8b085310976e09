#include "model/solvers/smoke/density.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/density.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

/// Half of the monotonised central slope (van Leer 1977), from the differences on both sides of a cell.
HWY_INLINE Real halfSlope(Real before, Real after) {
    const Real central = (before + after) * all(0.25);
    return hn::Max(all(0), hn::Min(hn::Min(before, after), central)) +
           hn::Min(all(0), hn::Max(hn::Max(before, after), central));
}

/// What passes a face in one substep: the part of the upwind cell's sloping profile that reaches it.
HWY_INLINE Real fluxThrough(Real courant, Real low, Real lowSlope, Real high, Real highSlope) {
    const Real stays = all(1) - hn::Abs(courant);
    return courant * hn::IfThenElse(courant > all(0), hn::MulAdd(stays, lowSlope, low),
                                    hn::NegMulAdd(stays, highSlope, high));
}

/// Also drops what rounding has made negative, and what would become a denormal number. A NaN stays.
HWY_INLINE Real withoutDust(Real density) {
    return hn::IfThenZeroElse(density < all(1e-24), density);
}

}  // namespace

void storeCourantNumbers(const Lattice& lattice, const CellBox& faces, std::ptrdiff_t step,
                         const float* velocity, double scale, const float* distance, double driftSpeed,
                         float* out) {
    const Real factor = all(scale), drift = all(driftSpeed);
    forEachRun(lattice, faces, [=](Run run) HWY_ATTR {
        Real speed = run.load(velocity);
        if (distance) speed = hn::MulAdd(run.load(distance, -step) - run.load(distance), drift, speed);
        run.store(speed * factor, out);
    });
}

void sweep(const Lattice& lattice, const CellBox& box, std::ptrdiff_t step, const float* courant,
           const float* in, float* out) {
    forEachRun(lattice, box, [=](Run run) HWY_ATTR {
        const Real low = run.load(in, -step), here = run.load(in), high = run.load(in, step);
        const Real lowSlope = halfSlope(low - run.load(in, -2 * step), here - low);
        const Real slope = halfSlope(here - low, high - here);
        const Real highSlope = halfSlope(high - here, run.load(in, 2 * step) - high);
        const Real entering = fluxThrough(run.load(courant), low, lowSlope, here, slope);
        const Real leaving = fluxThrough(run.load(courant, step), here, slope, high, highSlope);
        run.store(withoutDust(here + (entering - leaving)), out);
    });
}

void storeGatheringRates(const Lattice& lattice, const CellBox& faces, std::ptrdiff_t step,
                         const float* blurred, double rate, float* out) {
    const Real factor = all(rate);
    forEachRun(lattice, faces, [=](Run run) HWY_ATTR {
        run.store(hn::Min(run.load(blurred, -step), run.load(blurred)) * factor, out);
    });
}

/// `full` is the density at which all the smoke would just fill the shape.
void gatherOnce(const Lattice& lattice, const CellBox& box, const Scratch& rates, const float* shape,
                const float* blurred, double full, const float* in, float* out) {
    const Real wanted = all(full), perFull = all(1 / full);
    const std::array<const float*, 3> rate{rates[0].data(), rates[1].data(), rates[2].data()};
    const std::array<std::ptrdiff_t, 3> steps{lattice.strides.x, lattice.strides.y, 1};
    forEachRun(lattice, box, [=](Run run) HWY_ATTR {
        if (hn::AllTrue(tag, run.load(blurred) == all(0))) return run.store(run.load(in), out);
        const Real here = run.load(in), excess = hn::NegMulAdd(run.load(shape), wanted, here);
        const auto outflowTo = [&](std::ptrdiff_t offset, Real faceRate) HWY_ATTR {
            const Real there = run.load(in, offset);
            const Real difference = excess - hn::NegMulAdd(run.load(shape, offset), wanted, there);
            const Real giver = hn::IfThenElse(difference > all(0), here, there);
            const Real flux = hn::Abs(difference) * faceRate * hn::Min(giver * perFull, all(1));
            // A cell has six faces to give through.
            return hn::CopySignToAbs(hn::Min(flux, giver * all(1 / 6.1)), difference);
        };
        Real outflow = all(0);
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            outflow = outflow + (outflowTo(-steps[axis], run.load(rate[axis])) +
                                 outflowTo(steps[axis], run.load(rate[axis], steps[axis])));
        }
        run.store(withoutDust(here - outflow), out);
    });
}

/// Returns all but the values.
Density scaleAndMeasure(const Lattice& lattice, const CellBox& box, double kept, double faintest,
                        float* values) {
    const Real factor = all(kept), floor = all(faintest);
    const auto measurePlane = [&](std::size_t begin, std::size_t end) HWY_ATTR {
        Density found;
        Real sum = all(0), squares = all(0);
        forEachRunInPlanes(lattice, box, begin, end, [&, factor, floor, values](Run run) HWY_ATTR {
            const Real scaled = run.load(values) * factor;
            const Real value = run.inside(hn::IfThenZeroElse(scaled < floor, scaled));
            run.store(value, values);
            if (hn::AllTrue(tag, value == all(0))) return;
            found.box = found.box.joined({run.first, run.first + Cell{1, 1, std::min(lanes, run.remaining)}});
            sum = sum + value;
            squares = hn::MulAdd(value, value, squares);
        });
        found.sum = reduceSum(sum);
        found.sumOfSquares = reduceSum(squares);
        return found;
    };
    return parallelReduce(box.size().x, 1, Density{}, measurePlane, [](const Density& a, const Density& b) {
        return Density{{}, a.box.joined(b.box), a.sum + b.sum, a.sumOfSquares + b.sumOfSquares};
    });
}

ShapeMatch measureMatch(const Lattice& lattice, const Density& density, const Guide& guide) {
    const float *values = density.values.data(), *inside = guide.inside.data();
    const CellBox box = density.box.within(guide.box);
    const auto cells = static_cast<double>(guide.cellCount);
    const double held =
        sumOverRuns(lattice, box, [=](Run run) HWY_ATTR { return run.load(values) * run.load(inside); });
    const Real enough = all(held / cells / 10);
    const double covered = sumOverRuns(lattice, box, [=](Run run) HWY_ATTR {
        return hn::IfThenElseZero(run.load(values) > enough, run.load(inside));
    });
    return {std::min(1.0, held / density.sum), covered / cells};
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(storeCourantNumbers);
HWY_EXPORT(sweep);
HWY_EXPORT(storeGatheringRates);
HWY_EXPORT(gatherOnce);
HWY_EXPORT(scaleAndMeasure);
HWY_EXPORT(measureMatch);

CellBox facesOf(const CellBox& box, std::size_t axis) {
    return box.spanning(axis, box.low[axis], box.high[axis] + 1);
}

}  // namespace

void DensityTransport::advect(Density& density, const FaceFields& velocity, const BlockedFaces& blocked,
                              const TransportStep& step, Scratch& scratch) {
    // No cell may lose more than it holds in one sweep, and a drift can leave it on both sides.
    const double cells = (step.largestOutflow + 2 * step.driftSpeed) * step.cellsPerVelocity / 0.98;
    if (density.box.empty() || !(cells > 0)) return;
    // Smoke that would cross the box several times in one step is slowed, so that the step ends.
    const double mostSubsteps = 2.0 * largestComponent(lattice_.cells);
    const int substeps = static_cast<int>(std::min(std::ceil(cells), mostSubsteps));
    const double scale = step.cellsPerVelocity / std::max<double>(substeps, cells);

    const CellBox reached = density.box.grown(substeps).within(lattice_.box());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        HWY_DYNAMIC_DISPATCH(storeCourantNumbers)
        (lattice_, facesOf(reached, axis), lattice_.strides[axis], velocity[axis].data(), scale,
         step.distance ? step.distance->data() : nullptr, step.driftSpeed, scratch[axis].data());
        zeroAt(blocked[axis], scratch[axis]);
    }
    for (int substep = 0; substep < substeps; ++substep) {
        density.box = density.box.grown(1).within(lattice_.box());
        for (std::size_t k = 0; k < 3; ++k) {
            const std::size_t axis = step.reversed == (substep % 2 == 0) ? 2 - k : k;
            HWY_DYNAMIC_DISPATCH(sweep)
            (lattice_, density.box, lattice_.strides[axis], scratch[axis].data(), density.values.data(),
             spare_.data());
            density.values.swap(spare_);
        }
    }
    lattice_.fill(spare_, reached, 0);
}

void DensityTransport::gather(Density& density, const Guide& guide, const Field& shape,
                              const BlockedFaces& blocked, double spread, Scratch& scratch) {
    constexpr double stableSpread = 0.15;
    const int pairs = static_cast<int>(std::ceil(spread / (2 * stableSpread)));
    const CellBox box = density.box.grown(2 * pairs).within(guide.blurredBox);
    if (box.empty() || !(density.sum > 0)) return;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        HWY_DYNAMIC_DISPATCH(storeGatheringRates)
        (lattice_, facesOf(box, axis), lattice_.strides[axis], guide.blurred.data(), spread / (2 * pairs),
         scratch[axis].data());
        zeroAt(blocked[axis], scratch[axis]);
    }
    // Nothing passes the box's sides, and after each pair of substeps the smoke is back in its own field.
    const double full = density.sum / static_cast<double>(guide.cellCount);
    for (int substep = 0; substep < 2 * pairs; ++substep) {
        HWY_DYNAMIC_DISPATCH(gatherOnce)
        (lattice_, box, scratch, shape.data(), guide.blurred.data(), full, density.values.data(),
         spare_.data());
        density.values.swap(spare_);
    }
    lattice_.fill(spare_, box, 0);
    density.box = density.box.joined(box);
}

void DensityTransport::settle(Density& density, double kept) const {
    if (density.box.empty()) return;
    // At worst a ten-millionth of the smoke is dropped in a step.
    const double faintest =
        std::max(1e-7 * kept * density.sum / static_cast<double>(lattice_.box().count()), 1e-15);
    Density measured =
        HWY_DYNAMIC_DISPATCH(scaleAndMeasure)(lattice_, density.box, kept, faintest, density.values.data());
    measured.values = std::move(density.values);
    density = std::move(measured);
}

ShapeMatch matchOf(const Lattice& lattice, const Density& density, const Guide& guide) {
    return density.sum > 0 ? HWY_DYNAMIC_DISPATCH(measureMatch)(lattice, density, guide) : ShapeMatch{};
}

}  // namespace kinetake::smoke
#endif
