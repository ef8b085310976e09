#pragma once

#include "model/geometry/mesh.h"

#include <string>

namespace kinetake::smoke {

/// Text as a solid about the origin that faces +Z, and fits 1 m by 0.5 m. Each character comes from the bold
/// face of this family, or of another installed font that has it.
Result<Mesh> letteringOf(const std::string& text, const std::string& family);

}  // namespace kinetake::smoke
