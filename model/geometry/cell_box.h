#pragma once

#include <cstddef>

#include "model/geometry/aabb.h"
#include "model/geometry/transform.h"

namespace kinetake {

using Cell = Vector3<int>;

/// The cells of a grid from `low` up to, but without, `high`.
struct CellBox {
    Cell low, high;

    /// The cells of this box that hold any of the bounds, where cell k spans k to k + 1.
    CellBox under(const Aabb& bounds) const {
        if (bounds.empty() || !isFinite(bounds.size())) return {};
        CellBox cells;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const auto within = [&](double at) {
                return static_cast<int>(std::clamp<double>(at, low[axis], high[axis]));
            };
            cells.low[axis] = within(std::floor(bounds.low()[axis]));
            cells.high[axis] = within(std::floor(bounds.high()[axis]) + 1);
        }
        return cells;
    }

    bool empty() const { return largestComponent(low - high) >= 0; }
    Cell size() const { return high - low; }
    std::size_t count() const {
        return empty() ? 0 : static_cast<std::size_t>(size().x) * size().y * size().z;
    }
    bool contains(Cell cell) const {
        return largestComponent(componentMax(low - cell, cell - high + Cell{1, 1, 1})) <= 0;
    }
    /// A cell's place in a list of this box's cells, in which z changes fastest.
    std::size_t placeOf(Cell cell) const {
        return (static_cast<std::size_t>(cell.x - low.x) * size().y + (cell.y - low.y)) * size().z +
               (cell.z - low.z);
    }

    /// An empty box stays empty.
    CellBox grown(int margin) const {
        const Cell all{margin, margin, margin};
        return empty() ? CellBox{} : CellBox{low - all, high + all};
    }
    CellBox within(const CellBox& other) const {
        return {componentMax(low, other.low), componentMin(high, other.high)};
    }
    CellBox joined(const CellBox& other) const {
        if (empty() || other.empty()) return empty() ? other : *this;
        return {componentMin(low, other.low), componentMax(high, other.high)};
    }
    CellBox joined(Cell cell) const { return joined({cell, cell + Cell{1, 1, 1}}); }
    /// Only its cells from `from` up to `to` along this axis, even beyond it.
    CellBox spanning(std::size_t axis, int from, int to) const {
        CellBox part = *this;
        part.low[axis] = from;
        part.high[axis] = to;
        return part;
    }

    /// In the order of `placeOf`.
    template <class Visit>
    void forEach(const Visit& visit) const {
        for (int x = low.x; x < high.x; ++x) {
            for (int y = low.y; y < high.y; ++y) {
                for (int z = low.z; z < high.z; ++z) visit(Cell{x, y, z});
            }
        }
    }

    friend bool operator==(const CellBox&, const CellBox&) = default;
};

/// Where cell k spans k to k + 1.
inline Vec3 centreOf(Cell cell) {
    return cell.as<double>() + Vec3{0.5, 0.5, 0.5};
}

/// From the world to a grid's units, in which cell k spans k to k + 1.
inline Transform worldToCells(Vec3 lowCorner, double cellSize) {
    const double scale = 1 / cellSize;
    return Transform::from(lowCorner * -scale, {}, {scale, scale, scale});
}

}  // namespace kinetake
