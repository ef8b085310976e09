#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "model/core/function_ref.h"
#include "model/geometry/cell_box.h"
#include "model/simd/storage.h"

namespace kinetake::smoke {

/// Rows are padded to a multiple of the widest SIMD vector.
inline constexpr int widestVector = simd::cacheLineBytes / sizeof(float);

constexpr int paddedCount(int count) {
    return (count + widestVector - 1) / widestVector * widestVector;
}

/// A number for each cell of a MacGrid, or for each cell's low face along one axis.
using Field = simd::AlignedVector<float>;
/// The three components of a staggered vector field, each on the faces across its own axis.
using FaceFields = std::array<Field, 3>;
/// Temporary fields. A kernel may assume nothing about their contents.
using Scratch = std::array<Field, 4>;

/// The memory layout of a staggered (MAC) grid. z varies fastest, and two layers of ghost cells surround it,
/// so that stencils need no special case at the walls. The faces of the high walls belong to the first ghost
/// cells.
struct MacGrid {
    MacGrid() = default;
    MacGrid(Cell cellCounts, bool isOpen);

    std::ptrdiff_t index(Cell cell) const {
        return origin + cell.x * strides.x + cell.y * strides.y + cell.z;
    }
    CellBox box() const { return {{}, cells}; }
    /// The faces across this axis, with those of both walls.
    CellBox faces(std::size_t axis) const { return box().spanning(axis, 0, cells[axis] + 1); }
    /// The faces across this axis that air can pass.
    CellBox freeFaces(std::size_t axis) const {
        return open ? faces(axis) : box().spanning(axis, 1, cells[axis]);
    }
    std::size_t fieldSize() const { return static_cast<std::size_t>(origin + (cells.x + 3) * strides.x); }
    Field field() const { return Field(fieldSize()); }
    FaceFields faceFields() const { return {field(), field(), field()}; }

    /// Calls `body(index, first cell)` for each row of the box along z, on many threads.
    void forEachRow(const CellBox& part, FunctionRef<void(std::ptrdiff_t, Cell)> body) const;
    void fill(Field& values, const CellBox& part, float value) const;
    /// Constant extrapolation: copies the box's outermost values into the layer round it.
    void extrapolate(Field& values, const CellBox& part) const;

    /// A trilinear stencil: the index of the lowest of eight values, and the fractions of the way to the
    /// others.
    struct Stencil {
        std::ptrdiff_t index;
        Vec3f fraction;
    };
    /// The values lie at whole coordinates from -1 to `cells`.
    Stencil locate(Vec3 at) const;
    float interpolate(const Field& values, const Stencil& at) const {
        const auto mix = [](float a, float b, float t) { return a + (b - a) * t; };
        const auto inPlane = [&](const float* v) {
            return mix(mix(v[0], v[1], at.fraction.z), mix(v[strides.y], v[strides.y + 1], at.fraction.z),
                       at.fraction.y);
        };
        return mix(inPlane(&values[at.index]), inPlane(&values[at.index + strides.x]), at.fraction.x);
    }
    float sample(const Field& values, Vec3 at) const { return interpolate(values, locate(at)); }

    Cell cells;
    bool open = false;  ///< Whether air passes its walls.
    Vector3<std::ptrdiff_t> strides;
    std::ptrdiff_t origin = 0;
};

/// A grid with its position and scale in the world.
struct Domain : MacGrid {
    Vec3 lowCorner;
    double cellSize = 1;

    /// The longest side in metres, to which every default of shape control is scaled.
    double width() const { return largestComponent(cells) * cellSize; }
    Transform toCells() const { return worldToCells(lowCorner, cellSize); }
    Vec3 toWorld(Vec3 inCells) const { return lowCorner + inCells * cellSize; }
};

/// The centre of a cell's low face across this axis, where cell k spans k to k + 1.
inline Vec3 faceCentre(Cell cell, std::size_t axis) {
    Vec3 centre = centreOf(cell);
    centre[axis] -= 0.5;
    return centre;
}

/// How many of a box's planes across x are worth a task of their own.
std::size_t planesPerTask(const CellBox& box);
/// Cuts the box across x into slabs of this many planes, and visits them on many threads.
void forEachSlab(const CellBox& part, std::size_t planes, FunctionRef<void(const CellBox&)> body);

/// Interpolates a staggered velocity whose ghosts are filled. The point is in cells.
Vec3 sampleVelocity(const MacGrid& grid, const FaceFields& velocity, Vec3 point);

}  // namespace kinetake::smoke
