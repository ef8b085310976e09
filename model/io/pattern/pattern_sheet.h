#pragma once

#include "model/geometry/aabb.h"
#include "model/pattern/pattern.h"

namespace kinetake {

/// A pattern's pieces laid out for printing or cutting, in millimetres.
struct PatternSheet {
    using Path = std::vector<Vec3>;

    struct Piece {
        std::string name;
        Path cutLine, sewLine, corners;
        std::vector<Path> holes, foldLines;
        std::array<Vec3, 2> grain;
    };

    PatternSheet(const Pattern& pattern, double seamAllowance);

    std::vector<Piece> pieces;
    Aabb bounds;
};

}  // namespace kinetake
