#pragma once

#include <map>
#include <string>

#include "model/geometry/mesh.h"

namespace kinetake {

/// Starts every library that Kinetake writes.
inline constexpr std::string_view materialLibraryMark = "# Kinetake\n";

/// Whether an MTL file can say it, with a scale and an offset.
bool fitsMtl(const UvTransform& transform);

/// Adds a material's image to the files as a PNG or JPEG, named after `stem` and its content, and gives that
/// name.
Result<std::string> addImageFile(const Material& material, const std::string& stem,
                                 std::map<std::string, std::string>& files);

/// An MTL file and its images, by their names. An image is named after `stem` and its content. A tiling that
/// does not fit is left out.
Result<std::map<std::string, std::string>> materialLibraryOf(std::span<const Material> materials,
                                                             const std::string& stem);

}  // namespace kinetake
