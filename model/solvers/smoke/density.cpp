#include "model/solvers/smoke/density.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/density.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/grid_loops_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

/// Half of the slope by the monotonised central (MC) limiter of van Leer (1977), from the two one-sided
/// differences.
HWY_INLINE Real halfSlope(Real before, Real after) {
    const Real central = (before + after) * all(0.25);
    return hn::Max(all(0), hn::Min(hn::Min(before, after), central)) +
           hn::Min(all(0), hn::Max(hn::Max(before, after), central));
}

/// The flux through a face in one substep, from the upwind cell's linear reconstruction.
HWY_INLINE Real fluxThrough(Real courant, Real low, Real lowSlope, Real high, Real highSlope) {
    const Real stays = all(1) - hn::Abs(courant);
    return courant * hn::IfThenElse(courant > all(0), hn::MulAdd(stays, lowSlope, low),
                                    hn::NegMulAdd(stays, highSlope, high));
}

/// Through a cell's low face and its high one.
struct Fluxes {
    Real entering, leaving;
};

HWY_INLINE Fluxes fluxesAt(Packet packet, std::ptrdiff_t step, const float* courant, const float* in) {
    const Real low = packet.load(in, -step), here = packet.load(in), high = packet.load(in, step);
    const Real lowSlope = halfSlope(low - packet.load(in, -2 * step), here - low);
    const Real slope = halfSlope(here - low, high - here);
    const Real highSlope = halfSlope(high - here, packet.load(in, 2 * step) - high);
    return {fluxThrough(packet.load(courant), low, lowSlope, here, slope),
            fluxThrough(packet.load(courant, step), here, slope, high, highSlope)};
}

/// Zeroes what rounding has made negative, and what would become subnormal. A NaN stays.
HWY_INLINE Real clampDensity(Real density) {
    return hn::IfThenZeroElse(density < all(1e-24), density);
}

}  // namespace

void storeCourantNumbers(const MacGrid& grid, const CellBox& faces, std::ptrdiff_t step,
                         const float* velocity, double scale, const float* distance, double driftSpeed,
                         float* out) {
    const Real factor = all(scale), drift = all(driftSpeed);
    forEachPacket(grid, faces, [=](Packet packet) HWY_ATTR {
        Real speed = packet.load(velocity);
        if (distance) speed = hn::MulAdd(packet.load(distance, -step) - packet.load(distance), drift, speed);
        packet.store(speed * factor, out);
    });
}

void sweep(const MacGrid& grid, const CellBox& box, std::ptrdiff_t step, const float* courant,
           const float* in, float* out) {
    forEachPacket(grid, box, [=](Packet packet) HWY_ATTR {
        const auto [entering, leaving] = fluxesAt(packet, step, courant, in);
        packet.store(clampDensity(packet.load(in) + (entering - leaving)), out);
    });
}

void sweepPigment(const MacGrid& grid, const CellBox& box, std::ptrdiff_t step, const float* courant,
                  const float* smoke, const float* in, float* out) {
    forEachPacket(grid, box, [=](Packet packet) HWY_ATTR {
        const auto [entering, leaving] = fluxesAt(packet, step, courant, smoke);
        const auto proportion = [&](std::ptrdiff_t offset) HWY_ATTR {
            return hn::Min(packet.load(in, offset) / (packet.load(smoke, offset) + all(1e-30)), all(1));
        };
        const Real own = proportion(0);
        const Real gained = entering * hn::IfThenElse(entering > all(0), proportion(-step), own) -
                            leaving * hn::IfThenElse(leaving > all(0), own, proportion(step));
        packet.store(clampDensity(hn::MulAdd(packet.load(smoke), own, gained)), out);
    });
}

void storeGatheringRates(const MacGrid& grid, const CellBox& faces, std::ptrdiff_t step, const float* blurred,
                         double rate, float* out) {
    const Real factor = all(rate);
    forEachPacket(grid, faces, [=](Packet packet) HWY_ATTR {
        packet.store(hn::Min(packet.load(blurred, -step), packet.load(blurred)) * factor, out);
    });
}

