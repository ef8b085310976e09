#pragma once

#include <cstdint>
#include <optional>
#include <span>
#include <vector>

#include "model/frame/frame.h"
#include "model/geometry/cell_box.h"
#include "views/render/core/shot.h"

namespace kinetake {

/// A grid of a frame with its densities.
struct DensityGrid {
    /// Nothing if the part is not a grid with a density.
    static std::optional<DensityGrid> of(const ObjectFrame& part);

    CellBox box() const;
    /// The longest side, in metres.
    double width() const { return largestComponent(box().size()) * grid.cellSize; }
    Vec3 toWorld(Vec3 inCells) const { return grid.lowCorner + inCells * grid.cellSize; }
    /// The optical depth of one cell of density 1, at this value of the property `opacity`.
    double depthPerCell(double opacity) const;

    GridGeometry grid;
    std::span<const float> density;
    /// Each is empty unless the frame has it.
    std::span<const float> color, flame, temperature, coarseVelocity;
};

/// The scene's smoke object for a part of a frame; null for any other part, and for smoke that is hidden.
const Object* shownSmoke(const Shot& shot, const ObjectFrame& part);

struct SmokeLighting {
    double opacity = 1;
    double shadow = 1;
    Vec3 towardLight{0, 1, 0};
    bool fadesAtWalls = false;  ///< So that smoke doesn't end in a flat cut where it leaves an open box.

    static SmokeLighting of(const Object& object, double time);
    friend bool operator==(const SmokeLighting&, const SmokeLighting&) = default;
};

/// The visible part of some smoke, with the light that reaches each of its cells. None of it depends on the
/// camera.
struct LitSmoke {
    /// Deeper than this, a cell is as good as opaque.
    static constexpr double deepestCell = 4;

    LitSmoke(const DensityGrid& smoke, const SmokeLighting& lighting);

    /// Surrounded by clear cells, so it may reach beyond the grid.
    CellBox box;
    /// The optical depth of the cells whose red is full.
    double largestDepth = 0;
    /// In the box's order. Red is the square root of the cell's fraction of `largestDepth`; green and blue
    /// are the fractions of the light and of the sky that arrive; alpha is the square root of the firelight.
    std::vector<Rgba> cells;
    /// The same cells' colours; empty for plain smoke.
    std::vector<Rgba> tints;
    /// Red is the flame, and green the temperature over `hottest`; empty without fire.
    std::vector<Rgba> fire;
    static constexpr float hottest = 2400;
};

/// The light of all its flames as one; black if it has none.
Glow glowOf(const DensityGrid& smoke);

}  // namespace kinetake
