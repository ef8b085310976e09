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

/// A plane as its parts that are even or odd about its middle, along y and then along z.
struct Quarters {
    explicit Quarters(Cell cells)
        : rows((cells.y + 1) / 2),
          columns((cells.z + 1) / 2),
          stride(paddedCount(columns)),
          values(static_cast<std::size_t>(5) * rows * stride) {}

    float* part(int alongY, int alongZ) {
        return &values[(std::ptrdiff_t{2} * alongY + alongZ) * rows * stride];
    }
    float* spare() { return part(2, 0); }

    int rows, columns, stride;
    Field values;
};

template <class T>
HWY_INLINE void butterfly(T& a, T& b, T& c, T& d) {
    const T sum = a + b, difference = a - b, otherSum = c + d, otherDifference = c - d;
    a = sum + otherSum, b = difference + otherDifference;
    c = sum - otherSum, d = difference - otherDifference;
}

/// Turns each four cells that mirror one another into their four parts, or with `back` the other way.
template <bool back>
void fold(const Lattice& lattice, float* plane, Quarters& quarters) {
    const int length = lattice.cells.z;
    for (int y = 0; y < quarters.rows; ++y) {
        float *near = plane + y * lattice.strides.y,
              *far = plane + (lattice.cells.y - 1 - y) * lattice.strides.y;
        const std::ptrdiff_t row = std::ptrdiff_t{y} * quarters.stride;
        const std::array parts{quarters.part(0, 0) + row, quarters.part(0, 1) + row,
                               quarters.part(1, 0) + row, quarters.part(1, 1) + row};
        const auto at = [&](int z, int mirrored) {
            const std::array cells{near + z, near + mirrored, far + z, far + mirrored};
            const std::array folded{parts[0] + z, parts[1] + z, parts[2] + z, parts[3] + z};
            return back ? std::pair{folded, cells} : std::pair{cells, folded};
        };
        int z = 0;
        for (; z + lanes <= length / 2; z += lanes) {
            const auto [from, to] = at(z, length - lanes - z);
            V a = hn::LoadU(floats, from[0]), b = hn::LoadU(floats, from[1]), c = hn::LoadU(floats, from[2]),
              d = hn::LoadU(floats, from[3]);
            if constexpr (!back) b = hn::Reverse(floats, b), d = hn::Reverse(floats, d);
            butterfly(a, b, c, d);
            if constexpr (back) b = hn::Reverse(floats, b), d = hn::Reverse(floats, d);
            hn::StoreU(a, floats, to[0]), hn::StoreU(b, floats, to[1]);
            hn::StoreU(c, floats, to[2]), hn::StoreU(d, floats, to[3]);
        }
        for (; z < quarters.columns; ++z) {
            const auto [from, to] = at(z, length - 1 - z);
            float a = *from[0], b = *from[1], c = *from[2], d = *from[3];
            butterfly(a, b, c, d);
            *to[0] = a, *to[1] = b, *to[2] = c, *to[3] = d;
        }
    }
}

using Waves = CosineSolver::Waves;
/// The modes that are even along z take the place of the values, and the odd ones lie in the scratch field.
/// In both, the rows of the modes that are even along y come first.
using Modes = std::array<float*, 2>;

template <bool back>
void transformPlanes(const Lattice& lattice, const Waves& y, const Waves& z, Modes modes) {
    parallelFor(lattice.cells.x, planesPerTask(lattice.box()),
                [&](std::size_t begin, std::size_t end) HWY_ATTR {
                    Quarters quarters(lattice.cells);
                    const int rows = quarters.rows, columns = quarters.columns, width = quarters.stride;
                    const Rows between{quarters.spare(), width};
                    for (int x = static_cast<int>(begin); x < static_cast<int>(end); ++x) {
                        float* plane = modes[0] + lattice.index({x, 0, 0});
                        if (!back) fold<false>(lattice, plane, quarters);
                        for (int k = 0; k < 4; ++k) {
                            const CosineSolver::Family &alongY = y[k / 2], &alongZ = z[k % 2];
                            float *part = quarters.part(k / 2, k % 2),
                                  *found = modes[k % 2] + lattice.index({x, k / 2 * y[0].count, 0});
                            if (back) {
                                multiply({alongY.inverse.data(), alongY.stride}, {found, lattice.strides.y},
                                         quarters.spare(), width, rows, alongY.count, width);
                                multiply(between, {alongZ.inverse.data(), width}, part, width, rows,
                                         alongZ.count, width);
                            } else {
                                multiply({part, width}, {alongZ.forward.data(), width}, quarters.spare(),
                                         width, rows, columns, width);
                                multiply({alongY.forward.data(), alongY.stride}, between, found,
                                         lattice.strides.y, alongY.count, rows, width);
                            }
                        }
                        if (back) fold<true>(lattice, plane, quarters);
                    }
                });
}

/// A mode dies away along x, and would end in denormal numbers, which are slow.
HWY_INLINE V withoutTraces(V values) {
    return hn::IfThenZeroElse(hn::Abs(values) < all(1e-24), values);
}

