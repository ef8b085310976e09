#include "model/solvers/smoke/multigrid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/multigrid.cpp"
#include <hwy/foreach_target.h>

#include <span>

#include "model/solvers/smoke/grid_loops_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

using Level = Multigrid::Level;

/// Two Jacobi sweeps with these weights make the Chebyshev polynomial that best damps the eigenvalues from
/// 1/3 to 2, which are those that a coarser level can't see. Unlike Gauss–Seidel they need no order.
constexpr double firstWeight = 1.7319, secondWeight = 0.5695;

HWY_INLINE Real laplacian(const FaceView& openness, Packet packet, const float* values) {
    const Real centre = packet.load(values);
    const auto along = [&](std::size_t axis) HWY_ATTR {
        const std::ptrdiff_t step = openness.step[axis];
        return hn::MulAdd(openness.low(packet, axis), centre - packet.load(values, -step),
                          openness.high(packet, axis) * (centre - packet.load(values, step)));
    };
    return along(0) + along(1) + along(2);
}

/// One weighted Jacobi sweep. Returns the dot product of its result with the right-hand side.
double smooth(const Level& level, double weight, const Field& from, Field& to) {
    const FaceView openness(level.grid, level.openness);
    const float *b = level.rightSide.data(), *inverse = level.inverseDiagonal.data(), *in = from.data();
    float* out = to.data();
    return sumOverPackets(level.grid, level.grid.box(), [=](Packet packet) HWY_ATTR {
        const Real residual = packet.load(b) - laplacian(openness, packet, in);
        const Real value = hn::MulAdd(residual, packet.load(inverse) * all(weight), packet.load(in));
        packet.store(value, out);
        return value * packet.load(b);
    });
}

void restrictResidual(Level& fine, Level& coarse) {
    const FaceView openness(fine.grid, fine.openness);
    const float *b = fine.rightSide.data(), *correction = fine.correction.data();
    float* residual = fine.working.data();
    forEachPacket(fine.grid, fine.grid.box(), [=](Packet packet) HWY_ATTR {
        packet.store(packet.load(b) - laplacian(openness, packet, correction), residual);
    });
    const std::ptrdiff_t stepX = fine.grid.strides.x, stepY = fine.grid.strides.y;
    const int count = coarse.grid.cells.z;
    coarse.grid.forEachRow(coarse.grid.box(), [&](std::ptrdiff_t row, Cell first) HWY_ATTR {
        const float* HWY_RESTRICT from = residual + fine.grid.index(first * 2);
        float* HWY_RESTRICT to = &coarse.rightSide[row];
        const auto square = [&](int z) HWY_ATTR {
            return (from[z] + from[z + stepY]) + (from[z + stepX] + from[z + stepX + stepY]);
        };
        for (int z = 0; z < count; ++z) to[z] = square(2 * z) + square(2 * z + 1);
    });
}

void prolongCorrection(const Level& coarse, Level& fine) {
    const int count = fine.grid.cells.z;
    fine.grid.forEachRow(fine.grid.box(), [&](std::ptrdiff_t row, Cell first) HWY_ATTR {
        const float* HWY_RESTRICT from = &coarse.correction[coarse.grid.index(first / 2)];
        float* HWY_RESTRICT to = &fine.correction[row];
        for (int z = 0; z < count / 2; ++z) {
            to[2 * z] += from[z];
            to[2 * z + 1] += from[z];
        }
        if (count % 2 != 0) to[count - 1] += from[count / 2];
    });
}

/// Returns the dot product of the correction with the right-hand side.
double vCycle(std::span<Level> levels) {
    Level& level = levels.front();
    const float *b = level.rightSide.data(), *inverse = level.inverseDiagonal.data();
    float* guess = level.working.data();
    forEachPacket(level.grid, level.grid.box(), [=](Packet packet) HWY_ATTR {
        packet.store(packet.load(b) * packet.load(inverse) * all(firstWeight), guess);
    });
    smooth(level, secondWeight, level.working, level.correction);
    if (levels.size() > 1) {
        restrictResidual(level, levels[1]);
        vCycle(levels.subspan(1));
        prolongCorrection(levels[1], level);
    }
    smooth(level, secondWeight, level.correction, level.working);
    return smooth(level, firstWeight, level.working, level.correction);
}

}  // namespace

