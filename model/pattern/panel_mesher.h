#pragma once

#include "model/pattern/pattern_mesh.h"

namespace kinetake {

/// Where an edge of an outline gets vertices.
struct EdgeSamples {
    Polyline line;
    std::vector<double> fractions;  ///< Ascending, between its corners.
    bool collapses = false;         ///< It is so short that its corners are one vertex.

    /// Evenly, at most this far apart.
    void spread(double spacing);
};

/// In spacings: edges and segments shorter than this would only make slivers.
inline constexpr double shortestSegment = 0.25;

/// Appends the panel as the mesh's next piece.
Status meshPanel(const Panel& panel, std::span<const EdgeSamples> edges, double spacing, PatternMesh& mesh);

}  // namespace kinetake
