#include "model/solvers/smoke/velocity_advection.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/velocity_advection.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/grid_loops_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

struct Sample {
    Real value, minimum, maximum;
};

/// Each lane's departure point: at this offset from its own index, and these fractions of a cell beyond.
struct alignas(sizeof(float) * lanes) Departure {
    std::array<std::int32_t, lanes> offsets;
    std::array<std::array<float, lanes>, 3> fractions;
};

/// Traces the velocity from the faces across `axis`, and interpolates a field of those faces there.
template <std::size_t axis>
class Tracer {
public:
    Tracer(const MacGrid& grid, const FaceFields& velocity, double cellsPerVelocity)
        : velocity_(grid, velocity),
          scale_(static_cast<float>(cellsPerVelocity)),
          farthest_(grid.faces(axis).high.as<float>() - Vec3f{shortOfEnd, shortOfEnd, shortOfEnd}) {}

    HWY_INLINE void trace(Packet packet, Departure& departure) const {
        const Real x = displacement<0>(packet), y = displacement<1>(packet), z = displacement<2>(packet);
        const Real wholeX = hn::Floor(x), wholeY = hn::Floor(y), wholeZ = hn::Floor(z);
        const Real inPlane = hn::MulAdd(wholeY, hn::Set(tag, static_cast<float>(velocity_.step[1])), wholeZ);
        hn::Store(hn::ConvertTo(ints, wholeX) * hn::Set(ints, static_cast<std::int32_t>(velocity_.step[0])) +
                      hn::ConvertTo(ints, inPlane),
                  ints, departure.offsets.data());
        hn::Store(x - wholeX, tag, departure.fractions[0].data());
        hn::Store(y - wholeY, tag, departure.fractions[1].data());
        hn::Store(z - wholeZ, tag, departure.fractions[2].data());
    }

    HWY_INLINE Sample sample(Packet packet, const Departure& departure, const float* field) const {
        const std::ptrdiff_t stepX = velocity_.step[0], stepY = velocity_.step[1];
        const Real fractionX = hn::Load(tag, departure.fractions[0].data()),
                   fractionY = hn::Load(tag, departure.fractions[1].data()),
                   fractionZ = hn::Load(tag, departure.fractions[2].data());
        const auto interpolate = [&](std::ptrdiff_t offset) HWY_ATTR {
            const auto edge = [&](std::ptrdiff_t at) HWY_ATTR {
                const Real a = packet.load(field, offset + at), b = packet.load(field, offset + at + 1);
                return Sample{lerp(a, b, fractionZ), hn::Min(a, b), hn::Max(a, b)};
            };
            const auto join = [](Sample a, Sample b, Real fraction) HWY_ATTR {
                return Sample{lerp(a.value, b.value, fraction), hn::Min(a.minimum, b.minimum),
                              hn::Max(a.maximum, b.maximum)};
            };
            return join(join(edge(0), edge(stepY), fractionY),
                        join(edge(stepX), edge(stepX + stepY), fractionY), fractionX);
        };

        // In smooth flow the lanes have one or two distinct offsets, and plain loads for each are faster than
        // gathers.
        const auto offsets = hn::Load(ints, departure.offsets.data());
        Sample result = interpolate(departure.offsets[0]);
        auto waiting = offsets != hn::Set(ints, departure.offsets[0]);
        if (packet.remaining < lanes) waiting = hn::And(waiting, hn::FirstN(ints, packet.remaining));
        while (!hn::AllFalse(ints, waiting)) {
            const std::int32_t offset = departure.offsets[hn::FindFirstTrue(ints, waiting)];
            const auto served = offsets == hn::Set(ints, offset);
            const auto taken = hn::RebindMask(tag, served);
            const Sample other = interpolate(offset);
            result = {hn::IfThenElse(taken, other.value, result.value),
                      hn::IfThenElse(taken, other.minimum, result.minimum),
                      hn::IfThenElse(taken, other.maximum, result.maximum)};
            waiting = hn::AndNot(served, waiting);
        }
        return result;
    }

private:
    /// Keeps the high corners of a sample within the first ghosts.
    static constexpr float shortOfEnd = 1.0F / 1024;
    static constexpr hn::RebindToSigned<Tag> ints{};

    /// The trace's displacement along one axis, in cells.
    template <std::size_t along>
    HWY_INLINE Real displacement(Packet packet) const {
        Real cells;
        if constexpr (along == axis) {
            cells = velocity_.low(packet, axis) * hn::Set(tag, scale_);
        } else {
            cells =
                (velocity_.faceSum(packet, along) + velocity_.faceSum(packet, along, -velocity_.step[axis])) *
                hn::Set(tag, scale_ / 4);
        }
        const auto first = static_cast<float>(packet.first[along]);
        // Highway's Iota is a scalar loop.
        static constexpr std::array<float, widestVector> laneNumbers{0, 1, 2,  3,  4,  5,  6,  7,
                                                                     8, 9, 10, 11, 12, 13, 14, 15};
        const Real here =
            along == 2 ? hn::Set(tag, first) + hn::LoadU(tag, laneNumbers.data()) : hn::Set(tag, first);
        const Real lowest = all(-1) - here, highest = hn::Set(tag, farthest_[along]) - here;
        // Written so that a NaN, too, stays inside the field.
        return hn::Min(hn::IfThenElse(cells > lowest, cells, lowest), highest);
    }

    FaceView velocity_;
    float scale_;
    Vec3f farthest_;
};

