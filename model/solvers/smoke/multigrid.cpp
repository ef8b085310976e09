#include "model/solvers/smoke/multigrid.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/multigrid.cpp"
#include <hwy/foreach_target.h>

#include <span>

#include "model/solvers/smoke/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

using Level = Multigrid::Level;

/// Two Jacobi sweeps with these weights make the Chebyshev polynomial that best damps the eigenvalues from
/// 1/3 to 2, which are those that a coarser level can't see. Unlike Gauss–Seidel they need no order.
constexpr double firstWeight = 1.7319, secondWeight = 0.5695;

HWY_INLINE Real laplacian(const FaceView& openness, Run run, const float* values) {
    const Real centre = run.load(values);
    const auto along = [&](std::size_t axis) HWY_ATTR {
        const std::ptrdiff_t step = openness.step[axis];
        return hn::MulAdd(openness.low(run, axis), centre - run.load(values, -step),
                          openness.high(run, axis) * (centre - run.load(values, step)));
    };
    return along(0) + along(1) + along(2);
}

/// One Jacobi sweep. It returns the product of its result with the right side.
double relax(const Level& level, double weight, const Field& from, Field& to) {
    const FaceView openness(level.lattice, level.openness);
    const float *b = level.rightSide.data(), *inverse = level.inverseDiagonal.data(), *in = from.data();
    float* out = to.data();
    return sumOverRuns(level.lattice, level.lattice.box(), [=](Run run) HWY_ATTR {
        const Real residual = run.load(b) - laplacian(openness, run, in);
        const Real value = hn::MulAdd(residual, run.load(inverse) * all(weight), run.load(in));
        run.store(value, out);
        return value * run.load(b);
    });
}

void restrictResidual(Level& fine, Level& coarse) {
    const FaceView openness(fine.lattice, fine.openness);
    const float *b = fine.rightSide.data(), *correction = fine.correction.data();
    float* residual = fine.working.data();
    forEachRun(fine.lattice, fine.lattice.box(), [=](Run run) HWY_ATTR {
        run.store(run.load(b) - laplacian(openness, run, correction), residual);
    });
    const std::ptrdiff_t stepX = fine.lattice.strides.x, stepY = fine.lattice.strides.y;
    const int count = coarse.lattice.cells.z;
    coarse.lattice.forEachRow(coarse.lattice.box(), [&](std::ptrdiff_t row, Cell first) HWY_ATTR {
        const float* HWY_RESTRICT from = residual + fine.lattice.index(first * 2);
        float* HWY_RESTRICT to = &coarse.rightSide[row];
        const auto square = [&](int z) HWY_ATTR {
            return (from[z] + from[z + stepY]) + (from[z + stepX] + from[z + stepX + stepY]);
        };
        for (int z = 0; z < count; ++z) to[z] = square(2 * z) + square(2 * z + 1);
    });
}

void addCoarseCorrection(const Level& coarse, Level& fine) {
    const int count = fine.lattice.cells.z;
    fine.lattice.forEachRow(fine.lattice.box(), [&](std::ptrdiff_t row, Cell first) HWY_ATTR {
        const float* HWY_RESTRICT from = &coarse.correction[coarse.lattice.index(first / 2)];
        float* HWY_RESTRICT to = &fine.correction[row];
        for (int z = 0; z < count / 2; ++z) {
            to[2 * z] += from[z];
            to[2 * z + 1] += from[z];
        }
        if (count % 2 != 0) to[count - 1] += from[count / 2];
    });
}

/// Returns the product of the correction with the right side.
double vCycle(std::span<Level> levels) {
    Level& level = levels.front();
    const float *b = level.rightSide.data(), *inverse = level.inverseDiagonal.data();
    float* guess = level.working.data();
    forEachRun(level.lattice, level.lattice.box(), [=](Run run) HWY_ATTR {
        run.store(run.load(b) * run.load(inverse) * all(firstWeight), guess);
    });
    relax(level, secondWeight, level.working, level.correction);
    if (levels.size() > 1) {
        restrictResidual(level, levels[1]);
        vCycle(levels.subspan(1));
        addCoarseCorrection(levels[1], level);
    }
    relax(level, secondWeight, level.correction, level.working);
    return relax(level, firstWeight, level.working, level.correction);
}

}  // namespace

