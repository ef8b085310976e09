#pragma once

#include <cstdint>
#include <string>
#include <variant>
#include <vector>

#include "model/core/vec3.h"

namespace kinetake {

using Indices = std::vector<std::uint32_t>;
using PointList = std::vector<Vec3>;
using Names = std::vector<std::string>;

/// What a property holds. Its descriptor's Kind says which alternative, and what that means.
using Value = std::variant<bool, double, Vec3, std::string, Indices, PointList, Names>;

}  // namespace kinetake
