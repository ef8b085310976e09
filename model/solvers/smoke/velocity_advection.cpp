#include "model/solvers/smoke/velocity_advection.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/velocity_advection.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

struct Sample {
    Real value, least, most;
};

/// Where each lane of a run lands: at this offset from its own index, and these shares of a cell beyond.
struct alignas(sizeof(float) * lanes) Landing {
    std::array<std::int32_t, lanes> offsets;
    std::array<std::array<float, lanes>, 3> shares;
};

/// Follows the velocity from the faces across `axis`, and interpolates a field of those faces there.
template <std::size_t axis>
class Tracer {
public:
    Tracer(const Lattice& lattice, const FaceFields& velocity, double cellsPerVelocity)
        : velocity_(lattice, velocity),
          scale_(static_cast<float>(cellsPerVelocity)),
          farthest_(lattice.faces(axis).high.as<float>() - Vec3f{shortOfEnd, shortOfEnd, shortOfEnd}) {}

    HWY_INLINE void trace(Run run, Landing& landing) const {
        const Real x = shift<0>(run), y = shift<1>(run), z = shift<2>(run);
        const Real wholeX = hn::Floor(x), wholeY = hn::Floor(y), wholeZ = hn::Floor(z);
        const Real inPlane = hn::MulAdd(wholeY, hn::Set(tag, static_cast<float>(velocity_.step[1])), wholeZ);
        hn::Store(hn::ConvertTo(ints, wholeX) * hn::Set(ints, static_cast<std::int32_t>(velocity_.step[0])) +
                      hn::ConvertTo(ints, inPlane),
                  ints, landing.offsets.data());
        hn::Store(x - wholeX, tag, landing.shares[0].data());
        hn::Store(y - wholeY, tag, landing.shares[1].data());
        hn::Store(z - wholeZ, tag, landing.shares[2].data());
    }

    HWY_INLINE Sample sample(Run run, const Landing& landing, const float* field) const {
        const std::ptrdiff_t stepX = velocity_.step[0], stepY = velocity_.step[1];
        const Real shareX = hn::Load(tag, landing.shares[0].data()),
                   shareY = hn::Load(tag, landing.shares[1].data()),
                   shareZ = hn::Load(tag, landing.shares[2].data());
        const auto interpolate = [&](std::ptrdiff_t offset) HWY_ATTR {
            const auto edge = [&](std::ptrdiff_t at) HWY_ATTR {
                const Real a = run.load(field, offset + at), b = run.load(field, offset + at + 1);
                return Sample{lerp(a, b, shareZ), hn::Min(a, b), hn::Max(a, b)};
            };
            const auto join = [](Sample a, Sample b, Real share) HWY_ATTR {
                return Sample{lerp(a.value, b.value, share), hn::Min(a.least, b.least),
                              hn::Max(a.most, b.most)};
            };
            return join(join(edge(0), edge(stepY), shareY), join(edge(stepX), edge(stepX + stepY), shareY),
                        shareX);
        };

        // In smooth flow the lanes land at one or two offsets, and plain loads for each are faster than
        // gathers.
        const auto offsets = hn::Load(ints, landing.offsets.data());
        Sample result = interpolate(landing.offsets[0]);
        auto waiting = offsets != hn::Set(ints, landing.offsets[0]);
        if (run.remaining < lanes) waiting = hn::And(waiting, hn::FirstN(ints, run.remaining));
        while (!hn::AllFalse(ints, waiting)) {
            const std::int32_t offset = landing.offsets[hn::FindFirstTrue(ints, waiting)];
            const auto served = offsets == hn::Set(ints, offset);
            const auto taken = hn::RebindMask(tag, served);
            const Sample other = interpolate(offset);
            result = {hn::IfThenElse(taken, other.value, result.value),
                      hn::IfThenElse(taken, other.least, result.least),
                      hn::IfThenElse(taken, other.most, result.most)};
            waiting = hn::AndNot(served, waiting);
        }
        return result;
    }

private:
    /// Keeps the high corners of a sample within the first ghosts.
    static constexpr float shortOfEnd = 1.0F / 1024;
    static constexpr hn::RebindToSigned<Tag> ints{};

