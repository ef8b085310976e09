#pragma once

#include <array>
#include <string_view>

#include "model/io/files/json.h"
#include "model/scene/descriptor.h"

namespace kinetake {

/// In the order of Ease.
inline constexpr std::array<std::string_view, 3> easeNames{"linear", "hold", "smooth"};

/// A value or `{"keys": …}`, checked against its descriptor.
Result<Property> propertyFromJson(const Descriptor& descriptor, const Json& json);
Json propertyToJson(const Descriptor& descriptor, const Property& property);

}  // namespace kinetake
