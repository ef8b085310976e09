#pragma once

#include <optional>
#include <vector>

#include "model/geometry/aabb.h"
#include "model/pattern/pattern.h"
#include "model/scene/scene.h"

namespace kinetake {

/// A part of a pattern that the mouse can take.
struct PatternHit {
    enum class Part {
        Inside,
        OnEdge,
        Corner,
        Control,     ///< A Bézier control point of the edge.
        Middle,      ///< The handle that curves an edge with no control points.
        Grain,       ///< The tip of the grain line.
        InnerPoint,  ///< Of a hole or a fold line.
    };

    Part part = Part::Inside;
    ObjectId panel = sceneId;
    std::size_t number = 0;   ///< Of the edge, the corner or the inner point.
    std::size_t control = 0;  ///< Which of the edge's control points.
    ObjectId inner = sceneId;
    double fraction = 0;  ///< Along the edge.
    Vec3 point;           ///< In the dock's plane.

    bool isOnEdge() const { return part == Part::OnEdge || part == Part::Middle || part == Part::Control; }
};

/// A garment's pattern as it lies in the Pattern dock's plane.
struct PatternLayout {
    struct Piece {
        Vec3 origin;
        std::vector<Vec3> polygon;
        std::vector<Polyline> edges;
    };

    PatternLayout() = default;
    /// It is empty if the scene has no such garment.
    PatternLayout(ScenePtr source, ObjectId garmentId);

    /// Its place in `pieces` and in the pattern's panels.
    std::optional<std::size_t> indexOf(ObjectId panel) const;
    /// The edges joined into one line.
    Polyline runOf(const Seam::Side& side) const;
    Aabb bounds() const;

    /// The points of a panel that can be dragged, apart from its corners.
    std::vector<PatternHit> handlesOf(std::size_t index) const;
    std::optional<PatternHit> edgeAt(Vec3 point, double reach) const;
    /// The topmost panel that holds the point.
    std::optional<PatternHit> panelAt(Vec3 point) const;
    /// A handle of the active panel, or else a corner, an edge or a panel.
    std::optional<PatternHit> partAt(Vec3 point, double reach, ObjectId activePanel) const;

    ScenePtr scene;
    const Object* garment = nullptr;
    Pattern pattern;
    std::vector<Piece> pieces;
    std::optional<Error> problem;  ///< Why the pattern can't be shown.
};

/// Pairs of points that a seam's stitches would join, evenly along it.
std::vector<std::array<Vec3, 2>> sampleThreads(const Polyline& first, const Polyline& second, bool flipped);

}  // namespace kinetake
