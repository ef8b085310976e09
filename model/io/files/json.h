#pragma once

#include <nlohmann/json.hpp>
#include <string>

#include "model/core/vec3.h"

namespace kinetake {

using Json = nlohmann::ordered_json;

inline Json toJson(Vec3 vector) {
    return {vector.x, vector.y, vector.z};
}

/// On one line. Whole numbers get no ".0", and bytes that are not UTF-8 are replaced.
std::string compactJson(Json json);

/// Indented so that it diffs well: short lists take one line, and long ones a line for each item.
std::string prettyJson(const Json& json);

}  // namespace kinetake
