#pragma once

#include <numeric>
#include <span>

#include "model/frame/frame.h"

// Building what a solver publishes.

namespace kinetake {

inline PointsGeometry numberedPoints(std::size_t count, std::uint32_t firstId = 0) {
    PointsGeometry points{std::vector<std::uint32_t>(count)};
    std::iota(points.ids.begin(), points.ids.end(), firstId);
    return points;
}

template <class Number>
Attribute vectorAttribute(const char* name, std::span<const Vec3> vectors) {
    std::vector<Number> numbers(3 * vectors.size());
    for (std::size_t k = 0; k < vectors.size(); ++k) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            numbers[3 * k + axis] = static_cast<Number>(vectors[k][axis]);
    }
    return {name, 3, std::move(numbers)};
}

template <class Number>
Attribute uniformAttribute(const char* name, std::size_t count, double value) {
    return {name, 1, std::vector<Number>(count, static_cast<Number>(value))};
}

}  // namespace kinetake
