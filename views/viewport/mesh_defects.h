#pragma once

#include <span>

#include "model/frame/frame.h"
#include "model/geometry/mesh_report.h"
#include "views/render/core/debug_draw.h"

namespace kinetake {

/// The colour in which each kind of defect is marked, for a list beside the picture.
QColor defectColor(MeshDefect defect);

/// Marks the faces of findings from a report on `mesh.rest`, wherever the mesh is now.
void markDefects(DebugDraw& debugDraw, const MeshGeometry& mesh, std::span<const MeshFinding> findings);

}  // namespace kinetake
