#pragma once

#include "model/scene/object_type.h"

namespace kinetake {

/// A point of view for pictures. Every property is for display, so no solver sees it.
const ObjectType& cameraType();

}  // namespace kinetake
