#pragma once

#include <memory>
#include <vector>

#include "model/geometry/bvh.h"
#include "model/solvers/particles/solids.h"

// Solids made of triangles. They are thin, and stop spheres on both sides.

namespace kinetake {

/// A rigid surface's mesh, with a BVH in its own space.
class RigidShell {
public:
    explicit RigidShell(std::shared_ptr<const Mesh> mesh);

    /// The result refers to this.
    std::unique_ptr<Solid> during(const CollisionSurface& surface, double start, double end) const;

private:
    std::shared_ptr<const Mesh> mesh_;
    Bvh tree_;
};

/// A deforming surface through one tick, with each vertex on a straight path. A predicted one starts where
/// the last prediction ended, so that it never jumps over what lies on it.
class DeformingShell {
public:
    ObjectId id() const { return id_; }
    /// Only then does it remember anything.
    bool isPredicted() const { return isPredicted_; }
    void advance(const CollisionSurface& surface, double start, double end, double seconds);
    /// Between these fractions of the tick. The result refers to this.
    std::unique_ptr<Solid> during(double startFraction, double endFraction, double seconds,
                                  double friction) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    class Sweep;

    ObjectId id_ = sceneId;
    bool isPredicted_ = true;
    std::shared_ptr<const Mesh> topology_;
    std::vector<Vec3f> start_, end_;
    Bvh tree_;
};

}  // namespace kinetake