/// `full` is the density at which all the smoke would just fill the shape.
void gatherOnce(const MacGrid& grid, const CellBox& box, const Scratch& rates, const float* shape,
                const float* blurred, double full, const float* in, float* out) {
    const Real wanted = all(full), perFull = all(1 / full);
    const std::array<const float*, 3> rate{rates[0].data(), rates[1].data(), rates[2].data()};
    const std::array<std::ptrdiff_t, 3> steps{grid.strides.x, grid.strides.y, 1};
    forEachPacket(grid, box, [=](Packet packet) HWY_ATTR {
        if (hn::AllTrue(tag, packet.load(blurred) == all(0))) return packet.store(packet.load(in), out);
        const Real here = packet.load(in), excess = hn::NegMulAdd(packet.load(shape), wanted, here);
        const auto outflowTo = [&](std::ptrdiff_t offset, Real faceRate) HWY_ATTR {
            const Real there = packet.load(in, offset);
            const Real difference = excess - hn::NegMulAdd(packet.load(shape, offset), wanted, there);
            const Real donor = hn::IfThenElse(difference > all(0), here, there);
            const Real flux = hn::Abs(difference) * faceRate * hn::Min(donor * perFull, all(1));
            // Six faces together must not empty the cell.
            return hn::CopySignToAbs(hn::Min(flux, donor * all(1 / 6.1)), difference);
        };
        Real outflow = all(0);
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            outflow = outflow + (outflowTo(-steps[axis], packet.load(rate[axis])) +
                                 outflowTo(steps[axis], packet.load(rate[axis], steps[axis])));
        }
        packet.store(clampDensity(here - outflow), out);
    });
}

