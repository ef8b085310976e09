#include "model/solvers/smoke/forces.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/forces.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/grid_loops_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

/// A vector at the centre of each cell.
struct CellVectors {
    float *x, *y, *z;

    HWY_INLINE Real3 load(Packet packet) const { return {packet.load(x), packet.load(y), packet.load(z)}; }
    HWY_INLINE void store(Packet packet, const Real3& values) const {
        packet.store(values.x, x);
        packet.store(values.y, y);
        packet.store(values.z, z);
    }
};

/// The central difference, not divided by its two cells.
HWY_INLINE Real3 centralDifference(const FaceView& faces, Packet packet, const float* field) {
    const auto along = [&](std::ptrdiff_t step)
                           HWY_ATTR { return packet.load(field, step) - packet.load(field, -step); };
    return {along(faces.step[0]), along(faces.step[1]), along(1)};
}

void confineVorticity(const MacGrid& grid, const CellBox& box, const FaceView& velocity,
                      const Density& density, double strength, CellVectors change, Field& magnitudes) {
    float* magnitude = magnitudes.data();
    forEachPacket(grid, box, [=](Packet packet) HWY_ATTR {
        const auto slope = [&](std::size_t of, std::size_t along) HWY_ATTR {
            return (velocity.faceSum(packet, of, velocity.step[along]) -
                    velocity.faceSum(packet, of, -velocity.step[along])) *
                   all(0.25);
        };
        const Real3 curl{slope(2, 1) - slope(1, 2), slope(0, 2) - slope(2, 0), slope(1, 0) - slope(0, 1)};
        change.store(packet, curl);
        packet.store(norm(curl), magnitude);
    });
    grid.extrapolate(magnitudes, box);
    // Cells without smoke are skipped, or a closed box would fill with noise.
    const Real maskScale = all(20 / density.typical()), full = all(strength);
    const float* smoke = density.values.data();
    forEachPacket(grid, box, [=](Packet packet) HWY_ATTR {
        const Real3 curl = change.load(packet), gradient = centralDifference(velocity, packet, magnitude);
        const Real scale =
            full * hn::Min(packet.load(smoke) * maskScale, all(1)) / (norm(gradient) + all(1e-12));
        change.store(packet, {(gradient.y * curl.z - gradient.z * curl.y) * scale,
                              (gradient.z * curl.x - gradient.x * curl.z) * scale,
                              (gradient.x * curl.y - gradient.y * curl.x) * scale});
    });
}

HWY_INLINE Real noiseAt(const StirringNoise& noise, std::size_t component, Cell first) {
    Real sum = all(0);
    for (const auto& waves : noise.waves[component]) {
        sum = hn::MulAdd(hn::Set(tag, waves[0][first.x] * waves[1][first.y]),
                         hn::LoadU(tag, &waves[2][first.z]), sum);
    }
    // A product of waves has rare high peaks, which would blow jets out of the shape. This soft-clips them.
    return sum * all(1.5) / (all(0.4) + hn::Abs(sum));
}

void steerTowardShape(const MacGrid& grid, const CellBox& box, const FaceView& velocity,
                      const Density& density, const SmokeForces& forces, CellVectors change) {
    const float *smoke = density.values.data(), *inside = forces.controlFields->inside.data(),
                *attractionField = forces.controlFields->attractionField.data();
    const StirringNoise* noise = forces.noise;
    // Density counts in units of what would just fill the shape, so any amount of smoke behaves alike.
    const Real perFull = all(static_cast<double>(forces.controlFields->cellCount) / density.sum);
    const Real attraction = all(forces.attracts ? forces.seconds : 0), drive = all(forces.drive);
    const Real stirring = all(forces.stirring * forces.seconds);
    forEachPacket(grid, box, [=](Packet packet) HWY_ATTR {
        const Real amount = hn::Min(packet.load(smoke) * perFull, all(2)), within = packet.load(inside);
        Real3 sum = plusScaled(change.load(packet), centralDifference(velocity, packet, attractionField),
                               attraction * amount * (all(1) - within));

        const Real3 doubled{velocity.faceSum(packet, 0), velocity.faceSum(packet, 1),
                            velocity.faceSum(packet, 2)};
        const Real3 densityGradient = centralDifference(velocity, packet, smoke);
        const Real turn = drive * within * hn::Min(amount * all(20), all(1)) * all(-0.5);
        sum = plusScaled(plusScaled(sum, doubled, turn), densityGradient,
                         turn * norm(doubled) / (norm(densityGradient) + all(1e-12)));

        if (noise) {
            const Real3 push{noiseAt(*noise, 0, packet.first), noiseAt(*noise, 1, packet.first),
                             noiseAt(*noise, 2, packet.first)};
            sum = plusScaled(sum, push, stirring * hn::Min(amount, all(1)));
        }
        change.store(packet, sum);
    });
}

}  // namespace

