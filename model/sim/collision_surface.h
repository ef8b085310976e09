#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "model/geometry/mesh.h"
#include "model/geometry/transform.h"
#include "model/scene/object.h"

namespace kinetake {

class DynamicBodies;
struct MeshGeometry;

/// In world coordinates.
struct PointImpulse {
    Vec3 point;     ///< m
    Vec3 impulse;   ///< N·s
    Vec3 velocity;  ///< Of what gave it (m/s).
    /// What gave it lies between two solids, and so only passes on the push of the other.
    bool isSqueezed = false;
};

/// The reactions to what a surface did to others. A solver adds to it from one thread, in an order that
/// doesn't depend on the thread count.
class ImpulseBuffer {
public:
    void add(const PointImpulse& impulse) { impulses_.push_back(impulse); }

    std::span<const PointImpulse> all() const { return impulses_; }
    void clear() { impulses_.clear(); }
    Vec3 linear() const;
    Vec3 angularAbout(Vec3 centre) const;

private:
    std::vector<PointImpulse> impulses_;
};

/// A plane is endless and solid below its own y = 0. A sphere is an ellipsoid if its extents differ.
enum class AnalyticShape { None, Plane, Sphere, Box };

/// An analytic shape at one instant.
struct ShapePose {
    Transform frame;  ///< Rotation and translation only.
    Vec3 halfExtents;
};

/// Whatever solvers collide with: a collider from the scene, or something that another solver moves.
/// Any thread may sample it, at any time within the tick.
///
/// Every surface has triangles and positions. One that is rigid, or has an analytic shape, says so, and
/// solvers then take a faster or more exact path.
class CollisionSurface {
public:
    virtual ~CollisionSurface() = default;

    /// Its vertices in world coordinates.
    virtual std::vector<Vec3> positionsAt(double time) const = 0;
    /// Their mean velocities.
    virtual std::vector<Vec3> velocitiesBetween(double from, double to) const;
    /// As a frame holds it.
    virtual MeshGeometry geometryAt(double time) const;

    /// Whether `positionsAt` is always the mesh under `transformAt`.
    virtual bool isRigid() const { return false; }
    /// From the object's own space to the world's. It may scale.
    virtual Transform transformAt(double /*time*/) const { return {}; }
    /// Of a rigid surface that has a `shape`.
    virtual ShapePose shapeAt(double /*time*/) const { return {}; }

    ObjectId id = sceneId;
    std::string name;
    /// The topology, and the vertices in the object's own space. For a plane it is only a square to draw.
    std::shared_ptr<const Mesh> mesh;
    AnalyticShape shape = AnalyticShape::None;
    /// Coulomb's coefficient. A contact uses the geometric mean of its two sides.
    Animated<double> friction;
    /// For each triangle, whether cloth passes through it; empty if none is left out.
    std::vector<bool> ignoredByCloth;
    /// It has no inside, even where it is closed.
    bool isSheet = false;
    /// Its motion is an extrapolation from the tick's start, so the next tick may find it elsewhere.
    /// Otherwise it is kinematic: known at every time.
    bool isPredicted = false;
    /// Where cloth returns its contact impulses; null if nothing can push it.
    std::shared_ptr<ImpulseBuffer> impulses;
    /// Null unless forces move it. It is then known only as far as these have been advanced.
    DynamicBodies* dynamics = nullptr;
};

/// A surface that moves as a whole.
class RigidSurface : public CollisionSurface {
public:
    std::vector<Vec3> positionsAt(double time) const final;
    bool isRigid() const final { return true; }
    Transform transformAt(double time) const override = 0;
};

/// A deforming surface as its solver left it, with each vertex going on at its velocity.
class ExtrapolatedSurface final : public CollisionSurface {
public:
    ExtrapolatedSurface(double time, std::vector<Vec3f> positions, std::vector<Vec3f> velocities);

    std::vector<Vec3> positionsAt(double time) const override;
    std::vector<Vec3> velocitiesBetween(double from, double to) const override;

private:
    double time_;
    std::vector<Vec3f> positions_, velocities_;
};

}  // namespace kinetake