    /// How many cells the trace goes along one axis.
    template <std::size_t along>
    HWY_INLINE Real shift(Run run) const {
        Real cells;
        if constexpr (along == axis) {
            cells = velocity_.low(run, axis) * hn::Set(tag, scale_);
        } else {
            cells = (velocity_.both(run, along) + velocity_.both(run, along, -velocity_.step[axis])) *
                    hn::Set(tag, scale_ / 4);
        }
        const auto first = static_cast<float>(run.first[along]);
        // Highway's Iota is a scalar loop.
        static constexpr std::array<float, widestVector> laneNumbers{0, 1, 2, 3, 4, 5, 6, 7};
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

/// A row is traced before it is sampled: the two together are too long a chain of instructions for the
/// processor to overlap one run's with the next's. Copies of the arguments can stay in registers.
template <std::size_t axis, class Body>
HWY_INLINE void samplePlanes(const Lattice& lattice, CellBox box, Tracer<axis> tracer, const float* field,
                             Body body) {
    constexpr int runsAtOnce = 16;
    std::array<Landing, runsAtOnce> landings;
    for (int x = box.low.x; x < box.high.x; ++x) {
        for (int y = box.low.y; y < box.high.y; ++y) {
            const std::ptrdiff_t row = lattice.index({x, y, 0});
            const auto runAt = [&](int z) { return Run{row + z, {x, y, z}, box.high.z - z}; };
            for (int first = box.low.z; first < box.high.z; first += runsAtOnce * lanes) {
                const int last = std::min(box.high.z, first + runsAtOnce * lanes);
                for (int z = first, k = 0; z < last; z += lanes, ++k) tracer.trace(runAt(z), landings[k]);
                for (int z = first, k = 0; z < last; z += lanes, ++k)
                    body(runAt(z), tracer.sample(runAt(z), landings[k], field));
            }
        }
    }
}

/// Calls `body(run, sample)` for the faces that air can pass.
template <std::size_t axis, class Body>
void forEachSample(const Lattice& lattice, const Tracer<axis>& tracer, const float* field, const Body& body) {
    const CellBox box = lattice.freeFaces(axis);
    if (box.empty()) return;
    parallelFor(
        box.size().x, planesPerTask(box), [&](std::size_t begin, std::size_t end) HWY_ATTR HWY_FLATTEN {
            const CellBox planes =
                box.spanning(0, box.low.x + static_cast<int>(begin), box.low.x + static_cast<int>(end));
            samplePlanes(lattice, planes, tracer, field, body);
        });
}

template <std::size_t axis>
void advectComponent(const Lattice& lattice, const FaceFields& velocity, const AdvectionStep& step,
                     Scratch& scratch, FunctionRef<void(Field&, std::size_t)> fillGhosts, Field& result) {
    const float* before = velocity[axis].data();
    float *predicted = scratch[0].data(), *least = scratch[1].data(), *most = scratch[2].data(),
          *out = result.data();
    const Tracer<axis> upstream(lattice, velocity, -step.cellsPerVelocity);
    forEachSample(lattice, upstream, before, [=](Run run, Sample sample) HWY_ATTR {
        run.store(sample.value, predicted);
        run.store(sample.least, least);
        run.store(sample.most, most);
    });
    fillGhosts(scratch[0], axis);

    const Tracer<axis> downstream(lattice, velocity, step.cellsPerVelocity);
    const Real damping = all(step.damping);
    forEachSample(lattice, downstream, predicted, [=](Run run, Sample sample) HWY_ATTR {
        const Real error = sample.value - run.load(before);
        const Real corrected = hn::NegMulAdd(error, all(0.5), run.load(predicted));
        const Real value = hn::Clamp(corrected, run.load(least), run.load(most)) * damping;
        run.store(flushToZero(value, 1e-12), out);
    });
}

}  // namespace

void advectComponents(const Lattice& lattice, const FaceFields& velocity, const AdvectionStep& step,
                      Scratch& scratch, FunctionRef<void(Field&, std::size_t)> fillGhosts,
                      FaceFields& result) {
    advectComponent<0>(lattice, velocity, step, scratch, fillGhosts, result[0]);
    advectComponent<1>(lattice, velocity, step, scratch, fillGhosts, result[1]);
    advectComponent<2>(lattice, velocity, step, scratch, fillGhosts, result[2]);
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(advectComponents);

/// `values` is the component along `axis`, and `velocity` says where air enters.
void fillComponentGhosts(const Lattice& lattice, Field& values, std::size_t axis, const FaceFields& velocity,
                         Vec3 wind) {
    const CellBox faces = lattice.faces(axis);
    if (!lattice.open) {
        for (const int wall : {0, lattice.cells[axis]})
            lattice.fill(values, faces.spanning(axis, wall, wall + 1), 0);
    }
    lattice.extend(values, faces);
    if (!lattice.open) return;
    const auto entering = static_cast<float>(wind[axis]);
    const Cell lastCell = lattice.cells - Cell{1, 1, 1};
    for (std::size_t side = 0; side < 3; ++side) {
        const std::ptrdiff_t step = lattice.strides[side];
        faces.spanning(side, 0, 1).forEach([&](Cell face) {
            const float* through = &velocity[side][lattice.index(componentMin(face, lastCell))];
            float* low = &values[lattice.index(face)];
            if (through[0] > 0) low[-step] = entering;
            if (through[lattice.cells[side] * step] < 0) low[faces.high[side] * step] = entering;
        });
    }
}

}  // namespace

void fillVelocityGhosts(const Lattice& lattice, FaceFields& velocity, Vec3 wind) {
    for (std::size_t axis = 0; axis < 3; ++axis)
        fillComponentGhosts(lattice, velocity[axis], axis, velocity, wind);
}

void advectVelocity(const Lattice& lattice, const FaceFields& velocity, const AdvectionStep& step,
                    Scratch& scratch, FaceFields& result) {
    const auto fillGhosts = [&](Field& values, std::size_t axis) {
        fillComponentGhosts(lattice, values, axis, velocity, step.wind);
    };
    HWY_DYNAMIC_DISPATCH(advectComponents)(lattice, velocity, step, scratch, fillGhosts, result);
}

}  // namespace kinetake::smoke
#endif