void modulateShape(const MacGrid& grid, const ControlFields& controlFields, const StirringNoise* noise,
                   double amplitude, float* out) {
    const float* inside = controlFields.inside.data();
    forEachPacket(grid, controlFields.box, [=](Packet packet) HWY_ATTR {
        packet.store(
            packet.load(inside) * hn::MulAdd(noiseAt(*noise, 0, packet.first), all(amplitude), all(1)), out);
    });
}

void applyForces(const MacGrid& grid, const Density& density, const SmokeForces& forces, Scratch& scratch,
                 FaceFields& velocity) {
    const CellBox box = density.box.grown(1).within(grid.box());
    const FaceView faces(grid, velocity);
    const CellVectors change{scratch[0].data(), scratch[1].data(), scratch[2].data()};
    if (forces.confinement > 0) {
        confineVorticity(grid, box, faces, density, forces.confinement * forces.seconds, change, scratch[3]);
    } else {
        for (std::size_t axis = 0; axis < 3; ++axis) grid.fill(scratch[axis], box, 0);
    }
    if (forces.controlFields) steerTowardShape(grid, box, faces, density, forces, change);

    const float* smoke = density.values.data();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::ptrdiff_t step = grid.strides[axis];
        const float* centred = scratch[axis].data();
        float* component = velocity[axis].data();
        const Real lift = all(axis == 1 ? forces.buoyancy * forces.seconds : 0);
        forEachPacket(grid, box.spanning(axis, box.low[axis] + 1, box.high[axis]),
                      [=](Packet packet) HWY_ATTR {
                          const Real sum = hn::MulAdd(packet.load(smoke) + packet.load(smoke, -step), lift,
                                                      packet.load(centred) + packet.load(centred, -step));
                          packet.store(hn::MulAdd(sum, all(0.5), packet.load(component)), component);
                      });
    }
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(applyForces);
HWY_EXPORT(modulateShape);

/// Two sine waves that travel at their own rates, so that the pattern never comes back.
std::vector<float> noiseWave(int cells, int widest, Random draw, double time) {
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

StirringNoise::StirringNoise(const MacGrid& grid, Random random, double time) {
    std::uint64_t stream = 0;
    for (auto& component : waves) {
        for (auto& term : component) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                term[axis] =
                    noiseWave(grid.cells[axis], largestComponent(grid.cells), random.stream(stream++), time);
            }
        }
    }
}

void addSmokeForces(const MacGrid& grid, const Density& density, const SmokeForces& forces, Scratch& scratch,
                    FaceFields& velocity) {
    if (density.typical() > 0) HWY_DYNAMIC_DISPATCH(applyForces)(grid, density, forces, scratch, velocity);
}

void storeModulatedShape(const MacGrid& grid, const ControlFields& controlFields, const StirringNoise& noise,
                         double amplitude, Field& out) {
    grid.fill(out, controlFields.blurredBox.grown(1), 0);
    HWY_DYNAMIC_DISPATCH(modulateShape)(grid, controlFields, &noise, amplitude, out.data());
}

}  // namespace kinetake::smoke
#endif
