#pragma once

#include "model/sim/collision_surface.h"
#include "model/solvers/rigid/connections.h"
#include "model/solvers/rigid/contact.h"

#include <set>

namespace kinetake::rigid {

/// Finds where bodies touch each other and the kinematic colliders.
class ContactFinder {
public:
    /// Again after each live edit.
    void update(const World& world, std::span<const Joint> joints);
    /// Deforming colliders move in straight lines between these times.
    void beginTick(double start, double end);
    /// In an order that depends on nothing but the arguments. The states are those of the step's middle.
    std::vector<Contact> find(std::span<const Body> bodies, std::span<const BodyState> states, double from,
                              double to) const;

private:
    struct Obstacle {
        std::shared_ptr<const CollisionSurface> surface;
        std::shared_ptr<Polyhedron> polyhedron;  ///< Unless it is a plane or a box.
    };

    Shape shapeOf(const Obstacle& obstacle, double time) const;
    Vec3 velocityOf(const Obstacle& obstacle, const Shape& shape, Vec3 point, double reach, double from,
                    double to) const;

    std::vector<Obstacle> obstacles_;
    std::set<std::pair<std::size_t, std::size_t>> joined_;  ///< Bodies that pass through each other.
    double tickStart_ = 0, tickSeconds_ = 1;
};

}  // namespace kinetake::rigid
