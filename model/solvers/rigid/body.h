#pragma once

#include "model/sim/solver.h"
#include "model/solvers/rigid/body_state.h"
#include "model/solvers/rigid/rigid_types.h"
#include "model/solvers/rigid/shape.h"

namespace kinetake::rigid {

/// All of a rigid body but its state.
struct Body {
    /// Errors and warnings name the object.
    static Result<Body> create(const Object& object, const SolverSetup& setup);

    Shape shapeIn(const BodyState& state) const;
    /// In the world, where the body has this pose.
    Vec3 angularMomentum(const Transform& pose, Vec3 spin) const {
        return pose.direction(inertia.direction(unrotated(pose, spin)));
    }
    Vec3 spinFrom(const Transform& pose, Vec3 momentum) const {
        return pose.direction(inverseInertia.direction(unrotated(pose, momentum)));
    }

    ObjectId id = sceneId;
    std::string name;
    RigidBodySettings settings;
    BodyState start;
    std::shared_ptr<const Mesh> mesh;              ///< About the centre of mass.
    std::shared_ptr<const Polyhedron> polyhedron;  ///< Of a mesh.
    Shape shape;
    double mass = 1, volume = 0, area = 0;
    double radius = 0;  ///< To its furthest point.
    Transform inertia, inverseInertia;
    /// The centres of equal shares of its volume, for buoyancy.
    std::vector<Vec3> cells;
};

/// Stands for a body's place in the list where there is no body.
inline constexpr std::size_t theWorld = std::numeric_limits<std::size_t>::max();

}  // namespace kinetake::rigid
