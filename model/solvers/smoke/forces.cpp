#include "model/solvers/smoke/forces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/forces.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

/// A vector at the centre of each cell.
struct CellVectors {
    float *x, *y, *z;

    HWY_INLINE Real3 load(Run run) const { return {run.load(x), run.load(y), run.load(z)}; }
    HWY_INLINE void store(Run run, const Real3& values) const {
        run.store(values.x, x);
        run.store(values.y, y);
        run.store(values.z, z);
    }
};

/// Over two cells.
HWY_INLINE Real3 difference(const FaceView& faces, Run run, const float* field) {
    const auto along = [&](std::ptrdiff_t step)
                           HWY_ATTR { return run.load(field, step) - run.load(field, -step); };
    return {along(faces.step[0]), along(faces.step[1]), along(1)};
}

void confineVorticity(const Lattice& lattice, const CellBox& box, const FaceView& velocity,
                      const Density& density, double strength, CellVectors change, Field& magnitudes) {
    float* magnitude = magnitudes.data();
    forEachRun(lattice, box, [=](Run run) HWY_ATTR {
        const auto slope = [&](std::size_t of, std::size_t along) HWY_ATTR {
            return (velocity.both(run, of, velocity.step[along]) -
                    velocity.both(run, of, -velocity.step[along])) *
                   all(0.25);
        };
        const Real3 curl{slope(2, 1) - slope(1, 2), slope(0, 2) - slope(2, 0), slope(1, 0) - slope(0, 1)};
        change.store(run, curl);
        run.store(norm(curl), magnitude);
    });
    lattice.extend(magnitudes, box);
    // Clear air is left alone, or a closed box would fill with noise.
    const Real perFaint = all(20 / density.typical()), full = all(strength);
    const float* smoke = density.values.data();
    forEachRun(lattice, box, [=](Run run) HWY_ATTR {
        const Real3 curl = change.load(run), rise = difference(velocity, run, magnitude);
        const Real scale = full * hn::Min(run.load(smoke) * perFaint, all(1)) / (norm(rise) + all(1e-12));
        change.store(
            run, {(rise.y * curl.z - rise.z * curl.y) * scale, (rise.z * curl.x - rise.x * curl.z) * scale,
                  (rise.x * curl.y - rise.y * curl.x) * scale});
    });
}

HWY_INLINE Real noiseAt(const StirringNoise& noise, std::size_t component, Cell first) {
    Real sum = all(0);
    for (const auto& waves : noise.waves[component]) {
        sum = hn::MulAdd(hn::Set(tag, waves[0][first.x] * waves[1][first.y]),
                         hn::LoadU(tag, &waves[2][first.z]), sum);
    }
    // A product of waves has rare high peaks, which would blow jets out of the shape. This tames them.
    return sum * all(1.5) / (all(0.4) + hn::Abs(sum));
}

void steerTowardShape(const Lattice& lattice, const CellBox& box, const FaceView& velocity,
                      const Density& density, const SmokeForces& forces, CellVectors change) {
    const float *smoke = density.values.data(), *inside = forces.guide->inside.data(),
                *pull = forces.guide->pull.data();
    const StirringNoise* noise = forces.noise;
    // Density counts in units of what would just fill the shape, so any amount of smoke behaves alike.
    const Real perFull = all(static_cast<double>(forces.guide->cellCount) / density.sum);
    const Real attraction = all(forces.attracts ? forces.seconds : 0), drive = all(forces.drive);
    const Real stirring = all(forces.stirring * forces.seconds);
    forEachRun(lattice, box, [=](Run run) HWY_ATTR {
        const Real amount = hn::Min(run.load(smoke) * perFull, all(2)), within = run.load(inside);
        Real3 sum = plusScaled(change.load(run), difference(velocity, run, pull),
                               attraction * amount * (all(1) - within));

        const Real3 doubled{velocity.both(run, 0), velocity.both(run, 1), velocity.both(run, 2)};
        const Real3 thicker = difference(velocity, run, smoke);
        const Real turn = drive * within * hn::Min(amount * all(20), all(1)) * all(-0.5);
        sum = plusScaled(plusScaled(sum, doubled, turn), thicker,
                         turn * norm(doubled) / (norm(thicker) + all(1e-12)));

        if (noise) {
            const Real3 push{noiseAt(*noise, 0, run.first), noiseAt(*noise, 1, run.first),
                             noiseAt(*noise, 2, run.first)};
            sum = plusScaled(sum, push, stirring * hn::Min(amount, all(1)));
        }
        change.store(run, sum);
    });
}

}  // namespace

