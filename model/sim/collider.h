#pragma once

#include <memory>
#include <optional>

#include "model/animation/clip_timing.h"
#include "model/mannequin/mannequin.h"
#include "model/scene/assets.h"
#include "model/scene/object.h"

namespace kinetake {

class CollisionSurface;

/// What the two types of collider have in common.
struct KinematicSettings : Placement, ClipTiming {
    Animated<double> friction{0.5};
    Names ignoredBones;
};

enum class ColliderShape { Mesh, Plane, Sphere, Box };

struct ColliderSettings : KinematicSettings, MeshSource {
    ColliderShape shape = ColliderShape::Mesh;
    double radius = 0.5;
    Vec3 size{1, 1, 1};
    std::string animation;
    std::string cache;
    std::optional<double> cacheFps;
};

enum class MannequinMotion { None, Walk, Turn, RaiseArms };

struct MannequinSettings : KinematicSettings, BodyMeasurements {
    MannequinMotion animation = MannequinMotion::None;
};

const ObjectType& colliderType();
const ObjectType& mannequinType();

inline bool isCollider(const Object& object) {
    return object.type == &colliderType() || object.type == &mannequinType();
}

/// A kinematic surface that moves by the object's keys, and by its clip or cache. `fps` is the scene's.
/// `earlier` is from before a live edit, which can't change a mesh, so that is not built again.
Result<std::shared_ptr<const CollisionSurface>> makeCollider(const Object& object, double fps, Assets& assets,
                                                             const CollisionSurface* earlier);

/// For its bones and clips. Null if the object has none, or its file can't be read.
std::shared_ptr<const Rig> rigOf(const Object& object, Assets& assets);

/// A clip or a cache as it lies on the timeline.
struct PlayedClip {
    ClipTiming timing;
    double seconds = 0;  ///< Once through, at a speed of 1.
};

/// Nothing if the object plays none, or its file can't be read.
std::optional<PlayedClip> playedClipOf(const Object& object, double fps, Assets& assets);

}  // namespace kinetake
