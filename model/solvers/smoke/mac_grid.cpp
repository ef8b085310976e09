#include "model/solvers/smoke/mac_grid.h"

#include "model/core/parallel.h"

namespace kinetake::smoke {

void forEachSlab(const CellBox& part, std::size_t planes, FunctionRef<void(const CellBox&)> body) {
    parallelFor(part.size().x, planes, [&](std::size_t begin, std::size_t end) {
        body(part.spanning(0, part.low.x + static_cast<int>(begin), part.low.x + static_cast<int>(end)));
    });
}

MacGrid::MacGrid(Cell cellCounts, bool isOpen) : cells(cellCounts), open(isOpen) {
    constexpr int ghosts = 2;
    // A row's low ghosts are the end of the row before it.
    strides.z = 1;
    strides.y = paddedCount(cells.z + 2 * ghosts);
    strides.x = (cells.y + 2 * ghosts) * strides.y;
    origin = ghosts * (strides.x + strides.y) + widestVector;
}

void MacGrid::forEachRow(const CellBox& part, FunctionRef<void(std::ptrdiff_t, Cell)> body) const {
    if (part.empty()) return;
    forEachSlab(part, planesPerTask(part), [&](const CellBox& planes) {
        planes.spanning(2, part.low.z, part.low.z + 1).forEach([&](Cell first) {
            body(index(first), first);
        });
    });
}

void MacGrid::fill(Field& values, const CellBox& part, float value) const {
    // The rows of a wall across z are too short for a call each.
    if (part.size().z == 1 && !part.empty()) {
        return forEachSlab(part, planesPerTask(box()), [&](const CellBox& slab) {
            slab.forEach([&](Cell cell) { values[index(cell)] = value; });
        });
    }
    forEachRow(part, [&](std::ptrdiff_t row, Cell) { std::fill_n(&values[row], part.size().z, value); });
}

void MacGrid::extrapolate(Field& values, const CellBox& part) const {
    if (part.empty()) return;
    const Cell size = part.size();
    const auto copyOutward = [&](const CellBox& rows, std::size_t axis) {
        const std::ptrdiff_t step = strides[axis], across = (size[axis] - 1) * step;
        rows.spanning(axis, part.low[axis], part.low[axis] + 1)
            .spanning(2, part.low.z - 1, part.low.z)
            .forEach([&](Cell first) {
                float* row = &values[index(first)];
                std::copy_n(row, size.z + 2, row - step);
                std::copy_n(row + across, size.z + 2, row + across + step);
            });
    };
    // The ends of the rows are two fifths of a field's cache lines, which one thread would take from the
    // others.
    forEachSlab(part, planesPerTask(part), [&](const CellBox& slab) {
        slab.spanning(2, part.low.z, part.low.z + 1).forEach([&](Cell first) {
            float* row = &values[index(first)];
            row[-1] = row[0];
            row[size.z] = row[size.z - 1];
        });
        copyOutward(slab, 1);
    });
    copyOutward(part.spanning(1, part.low.y - 1, part.high.y + 1), 0);
}

MacGrid::Stencil MacGrid::locate(Vec3 at) const {
    Cell corner;
    Vec3f fraction;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const double shifted = std::clamp<double>(at[axis], -1, cells[axis]) + 1;
        corner[axis] = static_cast<int>(shifted) - 1;
        fraction[axis] = static_cast<float>(shifted - (corner[axis] + 1));
    }
    return {index(corner), fraction};
}

std::size_t planesPerTask(const CellBox& box) {
    constexpr std::size_t cellsPerTask = 12000;
    return 1 + cellsPerTask / (static_cast<std::size_t>(box.size().y) * box.size().z);
}

Vec3 sampleVelocity(const MacGrid& grid, const FaceFields& velocity, Vec3 point) {
    Vec3 result;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        result[axis] = grid.sample(velocity[axis], point - faceCentre({}, axis));
    }
    return result;
}

}  // namespace kinetake::smoke
