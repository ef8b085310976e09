#pragma once

#include "model/scene/scene.h"

namespace kinetake {

/// Checks all that needs no file: names, ids, parents, values, and references that are missing or circular.
/// The error names the object and the property.
Status validate(const Scene& scene);

}  // namespace kinetake