/// Gaussian elimination along x, for one row of modes. Each pivot is carried as its excess over 1, since a
/// long wave's eigenvalue would be rounded away beside the 2 of the diagonal.
void solveAlongX(const Lattice& lattice, float eigenvalueOfRow, const CosineSolver::Family& z, float* row,
                 Field& working) {
    const std::ptrdiff_t width = z.stride, step = lattice.strides.x, last = lattice.cells.x - 1;
    float *carried = working.data(), *inversePivots = carried + width;
    const V one = all(1), wall = all(lattice.open ? 1 : 0);
    for (std::ptrdiff_t x = 0; x <= last; ++x) {
        for (std::ptrdiff_t k = 0; k < width; k += lanes) {
            float* mode = row + x * step + k;
            const V eigenvalue = hn::Set(floats, eigenvalueOfRow) + hn::LoadU(floats, &z.eigenvalues[k]);
            const V excess = eigenvalue + (x == 0 ? wall : hn::LoadU(floats, carried + k));
            const V pivot = excess + (x == last ? wall : one);
            // The constant mode of a closed box has no gradient, so any value does for it.
            const V inverse = hn::IfThenElseZero(pivot > all(0), one / pivot);
            const V before = x == 0 ? all(0) : hn::LoadU(floats, mode - step);
            hn::StoreU(withoutTraces((hn::LoadU(floats, mode) + before) * inverse), floats, mode);
            hn::StoreU(excess * inverse, floats, carried + k);
            hn::StoreU(inverse, floats, inversePivots + x * width + k);
        }
    }
    for (std::ptrdiff_t x = last - 1; x >= 0; --x) {
        for (std::ptrdiff_t k = 0; k < width; k += lanes) {
            float* mode = row + x * step + k;
            const V solved = hn::MulAdd(hn::LoadU(floats, inversePivots + x * width + k),
                                        hn::LoadU(floats, mode + step), hn::LoadU(floats, mode));
            hn::StoreU(withoutTraces(solved), floats, mode);
        }
    }
}

}  // namespace

void solveByTransforms(const Lattice& lattice, const Waves& y, const Waves& z, Modes modes) {
    const Cell cells = lattice.cells;
    transformPlanes<false>(lattice, y, z, modes);
    const std::size_t slabsPerTask = planesPerTask({{}, {cells.y, cells.x, cells.z}});
    parallelFor(cells.y, slabsPerTask, [&](std::size_t begin, std::size_t end) HWY_ATTR {
        Field working(static_cast<std::size_t>(cells.x + 1) * z[0].stride);
        for (int row = static_cast<int>(begin); row < static_cast<int>(end); ++row) {
            const float eigenvalue = y[row / y[0].count].eigenvalues[row % y[0].count];
            for (const int parity : {0, 1})
                solveAlongX(lattice, eigenvalue, z[parity], modes[parity] + lattice.index({0, row, 0}),
                            working);
        }
    });
    transformPlanes<true>(lattice, y, z, modes);
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(solveByTransforms);

/// The matrices multiply from the left, or if `transposed` from the right.
CosineSolver::Family makeFamily(int cells, bool open, int parity, bool transposed) {
    const int half = (cells + 1) / 2, stride = paddedCount(half);
    const Field zeros(static_cast<std::size_t>(half) * stride);
    CosineSolver::Family family{(cells + 1 - parity) / 2, stride, zeros, zeros, Field(stride)};
    for (int member = 0; member < family.count; ++member) {
        const int mode = 2 * member + parity;
        const double angle = std::numbers::pi * (open ? (mode + 1.0) / (cells + 1) : 1.0 * mode / cells);
        const double scale = std::sqrt(open ? 2.0 / (cells + 1) : (mode == 0 ? 1.0 : 2.0) / cells);
        family.eigenvalues[member] = static_cast<float>(2 - 2 * std::cos(angle));
        // An odd wave is zero in a middle cell, and folding counts that cell twice.
        for (int cell = 0; cell < family.count; ++cell) {
            const auto wave = static_cast<float>(
                scale * (open ? std::sin(angle * (cell + 1)) : std::cos(angle * (cell + 0.5))));
            const int byMode = member * stride + cell, byCell = cell * stride + member;
            family.forward[transposed ? byCell : byMode] = 2 * cell + 1 == cells ? wave / 2 : wave;
            family.inverse[transposed ? byMode : byCell] = wave;
        }
    }
    return family;
}

}  // namespace

CosineSolver::CosineSolver(const Lattice& lattice) : lattice_(lattice) {
    for (const int parity : {0, 1}) {
        alongY_[parity] = makeFamily(lattice.cells.y, lattice.open, parity, false);
        alongZ_[parity] = makeFamily(lattice.cells.z, lattice.open, parity, true);
    }
}

void CosineSolver::solve(Field& values, Field& scratch) const {
    HWY_DYNAMIC_DISPATCH(solveByTransforms)(lattice_, alongY_, alongZ_, {values.data(), scratch.data()});
}

}  // namespace kinetake::smoke
#endif