void invertDiagonal(Level& level) {
    const FaceView openness(level.lattice, level.openness);
    float* inverse = level.inverseDiagonal.data();
    forEachRun(level.lattice, level.lattice.box(), [=](Run run) HWY_ATTR {
        const Real diagonal = openness.both(run, 0) + openness.both(run, 1) + openness.both(run, 2);
        run.store(hn::IfThenElseZero(diagonal > all(0), all(1) / diagonal), inverse);
    });
}

int conjugateGradients(std::span<Level> levels, float* direction, float* pressure) {
    constexpr int mostIterations = 60;
    Level& finest = levels.front();
    const Lattice& lattice = finest.lattice;
    const FaceView openness(lattice, finest.openness);
    const float* correction = finest.correction.data();
    float *residual = finest.rightSide.data(), *product = finest.working.data();
    double remaining = sumOverRuns(lattice, lattice.box(), [=](Run run) HWY_ATTR {
        run.store(all(0), pressure);
        run.store(all(0), direction);
        return run.load(residual) * run.load(residual);
    });
    const double enough = remaining * Multigrid::tolerance * Multigrid::tolerance;
    double lastFit = infinity;
    int iterations = 0;
    for (; iterations < mostIterations && remaining > enough; ++iterations) {
        const double fit = vCycle(levels);
        const Real kept = all(fit / lastFit);
        lastFit = fit;
        forEachRun(lattice, lattice.box(), [=](Run run) HWY_ATTR {
            run.store(hn::MulAdd(run.load(direction), kept, run.load(correction)), direction);
        });
        const double curvature = sumOverRuns(lattice, lattice.box(), [=](Run run) HWY_ATTR {
            const Real value = laplacian(openness, run, direction);
            run.store(value, product);
            return value * run.load(direction);
        });
        if (!(fit > 0 && curvature > 0)) break;
        const Real length = all(fit / curvature);
        remaining = sumOverRuns(lattice, lattice.box(), [=](Run run) HWY_ATTR {
            run.store(hn::MulAdd(run.load(direction), length, run.load(pressure)), pressure);
            const Real value = hn::NegMulAdd(run.load(product), length, run.load(residual));
            run.store(value, residual);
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
    const std::ptrdiff_t first = fine.lattice.strides[(axis + 1) % 3],
                         second = fine.lattice.strides[(axis + 2) % 3];
    const int highWall = fine.lattice.cells[axis];
    coarse.lattice.faces(axis).forEach([&](Cell face) {
        Cell under = face * 2;
        under[axis] = std::min(under[axis], highWall);
        const float* open = &fine.openness[axis][fine.lattice.index(under)];
        const float area = open[0] + open[first] + open[second] + open[first + second];
        // The pressure is zero just outside an open wall on every level, so that distance grows less.
        const bool atWall = under[axis] == 0 || under[axis] == highWall;
        coarse.openness[axis][coarse.lattice.index(face)] = area * (atWall ? 0.6F : 0.5F);
    });
}

}  // namespace

Multigrid::Multigrid(const Lattice& lattice) : direction_(lattice.field()) {
    for (Lattice grid = lattice;; grid = Lattice((grid.cells + Cell{1, 1, 1}) / 2, grid.open)) {
        levels_.push_back({grid, grid.faceFields(), grid.field(), grid.field(), grid.field(), grid.field()});
        if (largestComponent(grid.cells) <= 2) break;
    }
}

void Multigrid::setWalls(const BlockedFaces& blocked) {
    Level& top = levels_.front();
    for (std::size_t axis = 0; axis < 3; ++axis) {
        top.lattice.fill(top.openness[axis], top.lattice.freeFaces(axis), 1);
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
