#include "model/solvers/smoke/cosine_solver.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/cosine_solver.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/lanes_inl.h"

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
    V sums[4][vectors];
#pragma GCC unroll 8
    for (int k = 0; k < 4 * vectors; ++k) sums[k / vectors][k % vectors] = all(0);
    const float* row = right.values + column;
    for (int i = 0; i < inner; ++i, row += right.stride) {
#pragma GCC unroll 8
        for (int k = 0; k < 4 * vectors; ++k) {
            V& sum = sums[k / vectors][k % vectors];
            sum = hn::MulAdd(hn::Set(floats, left[k / vectors][i]),
                             hn::LoadU(floats, row + k % vectors * lanes), sum);
        }
    }
#pragma GCC unroll 8
    for (int k = 0; k < 4 * vectors; ++k) {
        hn::StoreU(sums[k / vectors][k % vectors], floats, out[k / vectors] + column + k % vectors * lanes);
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

}  // namespace

void solveByTransforms(const Lattice& lattice, const std::array<CosineSolver::Basis, 3>& bases, float* values,
                       float* scratch) {
    const CosineSolver::Basis &x = bases[0], &y = bases[1], &z = bases[2];
    const Cell cells = lattice.cells;
    const int columns = static_cast<int>(z.stride);
    const auto transformPlanes = [&](const Field& alongY, const Field& alongZ) HWY_ATTR {
        parallelFor(cells.x, planesPerTask(lattice.box()), [&](std::size_t begin, std::size_t end) HWY_ATTR {
            const std::ptrdiff_t stride = lattice.strides.y;
            // One plane of scratch serves the whole task, and so stays in the cache.
            float* between = scratch + lattice.index({static_cast<int>(begin), 0, 0});
            for (std::size_t plane = begin; plane < end; ++plane) {
                float* rows = values + lattice.index({static_cast<int>(plane), 0, 0});
                multiply({rows, stride}, {alongZ.data(), z.stride}, between, stride, cells.y, cells.z,
                         columns);
                multiply({alongY.data(), y.stride}, {between, stride}, rows, stride, cells.y, cells.y,
                         columns);
            }
        });
    };

    transformPlanes(y.byMode, z.byCell);
    const std::size_t slabsPerTask = planesPerTask({{}, {cells.y, cells.x, cells.z}});
    parallelFor(cells.y, slabsPerTask, [&](std::size_t begin, std::size_t end) HWY_ATTR {
        const std::ptrdiff_t stride = lattice.strides.x;
        Field modes(static_cast<std::size_t>(cells.x) * columns);
        for (std::size_t slab = begin; slab < end; ++slab) {
            float* rows = values + lattice.index({0, static_cast<int>(slab), 0});
            multiply({x.byMode.data(), x.stride}, {rows, stride}, modes.data(), columns, cells.x, cells.x,
                     columns);
            for (int row = 0; row < cells.x; ++row) {
                const V partial = hn::Set(floats, x.eigenvalues[row] + y.eigenvalues[slab]);
                for (int column = 0; column < columns; column += lanes) {
                    float* mode = &modes[row * columns + column];
                    const V eigenvalue = partial + hn::LoadU(floats, &z.eigenvalues[column]);
                    // The constant mode of a closed box has no gradient, so any value does for it.
                    hn::StoreU(hn::IfThenElseZero(eigenvalue > all(0), hn::LoadU(floats, mode) / eigenvalue),
                               floats, mode);
                }
            }
            multiply({x.byCell.data(), x.stride}, {modes.data(), columns}, rows, stride, cells.x, cells.x,
                     columns);
        }
    });
    transformPlanes(y.byCell, z.byMode);
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(solveByTransforms);

CosineSolver::Basis makeBasis(int cells, bool open) {
    CosineSolver::Basis basis;
    basis.stride = (cells + widestVector - 1) / widestVector * widestVector;
    basis.byMode = basis.byCell = Field(cells * basis.stride);
    basis.eigenvalues = Field(basis.stride);
    for (int mode = 0; mode < cells; ++mode) {
        const double angle = std::numbers::pi * (open ? (mode + 1.0) / (cells + 1) : 1.0 * mode / cells);
        const double scale = std::sqrt(open ? 2.0 / (cells + 1) : (mode == 0 ? 1.0 : 2.0) / cells);
        basis.eigenvalues[mode] = static_cast<float>(2 - 2 * std::cos(angle));
        for (int cell = 0; cell < cells; ++cell) {
            const double wave = open ? std::sin(angle * (cell + 1)) : std::cos(angle * (cell + 0.5));
            basis.byMode[mode * basis.stride + cell] = static_cast<float>(scale * wave);
            basis.byCell[cell * basis.stride + mode] = static_cast<float>(scale * wave);
        }
    }
    return basis;
}

}  // namespace

CosineSolver::CosineSolver(const Lattice& lattice) : lattice_(lattice) {
    for (std::size_t axis = 0; axis < 3; ++axis) bases_[axis] = makeBasis(lattice.cells[axis], lattice.open);
}

void CosineSolver::solve(Field& values, Field& scratch) const {
    HWY_DYNAMIC_DISPATCH(solveByTransforms)(lattice_, bases_, values.data(), scratch.data());
}

}  // namespace kinetake::smoke
#endif
