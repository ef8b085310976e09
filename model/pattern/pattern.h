#pragma once

#include <string>
#include <vector>

#include "model/geometry/transform.h"
#include "model/pattern/outline.h"
#include "model/scene/object.h"

// A sewing pattern as plain data, in metres and degrees. Errors name its parts by their `id` and `name`.

namespace kinetake {

/// What a pattern may hold. docs/sewing.md lists the same figures.
namespace pattern_limits {
inline constexpr std::size_t panels = 500, seams = 5000;
/// In one panel, with its holes and fold lines.
inline constexpr std::size_t corners = 2000, curvePoints = 20'000;
inline constexpr std::size_t vertices = 500'000;
/// Of any point from its panel's origin (m).
inline constexpr double reach = 25;
}  // namespace pattern_limits

struct PanelHole {
    ObjectId id = sceneId;
    std::string name;
    Outline outline;
};

struct FoldLine {
    ObjectId id = sceneId;
    std::string name;
    std::vector<Vec3> points;
    double angle = 0;  ///< Positive folds the right sides together.
};

/// An earlier mesh of a panel, and where it hung.
struct PanelDrape {
    PointList points;     ///< In the pattern. Those of the outline come first, in order.
    PointList positions;  ///< In the world.
    Indices corners;      ///< The number of each corner's point, and then the count of the outline's points.

    bool empty() const { return points.empty(); }
};

/// Its right side is the one from which its outline runs anticlockwise.
struct Panel {
    ObjectId id = sceneId;
    std::string name;
    Outline outline;
    std::vector<PanelHole> holes;
    std::vector<FoldLine> foldLines;
    double grain = 0;  ///< From +Y, anticlockwise.
    Vec3 position, rotation;
    double wrapRadius = 0;  ///< It starts curved round an axis along its Y, this far behind its middle.
    PanelDrape drape;

    /// 1 if its right side faces its own +Z, and otherwise -1.
    double facing() const { return signedArea(outline.polygon()) < 0 ? -1 : 1; }
};

/// Where a panel's points stand in the world before it is sewn.
class PanelPlacement {
public:
    explicit PanelPlacement(const Panel& panel);

    bool isWrapped() const { return radius_ > 0; }
    /// With the panel moved out this far along its normals.
    Vec3 positionOf(Vec3 point, double outward = 0) const;
    /// Out of the right side.
    Vec3 normalAt(Vec3 point) const;
    /// The reverse of `positionOf`. Its z is the height over the right side.
    Vec3 pointOf(Vec3 position, double outward) const;

private:
    Transform transform_, inverse_;
    double facing_, radius_, middle_ = 0;
};

struct Seam {
    struct Side {
        std::size_t panel = 0;
        Indices edges;  ///< Each runs on from the one before it.

        friend bool operator==(const Side&, const Side&) = default;
    };

    ObjectId id = sceneId;
    std::string name;
    std::array<Side, 2> sides;
    bool flipped = false;  ///< Start meets start. Otherwise each side's start meets the other's end.
    double foldAngle = 0;  ///< Positive folds the second side onto the first one's right side.
};

struct Pattern {
    std::string name;
    std::vector<Panel> panels;
    std::vector<Seam> seams;
};

/// Refuses a pattern past the limits, an outline that crosses itself, and an edge that is missing or sewn
/// twice.
Status checkPattern(const Pattern& pattern);
Status checkPanel(const Panel& panel);

/// The two ends of an arrow along the grain, about the panel's centroid.
std::vector<Vec3> grainLineOf(const Panel& panel);

/// A place in the plane for each panel's origin, so that they lie in rows with no overlap.
std::vector<Vec3> arrangeInRows(std::span<const Panel> panels, double gap);

}  // namespace kinetake
