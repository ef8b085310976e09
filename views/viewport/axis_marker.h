#pragma once

#include <optional>

#include "views/render/core/layer.h"

// The three axes in the top right corner. A click on one looks along it, and a drag orbits.

namespace kinetake {

/// How much of its corner it takes.
inline constexpr double axisMarkerHeight = 86;

void paintAxisMarker(Overlay& overlay);
bool isOnAxisMarker(const Projection& projection, QPointF pixel);
/// The direction whose knob is at this pixel.
std::optional<Vec3> axisMarkerSideAt(const Projection& projection, QPointF pixel);

}  // namespace kinetake
