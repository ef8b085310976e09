#pragma once

#include <memory>
#include <optional>

#include "model/geometry/aabb.h"
#include "model/sim/collision_surface.h"
#include "model/solvers/particles/contact.h"

namespace kinetake {

/// Where a solid may be touched: by a path that meets the box and ends with dot(normal, end) < offset.
struct Reach {
    Aabb box{{-infinity, -infinity, -infinity}, {infinity, infinity, infinity}};
    Vec3 normal;
    double offset = 1;
};

/// Something that moves through one step and that spheres cannot pass. Any thread may ask it.
class Solid {
public:
    virtual ~Solid() = default;
    virtual Reach reach(double radius) const = 0;
    /// Where a sphere on this straight path first meets it.
    virtual std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const = 0;
};

/// The surface between these times if it is a plane, a box or a round sphere; otherwise null.
std::unique_ptr<Solid> analyticSolid(const CollisionSurface& surface, double start, double end);

/// What a box covers under either of two transforms.
Aabb sweptBounds(const Aabb& box, const Transform& start, const Transform& end);

}  // namespace kinetake
