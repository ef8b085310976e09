#pragma once

#include <cmath>
#include <initializer_list>

namespace kinetake {

/// The least of 1, 2 and 5 times a power of ten that is no less than this positive number.
inline double roundedUp(double value) {
    const double decade = std::pow(10.0, std::floor(std::log10(value)));
    for (const double factor : {1, 2, 5}) {
        if (factor * decade >= value * (1 - 1e-12)) return factor * decade;
    }
    return 10 * decade;
}

}  // namespace kinetake
