#pragma once

#include "model/scene/object.h"

class QMenu;

namespace kinetake {

class Viewport;

/// Of a new moon to its planet, about as the Moon is to the Earth.
inline constexpr double moonMassRatio = 0.01, moonRadiusRatio = 0.3;

/// The entries of a body's menu that add burns and moons.
void addManoeuvreEntries(QMenu& menu, Viewport& viewport, const Object& system, const Object& body);

}  // namespace kinetake
