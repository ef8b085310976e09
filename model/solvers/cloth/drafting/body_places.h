#pragma once

#include "model/frame/frame.h"

namespace kinetake::drafting {

/// Left and right are the body's own.
enum class BodyPlace {
    Front,
    Back,
    LowerFront,
    LowerBack,
    RoundTheWaist,
    LeftArm,
    RightArm,
    LeftLegFront,
    LeftLegBack,
    RightLegFront,
    RightLegBack,
};

/// The tallest collider's mesh in the frame; null if it has none. It is taken to be a figure that stands with
/// its arms down or out, facing its own +Z.
const MeshGeometry* findFigure(const Scene& scene, const Frame& frame);

/// Stands the panel there with its right side out, and its mirror image opposite.
Status placePanel(Scene& scene, ObjectId panel, BodyPlace place, const MeshGeometry& figure);

}  // namespace kinetake::drafting