void invertDiagonal(Level& level) {
    const FaceView openness(level.grid, level.openness);
    float* inverse = level.inverseDiagonal.data();
    forEachPacket(level.grid, level.grid.box(), [=](Packet packet) HWY_ATTR {
        const Real diagonal =
            openness.faceSum(packet, 0) + openness.faceSum(packet, 1) + openness.faceSum(packet, 2);
        packet.store(hn::IfThenElseZero(diagonal > all(0), all(1) / diagonal), inverse);
    });
}

int conjugateGradients(std::span<Level> levels, float* direction, float* pressure) {
    constexpr int maxIterations = 60;
    Level& finest = levels.front();
    const MacGrid& grid = finest.grid;
    const FaceView openness(grid, finest.openness);
    const float* correction = finest.correction.data();
    float *residual = finest.rightSide.data(), *product = finest.working.data();
    double squaredResidual = sumOverPackets(grid, grid.box(), [=](Packet packet) HWY_ATTR {
        packet.store(all(0), pressure);
        packet.store(all(0), direction);
        return packet.load(residual) * packet.load(residual);
    });
    const double threshold = squaredResidual * Multigrid::tolerance * Multigrid::tolerance;
    double lastRho = infinity;
    int iterations = 0;
    for (; iterations < maxIterations && squaredResidual > threshold; ++iterations) {
        const double rho = vCycle(levels);
        const Real beta = all(rho / lastRho);
        lastRho = rho;
        forEachPacket(grid, grid.box(), [=](Packet packet) HWY_ATTR {
            packet.store(hn::MulAdd(packet.load(direction), beta, packet.load(correction)), direction);
        });
        const double curvature = sumOverPackets(grid, grid.box(), [=](Packet packet) HWY_ATTR {
            const Real value = laplacian(openness, packet, direction);
            packet.store(value, product);
            return value * packet.load(direction);
        });
        if (!(rho > 0 && curvature > 0)) break;
        const Real alpha = all(rho / curvature);
        squaredResidual = sumOverPackets(grid, grid.box(), [=](Packet packet) HWY_ATTR {
            packet.store(hn::MulAdd(packet.load(direction), alpha, packet.load(pressure)), pressure);
            const Real value = hn::NegMulAdd(packet.load(product), alpha, packet.load(residual));
            packet.store(value, residual);
            return value * value;
        });
    }
    return iterations;
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(invertDiagonal);
HWY_EXPORT(conjugateGradients);

/// A coarse face covers four fine ones, between centres that are twice as far apart.
void coarsenOpenness(const Multigrid::Level& fine, Multigrid::Level& coarse, std::size_t axis) {
    const std::ptrdiff_t first = fine.grid.strides[(axis + 1) % 3],
                         second = fine.grid.strides[(axis + 2) % 3];
    const int highWall = fine.grid.cells[axis];
    coarse.grid.faces(axis).forEach([&](Cell face) {
        Cell under = face * 2;
        under[axis] = std::min(under[axis], highWall);
        const float* open = &fine.openness[axis][fine.grid.index(under)];
        const float area = open[0] + open[first] + open[second] + open[first + second];
        // The pressure is zero just outside an open wall on every level, so that distance grows less.
        const bool atWall = under[axis] == 0 || under[axis] == highWall;
        coarse.openness[axis][coarse.grid.index(face)] = area * (atWall ? 0.6F : 0.5F);
    });
}

}  // namespace

Multigrid::Multigrid(const MacGrid& grid) : direction_(grid.field()) {
    for (MacGrid levelGrid = grid;;
         levelGrid = MacGrid((levelGrid.cells + Cell{1, 1, 1}) / 2, levelGrid.open)) {
        levels_.push_back({levelGrid, levelGrid.faceFields(), levelGrid.field(), levelGrid.field(),
                           levelGrid.field(), levelGrid.field()});
        if (largestComponent(levelGrid.cells) <= 2) break;
    }
}

void Multigrid::setWalls(const BlockedFaces& blocked) {
    Level& top = levels_.front();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        top.grid.fill(top.openness[axis], top.grid.freeFaces(axis), 1);
        zeroAt(blocked[axis], top.openness[axis]);
        for (std::size_t k = 1; k < levels_.size(); ++k) coarsenOpenness(levels_[k - 1], levels_[k], axis);
    }
    for (Level& level : levels_) HWY_DYNAMIC_DISPATCH(invertDiagonal)(level);
}

int Multigrid::solve(Field& pressure) {
    return HWY_DYNAMIC_DISPATCH(conjugateGradients)(levels_, direction_.data(), pressure.data());
}

}  // namespace kinetake::smoke
#endif
