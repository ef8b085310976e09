#pragma once

#include "model/scene/object.h"

class QMenu;

// What a right click offers in a star system.

namespace kinetake {

class Viewport;

/// For a body or a cluster.
void addBodyEntries(QMenu& menu, Viewport& viewport, const Object& system, const Object& body);
void addStarSystemEntries(QMenu& menu, Viewport& viewport, const Object& system);

}  // namespace kinetake
