#pragma once

#include "model/mannequin/isosurface.h"

namespace kinetake::figure {

/// In metres.
struct EdgeSizing {
    double shortest = 0, longest = 0;
    double tolerance = 0;  ///< How far a triangle may lie from a curved surface.
};

/// Coarsens half a surface to nearly equilateral triangles that are smaller where it curves more, by
/// isotropic remeshing (Botsch and Kobbelt 2004; Dunyach et al. 2013). Its border stays on x = 0.
Mesh remeshHalf(Mesh half, SymmetricField field, const EdgeSizing& sizing);

}  // namespace kinetake::figure