void marble(const Lattice& lattice, const Guide& guide, const StirringNoise* noise, double share,
            float* out) {
    const float* inside = guide.inside.data();
    forEachRun(lattice, guide.box, [=](Run run) HWY_ATTR {
        run.store(run.load(inside) * hn::MulAdd(noiseAt(*noise, 0, run.first), all(share), all(1)), out);
    });
}

void applyForces(const Lattice& lattice, const Density& density, const SmokeForces& forces, Scratch& scratch,
                 FaceFields& velocity) {
    const CellBox box = density.box.grown(1).within(lattice.box());
    const FaceView faces(lattice, velocity);
    const CellVectors change{scratch[0].data(), scratch[1].data(), scratch[2].data()};
    if (forces.swirl > 0) {
        confineVorticity(lattice, box, faces, density, forces.swirl * forces.seconds, change, scratch[3]);
    } else {
        for (std::size_t axis = 0; axis < 3; ++axis) lattice.fill(scratch[axis], box, 0);
    }
    if (forces.guide) steerTowardShape(lattice, box, faces, density, forces, change);

    const float* smoke = density.values.data();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::ptrdiff_t step = lattice.strides[axis];
        const float* centred = scratch[axis].data();
        float* component = velocity[axis].data();
        const Real lift = all(axis == 1 ? forces.buoyancy * forces.seconds : 0);
        forEachRun(lattice, box.spanning(axis, box.low[axis] + 1, box.high[axis]), [=](Run run) HWY_ATTR {
            const Real sum = hn::MulAdd(run.load(smoke) + run.load(smoke, -step), lift,
                                        run.load(centred) + run.load(centred, -step));
            run.store(hn::MulAdd(sum, all(0.5), run.load(component)), component);
        });
    }
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(applyForces);
HWY_EXPORT(marble);

/// Two sine waves that travel at their own rates, so that the pattern never comes back.
std::vector<float> stirringWave(int cells, int widest, Random draw, double time) {
    // In box widths; and in radians per second, of which three add up in a product.
    constexpr double shortestWave = 0.11, longestWave = 0.26, fastest = 2.2;
    std::vector<float> wave(cells + widestVector);
    for (const std::uint64_t k : {0, 3}) {
        const double wavelength = std::max(draw.uniform(k, shortestWave, longestWave) * widest, 4.0);
        const double phase = draw.uniform(k + 1, 0, 2 * std::numbers::pi) +
                             draw.uniform(k + 2, 0.4, 1) * (k == 0 ? fastest : -fastest) * time;
        for (int cell = 0; cell < cells; ++cell) {
            wave[cell] +=
                static_cast<float>(0.89 * std::sin(2 * std::numbers::pi * (cell + 0.5) / wavelength + phase));
        }
    }
    return wave;
}

}  // namespace

StirringNoise::StirringNoise(const Lattice& lattice, Random random, double time) {
    std::uint64_t stream = 0;
    for (auto& component : waves) {
        for (auto& term : component) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                term[axis] = stirringWave(lattice.cells[axis], largestComponent(lattice.cells),
                                          random.stream(stream++), time);
            }
        }
    }
}

void addSmokeForces(const Lattice& lattice, const Density& density, const SmokeForces& forces,
                    Scratch& scratch, FaceFields& velocity) {
    if (density.typical() > 0) HWY_DYNAMIC_DISPATCH(applyForces)(lattice, density, forces, scratch, velocity);
}

void storeMarbledShape(const Lattice& lattice, const Guide& guide, const StirringNoise& noise, double share,
                       Field& out) {
    lattice.fill(out, guide.blurredBox.grown(1), 0);
    HWY_DYNAMIC_DISPATCH(marble)(lattice, guide, &noise, share, out.data());
}

}  // namespace kinetake::smoke
#endif
