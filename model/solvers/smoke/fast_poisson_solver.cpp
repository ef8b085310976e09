#include "model/solvers/smoke/fast_poisson_solver.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/fast_poisson_solver.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/grid_loops_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {
namespace {

struct Rows {
    const float* values;
    std::ptrdiff_t stride;
};

/// Four rows of a product, one or two vectors wide, summed in registers.
template <int vectors>
HWY_INLINE void multiplyBlock(const std::array<const float*, 4>& left, Rows right, int inner,
                              const std::array<float*, 4>& out, int column) {
    Real sums[4][vectors];
#pragma GCC unroll 8
    for (int k = 0; k < 4 * vectors; ++k) sums[k / vectors][k % vectors] = all(0);
    const float* row = right.values + column;
    for (int i = 0; i < inner; ++i, row += right.stride) {
#pragma GCC unroll 8
        for (int k = 0; k < 4 * vectors; ++k) {
            Real& sum = sums[k / vectors][k % vectors];
            sum = hn::MulAdd(hn::Set(tag, left[k / vectors][i]), hn::LoadU(tag, row + k % vectors * lanes),
                             sum);
        }
    }
#pragma GCC unroll 8
    for (int k = 0; k < 4 * vectors; ++k) {
        hn::StoreU(sums[k / vectors][k % vectors], tag, out[k / vectors] + column + k % vectors * lanes);
    }
}

/// `columns` is a multiple of the widest vector. A last block that is short repeats its last row.
HWY_NOINLINE void multiply(Rows left, Rows right, float* product, std::ptrdiff_t stride, int rows, int inner,
                           int columns) {
    for (int first = 0; first < rows; first += 4) {
        std::array<const float*, 4> from{};
        std::array<float*, 4> to{};
        for (int k = 0; k < 4; ++k) {
            const int row = std::min(first + k, rows - 1);
            from[k] = left.values + row * left.stride;
            to[k] = product + row * stride;
        }
        int column = 0;
        for (; column + 2 * lanes <= columns; column += 2 * lanes)
            multiplyBlock<2>(from, right, inner, to, column);
        if (column < columns) multiplyBlock<1>(from, right, inner, to, column);
    }
}

/// A plane as its parts that are even or odd about its middle, along y and then along z.
struct FoldedPlane {
    explicit FoldedPlane(Cell cells)
        : rows((cells.y + 1) / 2),
          columns((cells.z + 1) / 2),
          stride(paddedCount(columns)),
          values(static_cast<std::size_t>(5) * rows * stride) {}

    float* part(int alongY, int alongZ) {
        return &values[(std::ptrdiff_t{2} * alongY + alongZ) * rows * stride];
    }
    float* scratch() { return part(2, 0); }

