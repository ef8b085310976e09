#pragma once

#include <limits>
#include <numbers>

namespace kinetake {

inline constexpr double infinity = std::numeric_limits<double>::infinity();
inline constexpr double radiansPerDegree = std::numbers::pi / 180;

enum class LengthUnit { Metre, Centimetre, Millimetre, Inch, Decimetre };

constexpr double metresPer(LengthUnit unit) {
    switch (unit) {
        case LengthUnit::Decimetre:
            return 0.1;
        case LengthUnit::Centimetre:
            return 0.01;
        case LengthUnit::Millimetre:
            return 0.001;
        case LengthUnit::Inch:
            return 0.0254;
        default:
            return 1;
    }
}

}  // namespace kinetake
