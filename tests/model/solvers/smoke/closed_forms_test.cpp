#include <gtest/gtest.h>

#include <functional>

#include "model/core/random.h"
#include "model/frame/coarse_cells.h"
#include "model/geometry/shapes.h"
#include "model/solvers/smoke/forces.h"
#include "model/solvers/smoke/outputs.h"
#include "model/solvers/smoke/projection.h"
#include "model/solvers/smoke/velocity_advection.h"
#include "tests/support/instruction_sets.h"

// The kernels against flows that are known exactly, in the unit square or cube.

namespace kinetake::smoke {
namespace {

constexpr double pi = std::numbers::pi;
using Flowing = const std::function<Vec3(Vec3)>&;

Scratch scratchFor(const MacGrid& grid) {
    return {grid.field(), grid.field(), grid.field(), grid.field()};
}

FaceFields sampled(const MacGrid& grid, Flowing flow) {
    FaceFields velocity = grid.faceFields();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        grid.freeFaces(axis).forEach([&](Cell face) {
            velocity[axis][grid.index(face)] =
                static_cast<float>(flow(faceCentre(face, axis) / grid.cells.x)[axis]);
        });
    }
    fillVelocityGhosts(grid, velocity, {});
    return velocity;
}

/// The root mean square of the difference, over that of the exact velocity.
double relativeError(const MacGrid& grid, const FaceFields& velocity, const FaceFields& exact) {
    double error = 0, size = 0;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        grid.freeFaces(axis).forEach([&](Cell face) {
            const double wanted = exact[axis][grid.index(face)];
            error += std::pow(velocity[axis][grid.index(face)] - wanted, 2);
            size += wanted * wanted;
        });
    }
    return std::sqrt(error / size);
}

/// Taylor and Green's vortex, a steady solution of Euler's equations with a top speed of 1.
Vec3 steadyVortex(Vec3 p) {
    return {std::sin(pi * p.x) * std::cos(pi * p.y), -std::cos(pi * p.x) * std::sin(pi * p.y), 0};
}

/// The gradient of cos(πx)·cos(2πy)·cos(3πz) / π, which is tangent to the walls.
Vec3 pureGradient(Vec3 p) {
    const double x = pi * p.x, y = 2 * pi * p.y, z = 3 * pi * p.z;
    return {-std::sin(x) * std::cos(y) * std::cos(z), -2 * std::cos(x) * std::sin(y) * std::cos(z),
            -3 * std::cos(x) * std::cos(y) * std::sin(z)};
}

/// Checks the order between each resolution and its double, and records the figures that the manual gives.
void expectOrder(int coarsest, double least, FunctionRef<double(int)> errorAt) {
    double last = 0;
    for (int cells = coarsest; cells <= 4 * coarsest; cells *= 2) {
        const double error = errorAt(cells);
        testing::Test::RecordProperty("error_" + std::to_string(cells), testing::PrintToString(error));
        if (last > 0) {
            EXPECT_GT(std::log2(last / error), least) << cells << " cells: " << last << " to " << error;
        }
        last = error;
    }
    EXPECT_GT(last, 0);
}

double vortexErrorAfterOneSecond(int cells, int steps) {
    const MacGrid grid({cells, cells, 2}, false);
    FaceFields velocity = sampled(grid, steadyVortex), next = grid.faceFields();
    Scratch scratch = scratchFor(grid);
    PressureProjection projection(grid);
    for (int step = 0; step < steps; ++step) {
        advectVelocity(grid, velocity, {1.0 * cells / steps}, scratch, next);
        velocity.swap(next);
        fillVelocityGhosts(grid, velocity, {});
        projection.project(velocity, {}, scratch[0]);
        fillVelocityGhosts(grid, velocity, {});
    }
    return relativeError(grid, velocity, sampled(grid, steadyVortex));
}

TEST(SmokeProjection, RemovesAGradientToSecondOrder) {
    expectOrder(16, 1.95, [](int cells) {
        const MacGrid grid({cells, cells, cells}, false);
        FaceFields velocity = sampled(grid, [](Vec3 p) { return steadyVortex(p) + pureGradient(p); });
        Field scratch = grid.field();
        PressureProjection(grid).project(velocity, {}, scratch);
        return relativeError(grid, velocity, sampled(grid, steadyVortex));
    });
}

FaceFields noiseIn(const MacGrid& grid, std::uint64_t seed) {
    std::uint64_t counter = 0;
    return sampled(grid, [&](Vec3) { return Random(seed).direction(counter++); });
}

