#include "model/core/random.h"

#include <numbers>

namespace kinetake {

double Random::normal(std::uint64_t counter) const {
    const Random pair = stream(counter);
    return std::sqrt(-2 * std::log1p(-pair.uniform(0))) * std::cos(2 * std::numbers::pi * pair.uniform(1));
}

Vec3 Random::direction(std::uint64_t counter) const {
    const Random pair = stream(counter);
    const double height = pair.uniform(0, -1, 1);
    const double angle = 2 * std::numbers::pi * pair.uniform(1);
    const double radius = std::sqrt(1 - height * height);
    return {radius * std::cos(angle), height, radius * std::sin(angle)};
}

}  // namespace kinetake
