#pragma once

#include <optional>
#include <vector>

#include "model/geometry/aabb.h"
#include "model/solvers/cloth/assembly.h"
#include "model/solvers/cloth/collision/surface_binding.h"

namespace kinetake {
class DynamicBodies;
}

namespace kinetake::cloth {

/// The surface of a plane collider in some pose.
struct Plane {
    Plane() = default;
    explicit Plane(const Transform& pose)
        : origin(pose.origin()), normal(normalized(cross(pose.axis(2), pose.axis(0)))) {}

    double heightOf(Vec3f point) const { return dot(point.as<double>() - origin, normal); }

    Vec3 origin, normal;
};

/// A cloth or a collider, as collisions see it. A collider's vertices are kinematic, and so are a cloth's
/// pins.
struct Body {
    enum class Kind { Cloth, Mesh, Plane };

    Kind kind = Kind::Cloth;
    std::string name;
    float thickness = 0;
    float sqrtFriction = 0;  ///< Of a collider. See Motion::sqrtFriction.
    bool selfCollision = false, untangle = false, isSewn = false;

    std::vector<VertexIndex> kinematicVertices;
    std::vector<Vec3> kinematicPoints;  ///< Of those vertices, before the pose.
    /// Ascending: the pins of a cloth that a timed pin has taken over, and that no longer follow it.
    std::vector<VertexIndex> detached;
    std::vector<Triangle> triangles;  ///< Of a collider, in the numbers of Motion.

    std::shared_ptr<const CollisionSurface> surface;  ///< Of a collider.
    Placement placement;                              ///< Of a cloth.
    std::optional<Placement> leader;                  ///< What a cloth's pins follow, if it is rigid.
    std::optional<std::uint32_t> deformingLeader;     ///< Otherwise, its number among the bodies.
    std::vector<SurfaceBinding> bindings;             ///< Of each pin to that.

    bool deforms = false;          ///< A collider that has no pose: each vertex has a path of its own.
    Transform startPose, endPose;  ///< Of the present step.
    Transform stepMotion;          ///< From the one to the other.
    bool moving = false;
    Plane firstPlane;            ///< At time 0.
    std::uint64_t revision = 0;  ///< It rises whenever the vertices move.

    /// Where the vertices of a collider that deforms begin and end this interval. They go straight.
    std::vector<Vec3f> sampleFrom, sampleTo;
    /// The last instant before a cut in this interval, at which the body waits for the interval's end.
    double cutTime = infinity;
    Aabb extent;  ///< Of `kinematicPoints`.

    Transform poseAt(double time) const;
    bool isDetached(VertexIndex pin) const { return std::ranges::binary_search(detached, pin); }
};

/// The cloths in the assembly's order, then the colliders.
class Bodies {
public:
    Bodies(const Assembly& assembly, const World& world);

    /// Takes the keys and names from the scene.
    Status update(const Scene& scene, const World& world);
    /// Everything at rest where it starts.
    Motion startingMotion() const;
    /// Samples the deforming colliders for an interval of this many steps, and finds the cuts in it: the
    /// instants at which a collider or a cloth's pins jump.
    void beginInterval(double from, double to, int steps, Motion& motion);
    /// The same with time stopped. Deforming colliders go this fraction of the way to where they should be.
    void beginStoppedInterval(float fraction, int steps, Motion& motion);
    /// Says in `motion` where the kinematic vertices go in the interval's next step, between these times.
    void beginStep(double from, double to, int substeps, Motion& motion);
    /// Puts the colliders where they are at this time.
    void placeColliders(double time, Motion& motion);
    /// Makes the bodies that wait at a cut jump. One that deforms only moves rigidly, by its entry in
    /// `jumps`. Returns the furthest that any vertex then is from where it should be.
    double jump(std::span<const std::optional<Transform>> jumps, Motion& motion);

    /// Whether, at this time, each has the pose and friction of the latest step.
    bool keepTheirPoseAt(double time) const;
    /// Whether the deforming colliders are then where they are now.
    bool keepTheirShapeUntil(double time) const;
    /// Lets time pass in which nothing moves.
    void waitUntil(double time) { time_ = time; }
    void setDetached(VertexIndex pin, bool detached);

    /// At the end of the latest step.
    double time() const { return time_; }
    bool anyDeforms() const { return std::ranges::any_of(bodies_, &Body::deforms); }
    bool anyCut() const {
        return std::ranges::any_of(bodies_, [](const Body& body) { return body.cutTime != infinity; });
    }

    /// Whether any collider has an impulse buffer.
    bool takeImpulses() const { return takeImpulses_; }
    /// What moves those colliders; null if none is dynamic.
    DynamicBodies* dynamics() const { return dynamics_; }
    /// Gives a body the reaction to changing a cloth vertex's velocity by this much (m/s).
    void returnImpulse(std::uint32_t body, VertexIndex vertex, Vec3 velocityChange,
                       const Motion& motion) const;

    std::span<const Body> all() const { return bodies_; }
    std::uint32_t indexOf(VertexIndex vertex) const { return bodyOf_[vertex]; }
    const Body& of(VertexIndex vertex) const { return bodies_[bodyOf_[vertex]]; }
    /// Every vertex at time 0.
    const std::vector<Float4>& starts() const { return starts_; }

    /// The height that a vertex keeps above a plane. Without `untangle`, one that starts well below it only
    /// sinks no further.
    double gapAbove(const Body& plane, VertexIndex vertex) const {
        const double thickness = of(vertex).thickness;
        if (of(vertex).untangle) return thickness;
        const double first = plane.firstPlane.heightOf(starts_[vertex].xyz);
        return first > -thickness ? thickness : first;
    }

private:
    void addCollider(const std::shared_ptr<const CollisionSurface>& surface);
    Status chooseLeader(Body& cloth, const Object& leader);

    const Assembly& assembly_;
    std::vector<Body> bodies_;
    std::vector<std::uint32_t> bodyOf_;
    std::vector<Float4> starts_;
    bool takeImpulses_ = false;
    DynamicBodies* dynamics_ = nullptr;
    double time_ = 0, stepSeconds_ = 0;
    int step_ = 0, steps_ = 1;  ///< Of the interval.
};

}  // namespace kinetake::cloth
