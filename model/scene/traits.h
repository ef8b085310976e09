#pragma once

#include "model/scene/object_type.h"

namespace kinetake {

/// What code outside a family may know about a type. A trait that names properties promises them.
enum class Trait : std::uint8_t {
    Positioned,  ///< `position`
    Rotatable,   ///< `rotation`
    Scalable,    ///< `scale`
    Round,       ///< `radius`, about its position.
    Appearance,  ///< `color`, `visible` and `locked`
    MeshSource,  ///< `mesh`, `part`, `units` and `up`
    Follower,    ///< `follow`, an object whose position it takes.

    /// Frames hold a mesh for it.
    Surface,
    /// It can play a clip: `animation`, `ignored_bones` and the properties of a ClipTiming. See collider.h.
    Rigged,
    /// A solver deforms its mesh, so keys on its transform move only its `pins`.
    Deformable,
    /// It is a box of `size` about its position, and its children stand inside.
    Container,
    /// It is one or more of the points that its parent publishes. Its position is only where it starts.
    Element,
    /// It is `count` points that have no names.
    Crowd,
    /// It has units of its own, not SI.
    OwnUnits,
    /// While the scene plays, its position is the mouse's.
    Cursor,
    /// The colour of its points goes from `color` to `outer_color`, and `trailed` says if they leave trails.
    Gradient,
    /// `emissive`
    Emissive,
    /// `tethers`
    Tethered,

    /// Frames hold one point for it, which only says where it is and is not drawn.
    Tracked,
    /// A `hold` can carry it. Its position is only where it starts.
    Holdable,

    // The objects of a sewing pattern, with the properties that model/pattern/pattern_objects.cpp reads.
    Garment,
    /// It is also one material of its parent's mesh: see panel_looks.h.
    Panel,
    Seam,
    Hole,
    FoldLine,

    // The groups of display_options.h.
    PointStyle,
    Trails,
    VelocityArrows,
    ForceArrows,
    Charts,
    Gauge,
};

}  // namespace kinetake
