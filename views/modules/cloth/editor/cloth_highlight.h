#pragma once

#include "views/modules/cloth/editor/cloth_picking.h"

namespace kinetake {

/// Marks the vertex or the face, within a circle of this radius (m). Returns its middle, if that is on the
/// screen.
std::optional<QPointF> paintClothHit(Overlay& overlay, const ClothHit& hit, double softRadius);

}  // namespace kinetake
