#pragma once

#include <map>
#include <string>
#include <vector>

#include "model/core/result.h"
#include "model/core/vec3.h"

namespace kinetake {

/// The layers of ASTM D6673, which extends AAMA's.
namespace dxf_layer {
inline constexpr int cutLine = 1, corners = 2, notches = 4, mirrorLine = 6, grain = 7, innerLines = 8,
                     cutOuts = 11, sewLine = 14;
}

/// What one block draws, in the file's units.
struct DxfBlock {
    using Path = std::vector<Vec3>;  ///< Its arcs are flattened. A closed one ends at its start.

    std::string name;
    std::size_t line = 0;
    /// By layer. A layer whose name is not a number counts as the cut line's.
    std::map<int, std::vector<Path>> paths;
    std::map<int, std::vector<Vec3>> points;
    /// Its texts of the form "Key: value", with the key in lower case.
    std::map<std::string, std::string> attributes;
};

struct DxfDrawing {
    std::vector<DxfBlock> blocks;
    DxfBlock entities;  ///< Those outside every block.
    int insertionUnits = 0;
    std::map<std::string, std::size_t> unread;  ///< How many entities there are of each other kind.
};

/// An ASCII DXF file's plane geometry. Errors name the line.
Result<DxfDrawing> parseDxf(std::string_view text);

}  // namespace kinetake
