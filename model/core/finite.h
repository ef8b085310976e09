#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>

namespace kinetake {

/// Of floats, doubles or vectors.
template <class Range>
bool allFinite(const Range& values) {
    return std::ranges::all_of(values, [](auto value) {
        if constexpr (std::is_floating_point_v<decltype(value)>) {
            return std::isfinite(value);
        } else {
            return isFinite(value);
        }
    });
}

/// Of a struct that holds nothing but doubles.
inline constexpr auto allDoublesFinite = []<class T>(const T& value) {
    return allFinite(std::bit_cast<std::array<double, sizeof(T) / sizeof(double)>>(value));
};

}  // namespace kinetake