TEST(SmokeProjection, LeavesNoDivergenceInBoxesOfAnyProportions) {
    for (std::uint64_t seed = 0; seed < 24; ++seed) {
        const auto side = [&](std::uint64_t k) { return 1 + static_cast<int>(Random(seed).bits(k) % 23); };
        const MacGrid grid({side(0), side(1), side(2)}, seed % 2 == 1);
        SCOPED_TRACE(testing::Message() << "seed " << seed);
        Field scratch = grid.field();
        PressureProjection projection(grid);
        FaceFields velocity = noiseIn(grid, seed);
        EXPECT_GT(projection.measure(velocity).largestDivergence, 0.5);
        projection.project(velocity, {}, scratch);
        EXPECT_LT(projection.measure(velocity).largestDivergence, 2e-5);

        // A tenth of all faces, blocked at random, makes a maze with pockets.
        BlockedFaces blocked;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            grid.freeFaces(axis).forEach([&](Cell face) {
                const auto index = static_cast<std::uint32_t>(grid.index(face));
                if (Random(seed).stream(axis).uniform(index) < 0.1) blocked[axis].push_back({index, 0});
            });
        }
        projection.setWalls(blocked);
        velocity = noiseIn(grid, seed);
        projection.project(velocity, blocked, scratch);
        EXPECT_LT(projection.measure(velocity).largestDivergence, 2e-3);
    }
}

TEST(SmokeProjection, SolvesLongBoxesOnEveryInstructionSetWhateverTheScratchHolds) {
    test::onEveryInstructionSet([] {
        for (const Cell cells : {Cell{256, 3, 4}, Cell{2, 255, 5}, Cell{1, 6, 256}, Cell{7, 9, 51}}) {
            for (const bool open : {false, true}) {
                const MacGrid grid(cells, open);
                Field scratch(grid.fieldSize(), std::numeric_limits<float>::quiet_NaN());
                PressureProjection projection(grid);
                for (const std::uint64_t seed : {1, 2}) {
                    FaceFields velocity = noiseIn(grid, seed);
                    projection.project(velocity, {}, scratch);
                    const FlowDiagnostics flow = projection.measure(velocity);
                    EXPECT_TRUE(std::isfinite(flow.squaredSpeeds));
                    EXPECT_LT(flow.largestDivergence, 2e-5) << cells.x << ' ' << open;
                }
            }
        }
    });
}

TEST(SmokeOutputs, TheCoarseVelocityIsTheAirsAtItsSamples) {
    for (const Cell cells : {Cell{5, 1, 8}, Cell{40, 9, 30}, Cell{13, 64, 20}}) {
        const Domain domain{{cells, true}, {-1, 2, 3}, 0.1};
        const FaceFields velocity = noiseIn(domain, 1);
        const Attribute shown = coarseVelocityAttribute(domain, velocity);
        const CoarseCells coarse(gridOf(domain));
        ASSERT_EQ(shown.elementCount(), coarse.count());
        for (std::size_t k = 0; k < coarse.count(); ++k) {
            const Vec3 exact = sampleVelocity(domain, velocity, domain.toCells().point(coarse.position(k)));
            ASSERT_LT(length(shown.vector(k) - exact), 0.02) << k;
        }
    }
}

/// In potential flow, the air at a distance r from a sphere of speed U has U·(R/r)³ ahead of it, and half of
/// that, backward, beside it.
TEST(SmokeProjection, AMovingSphereMakesADipole) {
    constexpr int cells = 64;
    constexpr double radius = 8;
    const MacGrid grid({cells, cells, cells}, false);
    const Vec3 centre{cells / 2.0, cells / 2.0, cells / 2.0};
    BlockedFaces blocked;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        grid.freeFaces(axis).forEach([&](Cell face) {
            if (length(faceCentre(face, axis) - centre) >= radius) return;
            blocked[axis].push_back({static_cast<std::uint32_t>(grid.index(face)), axis == 0 ? 1.0F : 0.0F});
        });
    }
    PressureProjection projection(grid);
    projection.setWalls(blocked);
    FaceFields velocity = grid.faceFields();
    Field scratch = grid.field();
    const int iterations = projection.project(velocity, blocked, scratch);
    RecordProperty("iterations", iterations);
    EXPECT_LE(iterations, 8);
    const double ahead = sampleVelocity(grid, velocity, centre + Vec3{1.5 * radius, 0, 0}).x;
    const double beside = sampleVelocity(grid, velocity, centre + Vec3{0, 1.5 * radius, 0}).x;
    // The walls send back an even stream, which this difference leaves out.
    const double exact = 1.5 / (1.5 * 1.5 * 1.5);
    RecordProperty("error", testing::PrintToString((ahead - beside) / exact - 1));
    EXPECT_NEAR(ahead - beside, exact, 0.06 * exact);
}

TEST(SmokeAdvection, TheTaylorGreenVortexIsSecondOrderInSpace) {
    expectOrder(16, 1.8, [](int cells) { return vortexErrorAfterOneSecond(cells, cells * cells / 4); });
}

/// Advecting and projecting in turn loses a little energy in each step.
TEST(SmokeAdvection, TheTaylorGreenVortexIsFirstOrderInTime) {
    expectOrder(16, 0.9, [](int cells) { return vortexErrorAfterOneSecond(cells, 4 * cells); });
}

