#pragma once

#include <vector>

#include "model/scene/assets.h"
#include "model/scene/object.h"

namespace kinetake {

/// How one panel of a garment is drawn. Its UVs are in metres.
struct PanelLook {
    const Object* panel = nullptr;
    Vec3 color;                          ///< sRGB. It multiplies the print.
    std::shared_ptr<const Image> print;  ///< Null if it has none, or that can't be read.
    double printWidth = 1;               ///< Of one repeat (m).
    double grain = 0;                    ///< In degrees. The print's top points along it.

    /// From a point of the panel to its place in the print, where one repeat is the unit square.
    UvTransform toPrint() const;
};

/// For each material of the object's mesh, if it is a garment; otherwise none. `assets` may be null.
std::vector<PanelLook> panelLooksOf(const Object& object, double time, Assets* assets);

}  // namespace kinetake
