#pragma once

#include <memory>
#include <vector>

#include "model/geometry/bvh.h"
#include "model/sim/coupling_state.h"
#include "model/solvers/particles/solids.h"

// Solids made of triangles. They are thin, and stop spheres on both sides.

namespace kinetake {

/// A collider's surface, ready to search in its own space.
class RigidShell {
public:
    explicit RigidShell(std::shared_ptr<const Mesh> surface);

    const std::shared_ptr<const Mesh>& surface() const { return surface_; }
    /// The result refers to this.
    std::unique_ptr<Solid> during(const Collider& collider, double start, double end) const;

private:
    std::shared_ptr<const Mesh> surface_;
    Bvh tree_;
};

/// Another solver's surface through one tick. It goes from where it was last thought to be to where its
/// velocity will take it, so that it never jumps over what lies on it.
class ClothShell {
public:
    ObjectId id() const { return id_; }
    void advance(const MovingSurface& surface, double seconds);
    /// Between these shares of the tick. The result refers to this.
    std::unique_ptr<Solid> during(double startShare, double endShare, double seconds) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    class Stretch;

    ObjectId id_ = sceneId;
    std::shared_ptr<const Mesh> topology_;
    std::vector<Vec3f> start_, end_;
    Bvh tree_;
};

}  // namespace kinetake