    int rows, columns, stride;
    Field values;
};

template <class T>
HWY_INLINE void butterfly(T& a, T& b, T& c, T& d) {
    const T sum = a + b, difference = a - b, otherSum = c + d, otherDifference = c - d;
    a = sum + otherSum, b = difference + otherDifference;
    c = sum - otherSum, d = difference - otherDifference;
}

/// Folds each four mirror-image cells into their four parities, or with `back` unfolds them.
template <bool back>
void fold(const MacGrid& grid, float* plane, FoldedPlane& foldedPlane) {
    const int length = grid.cells.z;
    for (int y = 0; y < foldedPlane.rows; ++y) {
        float *near = plane + y * grid.strides.y, *far = plane + (grid.cells.y - 1 - y) * grid.strides.y;
        const std::ptrdiff_t row = std::ptrdiff_t{y} * foldedPlane.stride;
        const std::array parts{foldedPlane.part(0, 0) + row, foldedPlane.part(0, 1) + row,
                               foldedPlane.part(1, 0) + row, foldedPlane.part(1, 1) + row};
        const auto at = [&](int z, int mirrored) {
            const std::array cells{near + z, near + mirrored, far + z, far + mirrored};
            const std::array folded{parts[0] + z, parts[1] + z, parts[2] + z, parts[3] + z};
            return back ? std::pair{folded, cells} : std::pair{cells, folded};
        };
        int z = 0;
        for (; z + lanes <= length / 2; z += lanes) {
            const auto [from, to] = at(z, length - lanes - z);
            Real a = hn::LoadU(tag, from[0]), b = hn::LoadU(tag, from[1]), c = hn::LoadU(tag, from[2]),
                 d = hn::LoadU(tag, from[3]);
            if constexpr (!back) b = hn::Reverse(tag, b), d = hn::Reverse(tag, d);
            butterfly(a, b, c, d);
            if constexpr (back) b = hn::Reverse(tag, b), d = hn::Reverse(tag, d);
            hn::StoreU(a, tag, to[0]), hn::StoreU(b, tag, to[1]);
            hn::StoreU(c, tag, to[2]), hn::StoreU(d, tag, to[3]);
        }
        for (; z < foldedPlane.columns; ++z) {
            const auto [from, to] = at(z, length - 1 - z);
            float a = *from[0], b = *from[1], c = *from[2], d = *from[3];
            butterfly(a, b, c, d);
            *to[0] = a, *to[1] = b, *to[2] = c, *to[3] = d;
        }
    }
}

using Bases = FastPoissonSolver::Bases;
/// The modes that are even along z take the place of the values, and the odd ones lie in the scratch field.
/// In both, the rows of the modes that are even along y come first.
using Modes = std::array<float*, 2>;

template <bool back>
void transformPlanes(const MacGrid& grid, const Bases& y, const Bases& z, Modes modes) {
    parallelFor(grid.cells.x, planesPerTask(grid.box()), [&](std::size_t begin, std::size_t end) HWY_ATTR {
        FoldedPlane foldedPlane(grid.cells);
        const int rows = foldedPlane.rows, columns = foldedPlane.columns, pitch = foldedPlane.stride;
        const Rows between{foldedPlane.scratch(), pitch};
        for (int x = static_cast<int>(begin); x < static_cast<int>(end); ++x) {
            float* plane = modes[0] + grid.index({x, 0, 0});
            if (!back) fold<false>(grid, plane, foldedPlane);
            for (int k = 0; k < 4; ++k) {
                const FastPoissonSolver::Basis &alongY = y[k / 2], &alongZ = z[k % 2];
                float *part = foldedPlane.part(k / 2, k % 2),
                      *found = modes[k % 2] + grid.index({x, k / 2 * y[0].count, 0});
                if (back) {
                    multiply({alongY.inverse.data(), alongY.stride}, {found, grid.strides.y},
                             foldedPlane.scratch(), pitch, rows, alongY.count, pitch);
                    multiply(between, {alongZ.inverse.data(), pitch}, part, pitch, rows, alongZ.count, pitch);
                } else {
                    multiply({part, pitch}, {alongZ.forward.data(), pitch}, foldedPlane.scratch(), pitch,
                             rows, columns, pitch);
                    multiply({alongY.forward.data(), alongY.stride}, between, found, grid.strides.y,
                             alongY.count, rows, pitch);
                }
            }
            if (back) fold<true>(grid, plane, foldedPlane);
        }
    });
}

/// The Thomas algorithm along x, for one row of modes. Each pivot is carried as its excess over 1, since a
/// low mode's eigenvalue would be rounded away beside the 2 of the diagonal.
void solveAlongX(const MacGrid& grid, float eigenvalueOfRow, const FastPoissonSolver::Basis& z, float* row,
                 Field& working) {
    constexpr double negligible = 1e-24;  // A mode decays along x.
    const std::ptrdiff_t pitch = z.stride, step = grid.strides.x, last = grid.cells.x - 1;
    float *carried = working.data(), *inversePivots = carried + pitch;
    const Real one = all(1), wall = all(grid.open ? 1 : 0);
    for (std::ptrdiff_t x = 0; x <= last; ++x) {
        for (std::ptrdiff_t k = 0; k < pitch; k += lanes) {
            float* mode = row + x * step + k;
            const Real eigenvalue = hn::Set(tag, eigenvalueOfRow) + hn::LoadU(tag, &z.eigenvalues[k]);
            const Real excess = eigenvalue + (x == 0 ? wall : hn::LoadU(tag, carried + k));
            const Real pivot = excess + (x == last ? wall : one);
            // The constant mode of a closed box is the null space, so any value does for it.
            const Real inverse = hn::IfThenElseZero(pivot > all(0), one / pivot);
            const Real before = x == 0 ? all(0) : hn::LoadU(tag, mode - step);
            hn::StoreU(flushToZero((hn::LoadU(tag, mode) + before) * inverse, negligible), tag, mode);
            hn::StoreU(excess * inverse, tag, carried + k);
            hn::StoreU(inverse, tag, inversePivots + x * pitch + k);
        }
    }
    for (std::ptrdiff_t x = last - 1; x >= 0; --x) {
        for (std::ptrdiff_t k = 0; k < pitch; k += lanes) {
            float* mode = row + x * step + k;
            const Real solved = hn::MulAdd(hn::LoadU(tag, inversePivots + x * pitch + k),
                                           hn::LoadU(tag, mode + step), hn::LoadU(tag, mode));
            hn::StoreU(flushToZero(solved, negligible), tag, mode);
        }
    }
}

}  // namespace