/// A row is traced before it is sampled: together they make too long a dependency chain for the CPU to
/// overlap consecutive packets. Copies of the arguments can stay in registers.
template <std::size_t axis, class Body>
HWY_INLINE void samplePlanes(const MacGrid& grid, CellBox box, Tracer<axis> tracer, const float* field,
                             Body body) {
    constexpr int packetsAtOnce = 16;
    std::array<Departure, packetsAtOnce> departures;
    for (int x = box.low.x; x < box.high.x; ++x) {
        for (int y = box.low.y; y < box.high.y; ++y) {
            const std::ptrdiff_t row = grid.index({x, y, 0});
            const auto packetAt = [&](int z) { return Packet{row + z, {x, y, z}, box.high.z - z}; };
            for (int first = box.low.z; first < box.high.z; first += packetsAtOnce * lanes) {
                const int last = std::min(box.high.z, first + packetsAtOnce * lanes);
                for (int z = first, k = 0; z < last; z += lanes, ++k)
                    tracer.trace(packetAt(z), departures[k]);
                for (int z = first, k = 0; z < last; z += lanes, ++k)
                    body(packetAt(z), tracer.sample(packetAt(z), departures[k], field));
            }
        }
    }
}

/// Calls `body(packet, sample)` for the faces that air can pass.
template <std::size_t axis, class Body>
void forEachSample(const MacGrid& grid, const Tracer<axis>& tracer, const float* field, const Body& body) {
    const CellBox box = grid.freeFaces(axis);
    if (box.empty()) return;
    forEachSlab(box, planesPerTask(box), [&](const CellBox& planes) HWY_ATTR HWY_FLATTEN {
        samplePlanes(grid, planes, tracer, field, body);
    });
}

template <std::size_t axis>
void advectComponent(const MacGrid& grid, const FaceFields& velocity, const AdvectionStep& step,
                     Scratch& scratch, FunctionRef<void(Field&, std::size_t)> fillGhosts, Field& result) {
    const float* before = velocity[axis].data();
    float *predicted = scratch[0].data(), *minimum = scratch[1].data(), *maximum = scratch[2].data(),
          *out = result.data();
    const Tracer<axis> upstream(grid, velocity, -step.cellsPerVelocity);
    forEachSample(grid, upstream, before, [=](Packet packet, Sample sample) HWY_ATTR {
        packet.store(sample.value, predicted);
        packet.store(sample.minimum, minimum);
        packet.store(sample.maximum, maximum);
    });
    fillGhosts(scratch[0], axis);

    const Tracer<axis> downstream(grid, velocity, step.cellsPerVelocity);
    const Real damping = all(step.damping);
    forEachSample(grid, downstream, predicted, [=](Packet packet, Sample sample) HWY_ATTR {
        const Real error = sample.value - packet.load(before);
        const Real corrected = hn::NegMulAdd(error, all(0.5), packet.load(predicted));
        const Real value = hn::Clamp(corrected, packet.load(minimum), packet.load(maximum)) * damping;
        packet.store(flushToZero(value, 1e-12), out);
    });
}

}  // namespace

void advectComponents(const MacGrid& grid, const FaceFields& velocity, const AdvectionStep& step,
                      Scratch& scratch, FunctionRef<void(Field&, std::size_t)> fillGhosts,
                      FaceFields& result) {
    advectComponent<0>(grid, velocity, step, scratch, fillGhosts, result[0]);
    advectComponent<1>(grid, velocity, step, scratch, fillGhosts, result[1]);
    advectComponent<2>(grid, velocity, step, scratch, fillGhosts, result[2]);
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(advectComponents);

/// `values` is the component along `axis`, and `velocity` says where air enters.
void fillComponentGhosts(const MacGrid& grid, Field& values, std::size_t axis, const FaceFields& velocity,
                         Vec3 wind) {
    const CellBox faces = grid.faces(axis);
    if (!grid.open) {
        for (const int wall : {0, grid.cells[axis]})
            grid.fill(values, faces.spanning(axis, wall, wall + 1), 0);
    }
    grid.extrapolate(values, faces);
    if (!grid.open) return;
    const auto entering = static_cast<float>(wind[axis]);
    const Cell lastCell = grid.cells - Cell{1, 1, 1};
    for (std::size_t side = 0; side < 3; ++side) {
        const std::ptrdiff_t step = grid.strides[side];
        faces.spanning(side, 0, 1).forEach([&](Cell face) {
            const float* through = &velocity[side][grid.index(componentMin(face, lastCell))];
            float* low = &values[grid.index(face)];
            if (through[0] > 0) low[-step] = entering;
            if (through[grid.cells[side] * step] < 0) low[faces.high[side] * step] = entering;
        });
    }
}

}  // namespace

void fillVelocityGhosts(const MacGrid& grid, FaceFields& velocity, Vec3 wind) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        fillComponentGhosts(grid, velocity[axis], axis, velocity, wind);
}

void advectVelocity(const MacGrid& grid, const FaceFields& velocity, const AdvectionStep& step,
                    Scratch& scratch, FaceFields& result) {
    const auto fillGhosts = [&](Field& values, std::size_t axis) {
        fillComponentGhosts(grid, values, axis, velocity, step.wind);
    };
    HWY_DYNAMIC_DISPATCH(advectComponents)(grid, velocity, step, scratch, fillGhosts, result);
}

}  // namespace kinetake::smoke
#endif
