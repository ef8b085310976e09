#pragma once

#include "model/pattern/pattern_mesh.h"

namespace kinetake {

/// `positions` are those of the whole mesh.
PanelDrape drapeOf(const PatternMesh& mesh, const PatternMesh::Piece& piece,
                   std::span<const Vec3f> positions);

/// Lays a piece on the surface that an earlier mesh of its panel had. What is left of the earlier outline
/// stays where it was. Where the panel has grown, it is squeezed in, to fall out as it is simulated. Empty if
/// the two outlines have nothing in common.
std::vector<Vec3> transferDrape(const PanelDrape& drape, const PatternMesh& mesh,
                                const PatternMesh::Piece& piece);

}  // namespace kinetake
