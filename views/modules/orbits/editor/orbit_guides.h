#pragma once

#include <QString>

#include "model/solvers/orbits/prediction.h"
#include "views/render/core/layer.h"

// What the tools for bodies share.

namespace kinetake {

class SimulationModel;

/// Whether an edit now changes how the scene starts, rather than what happens next.
bool isAtTheStart(const SimulationModel& simulation);

/// The point under the mouse that is level with `near` in Z, since orbits mostly lie in the XY plane.
/// Where that plane is seen edge on, the point as far from the camera instead.
Vec3 placeInOrbitPlane(const Projection& projection, QPointF pixel, Vec3 near);

/// A dashed path that fades with time, with a ring where it ends in an impact.
void drawPrediction(Shot& shot, const orbits::Prediction& prediction, Vec3 color);

/// A card with the elements of an orbit round `primary`.
void paintOrbitCard(Overlay& overlay, const Object& system, const QString& name, const orbits::Body& body,
                    const std::optional<orbits::Orbit>& orbit, const QString& primary);

}  // namespace kinetake