/// Returns all but the values.
Density scaleAndMeasure(const MacGrid& grid, const CellBox& box, double decayFactor, double threshold,
                        float* values) {
    const Real factor = all(decayFactor), floor = all(threshold);
    const auto measurePlane = [&](std::size_t begin, std::size_t end) HWY_ATTR {
        Density found;
        Real sum = all(0), squares = all(0);
        forEachPacketInPlanes(grid, box, begin, end, [&, factor, floor, values](Packet packet) HWY_ATTR {
            const Real scaled = packet.load(values) * factor;
            const Real value = packet.inside(hn::IfThenZeroElse(scaled < floor, scaled));
            packet.store(value, values);
            if (hn::AllTrue(tag, value == all(0))) return;
            found.box = found.box.joined(
                {packet.first, packet.first + Cell{1, 1, std::min(lanes, packet.remaining)}});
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

ShapeMatch measureMatch(const MacGrid& grid, const Density& density, const ControlFields& controlFields) {
    const float *values = density.values.data(), *inside = controlFields.inside.data();
    const CellBox box = density.box.within(controlFields.box);
    const auto cells = static_cast<double>(controlFields.cellCount);
    const double held = sumOverPackets(
        grid, box, [=](Packet packet) HWY_ATTR { return packet.load(values) * packet.load(inside); });
    const Real enough = all(held / cells / 10);
    const double covered = sumOverPackets(grid, box, [=](Packet packet) HWY_ATTR {
        return hn::IfThenElseZero(packet.load(values) > enough, packet.load(inside));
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
HWY_EXPORT(sweepPigment);
HWY_EXPORT(storeGatheringRates);
HWY_EXPORT(gatherOnce);
HWY_EXPORT(scaleAndMeasure);
HWY_EXPORT(measureMatch);

CellBox facesOf(const CellBox& box, std::size_t axis) {
    return box.spanning(axis, box.low[axis], box.high[axis] + 1);
}

}  // namespace

void DensityTransport::advect(Density& density, const FaceFields& velocity, const BlockedFaces& blocked,
                              const TransportStep& step, Scratch& scratch, std::span<Density> pigments) {
    // The CFL condition: no cell may lose more than it holds in one sweep, and the drift can leave it on both
    // sides.
    const double cells = (step.largestOutflow + 2 * step.driftSpeed) * step.cellsPerVelocity / 0.98;
    if (density.box.empty() || !(cells > 0)) return;
    // Smoke that would cross the box several times in one step is slowed, so that the step ends.
    const double maxSubsteps = 2.0 * largestComponent(grid_.cells);
    const int substeps = static_cast<int>(std::min(std::ceil(cells), maxSubsteps));
    const double scale = step.cellsPerVelocity / std::max<double>(substeps, cells);

    for (const Density& pigment : pigments) density.box = density.box.joined(pigment.box);
    const CellBox reached = density.box.grown(substeps).within(grid_.box());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        HWY_DYNAMIC_DISPATCH(storeCourantNumbers)
        (grid_, facesOf(reached, axis), grid_.strides[axis], velocity[axis].data(), scale,
         step.distance ? step.distance->data() : nullptr, step.driftSpeed, scratch[axis].data());
        zeroAt(blocked[axis], scratch[axis]);
    }
    for (int substep = 0; substep < substeps; ++substep) {
        density.box = density.box.grown(1).within(grid_.box());
        for (std::size_t k = 0; k < 3; ++k) {
            const std::size_t axis = step.reversed == (substep % 2 == 0) ? 2 - k : k;
            for (Density& pigment : pigments) {
                HWY_DYNAMIC_DISPATCH(sweepPigment)
                (grid_, density.box, grid_.strides[axis], scratch[axis].data(), density.values.data(),
                 pigment.values.data(), backBuffer_.data());
                pigment.values.swap(backBuffer_);
                pigment.box = density.box;
            }
            HWY_DYNAMIC_DISPATCH(sweep)
            (grid_, density.box, grid_.strides[axis], scratch[axis].data(), density.values.data(),
             backBuffer_.data());
            density.values.swap(backBuffer_);
        }
    }
    grid_.fill(backBuffer_, reached, 0);
}

void DensityTransport::gather(Density& density, const ControlFields& controlFields, const Field& shape,
                              const BlockedFaces& blocked, double diffusionNumber, Scratch& scratch) {
    constexpr double maxDiffusionNumber = 0.15;
    const int pairs = static_cast<int>(std::ceil(diffusionNumber / (2 * maxDiffusionNumber)));
    const CellBox box = density.box.grown(2 * pairs).within(controlFields.blurredBox);
    if (box.empty() || !(density.sum > 0)) return;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        HWY_DYNAMIC_DISPATCH(storeGatheringRates)
        (grid_, facesOf(box, axis), grid_.strides[axis], controlFields.blurred.data(),
         diffusionNumber / (2 * pairs), scratch[axis].data());
        zeroAt(blocked[axis], scratch[axis]);
    }
    // Nothing passes the box's sides, and after each pair of substeps the smoke is back in its own field.
    const double full = density.sum / static_cast<double>(controlFields.cellCount);
    for (int substep = 0; substep < 2 * pairs; ++substep) {
        HWY_DYNAMIC_DISPATCH(gatherOnce)
        (grid_, box, scratch, shape.data(), controlFields.blurred.data(), full, density.values.data(),
         backBuffer_.data());
        density.values.swap(backBuffer_);
    }
    grid_.fill(backBuffer_, box, 0);
    density.box = density.box.joined(box);
}

void DensityTransport::decayAndMeasure(Density& density, double decayFactor) const {
    if (density.box.empty()) return;
    // At worst a ten-millionth of the smoke is dropped in a step.
    const double threshold =
        std::max(1e-7 * decayFactor * density.sum / static_cast<double>(grid_.box().count()), 1e-15);
    Density measured = HWY_DYNAMIC_DISPATCH(scaleAndMeasure)(grid_, density.box, decayFactor, threshold,
                                                             density.values.data());
    measured.values = std::move(density.values);
    density = std::move(measured);
}

ShapeMatch matchOf(const MacGrid& grid, const Density& density, const ControlFields& controlFields) {
    return density.sum > 0 ? HWY_DYNAMIC_DISPATCH(measureMatch)(grid, density, controlFields) : ShapeMatch{};
}

}  // namespace kinetake::smoke
#endif
