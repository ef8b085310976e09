#include "views/tools/rounding.h"

#include <cmath>

namespace kinetake {

double rounded(double value, double resolution) {
    if (!(resolution > 0) || resolution >= 1) return value;
    const double perUnit = std::pow(10.0, std::ceil(-std::log10(resolution)));
    return std::round(value * perUnit) / perUnit + 0.0;  // The sum turns -0 into 0.
}

Vec3 rounded(Vec3 value, double resolution) {
    return {rounded(value.x, resolution), rounded(value.y, resolution), rounded(value.z, resolution)};
}

}  // namespace kinetake
