#pragma once

#include <map>
#include <string>

#include "model/geometry/mesh.h"

namespace kinetake {

/// Starts every library that Kinetake writes.
inline constexpr std::string_view materialLibraryMark = "# Kinetake\n";

/// Whether an MTL file can say it, with a scale and an offset.
bool fitsMtl(const UvTransform& transform);

/// An MTL file and its images, by their names. An image is named after `stem` and its content. A tiling that
/// does not fit is left out.
Result<std::map<std::string, std::string>> materialLibraryOf(std::span<const Material> materials,
                                                             const std::string& stem);

}  // namespace kinetake