void solveByTransforms(const MacGrid& grid, const Bases& y, const Bases& z, Modes modes) {
    const Cell cells = grid.cells;
    transformPlanes<false>(grid, y, z, modes);
    const std::size_t slabsPerTask = planesPerTask({{}, {cells.y, cells.x, cells.z}});
    parallelFor(cells.y, slabsPerTask, [&](std::size_t begin, std::size_t end) HWY_ATTR {
        Field working(static_cast<std::size_t>(cells.x + 1) * z[0].stride);
        for (int row = static_cast<int>(begin); row < static_cast<int>(end); ++row) {
            const float eigenvalue = y[row / y[0].count].eigenvalues[row % y[0].count];
            for (const int parity : {0, 1})
                solveAlongX(grid, eigenvalue, z[parity], modes[parity] + grid.index({0, row, 0}), working);
        }
    });
    transformPlanes<true>(grid, y, z, modes);
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(solveByTransforms);

/// The matrices multiply from the left, or if `transposed` from the right.
FastPoissonSolver::Basis makeBasis(int cells, bool open, int parity, bool transposed) {
    const int half = (cells + 1) / 2, stride = paddedCount(half);
    const Field zeros(static_cast<std::size_t>(half) * stride);
    FastPoissonSolver::Basis basis{(cells + 1 - parity) / 2, stride, zeros, zeros, Field(stride)};
    for (int index = 0; index < basis.count; ++index) {
        const int mode = 2 * index + parity;
        const double angle = std::numbers::pi * (open ? (mode + 1.0) / (cells + 1) : 1.0 * mode / cells);
        const double scale = std::sqrt(open ? 2.0 / (cells + 1) : (mode == 0 ? 1.0 : 2.0) / cells);
        basis.eigenvalues[index] = static_cast<float>(2 - 2 * std::cos(angle));
        // An odd wave is zero in a middle cell, and folding counts that cell twice.
        for (int cell = 0; cell < basis.count; ++cell) {
            const auto wave = static_cast<float>(
                scale * (open ? std::sin(angle * (cell + 1)) : std::cos(angle * (cell + 0.5))));
            const int byMode = index * stride + cell, byCell = cell * stride + index;
            basis.forward[transposed ? byCell : byMode] = 2 * cell + 1 == cells ? wave / 2 : wave;
            basis.inverse[transposed ? byMode : byCell] = wave;
        }
    }
    return basis;
}

}  // namespace

FastPoissonSolver::FastPoissonSolver(const MacGrid& grid) : grid_(grid) {
    for (const int parity : {0, 1}) {
        alongY_[parity] = makeBasis(grid.cells.y, grid.open, parity, false);
        alongZ_[parity] = makeBasis(grid.cells.z, grid.open, parity, true);
    }
}

void FastPoissonSolver::solve(Field& values, Field& scratch) const {
    HWY_DYNAMIC_DISPATCH(solveByTransforms)(grid_, alongY_, alongZ_, {values.data(), scratch.data()});
}

}  // namespace kinetake::smoke
#endif