TEST(SmokeAdvection, SolidBodyRotationIsSecondOrderAndConservesMass) {
    expectOrder(32, 1.7, [](int cells) {
        const MacGrid grid({cells, cells, 1}, true);
        const FaceFields velocity = sampled(grid, [](Vec3 p) {
            return Vec3{0.5 - p.y, p.x - 0.5, 0} * (2 * pi);
        });
        const auto puff = [&](Cell cell) {
            const double distance =
                std::hypot(centreOf(cell).x / cells - 0.68, centreOf(cell).y / cells - 0.5);
            return static_cast<float>(std::pow(std::cos(pi / 2 * std::min(distance / 0.2, 1.0)), 4));
        };
        Density density{grid.field(), grid.box()};
        grid.box().forEach([&](Cell cell) { density.values[grid.index(cell)] = puff(cell); });
        DensityTransport transport(grid);
        transport.decayAndMeasure(density, 1);
        const double mass = density.sum;
        Scratch scratch = scratchFor(grid);
        for (int step = 0; step < cells; ++step)
            transport.advect(density, velocity, {}, {1, pi, step % 2 == 1}, scratch);
        transport.decayAndMeasure(density, 1);
        EXPECT_NEAR(density.sum, mass, 1e-4 * mass);
        EXPECT_GE(std::ranges::min(density.values), 0);
        EXPECT_LE(std::ranges::max(density.values), 1);
        double error = 0;
        grid.box().forEach(
            [&](Cell cell) { error += std::abs(density.values[grid.index(cell)] - puff(cell)); });
        return error / mass;
    });
}

TEST(SmokeForces, DriveSteersTheVelocityDownTheDensityGradient) {
    const Domain domain{MacGrid({12, 12, 12}, true), {}, 1};
    const Transform middle = Transform::from({6, 6, 6}, {});
    const ControlFields controlFields(
        domain, {{std::make_shared<const Voxeliser>(boxMesh({9, 9, 9})), middle, middle}}, 1);
    Density density{domain.field(), domain.box()};
    domain.box().forEach(
        [&](Cell cell) { density.values[domain.index(cell)] = static_cast<float>(20 - cell.x); });
    DensityTransport(domain).decayAndMeasure(density, 1);
    FaceFields velocity = sampled(domain, [](Vec3) { return Vec3{0, 3, 4}; });
    Scratch scratch = scratchFor(domain);
    addSmokeForces(domain, density, {.controlFields = &controlFields, .drive = 0.2}, scratch, velocity);
    EXPECT_LT(length(sampleVelocity(domain, velocity, {6, 6, 6}) - Vec3{0.2 * 5, 0.8 * 3, 0.8 * 4}), 1e-5);
}

/// The sum that defines the attraction, taken literally.
TEST(SmokeForces, AttractionIsTheWeightedSumOfDirectionsToTheBoundary) {
    const Domain domain{MacGrid({32, 32, 32}, false), {}, 1.0 / 32};
    const Transform place = Transform::from({0.5, 0.45, 0.5}, {10, 20, 30});
    const auto bar = std::make_shared<const Voxeliser>(boxMesh({0.4, 0.1, 0.2}));
    const ControlFields controlFields(
        domain, {{.mesh = bar, .before = place, .now = place, .attraction = 8, .reach = 0.25}}, 1);
    const Voxels voxels = bar->voxelise(domain.toCells() * place, domain.box());
    std::vector<Vec3> boundary;
    voxels.box.forEach([&](Cell cell) {
        if (voxels.at(cell) == CellKind::Boundary) boundary.push_back(centreOf(cell));
    });
    std::vector<std::pair<Vec3, Vec3>> sumsAndPulls;
    double peak = 0;
    voxels.box.grown(9).within(domain.box().grown(-1)).forEach([&](Cell cell) {
        const bool sampledCell = cell.z == 16;
        if (voxels.at(cell) != CellKind::Exterior ||
            !(sampledCell || controlFields.distance[domain.index(cell)] < 2))
            return;
        Vec3 sum, pull;
        for (const Vec3& other : boundary)
            sum += normalized(other - centreOf(cell)) * std::max(0.0, 1 - length(other - centreOf(cell)) / 8);
        const float* at = &controlFields.attractionField[domain.index(cell)];
        for (std::size_t axis = 0; axis < 3; ++axis)
            pull[axis] = at[domain.strides[axis]] - at[-domain.strides[axis]];
        sumsAndPulls.emplace_back(sum, pull);
        peak = std::max(peak, length(sum));
    });
    for (const auto& [sum, pull] : sumsAndPulls) EXPECT_LT(length(pull - sum * (8 / peak)), 0.05 * 8);
}

}  // namespace
}  // namespace kinetake::smoke
