#pragma once

#include "model/solvers/rigid/body.h"

namespace kinetake::rigid {

/// The ends of a joint or a spring.
struct Connection {
    ObjectId id = sceneId;
    std::string name;
    std::size_t a = 0, b = theWorld;  ///< Places in the list of bodies.
    /// At rest where the world holds it. Unless it has a second body, this stands for one.
    BodyState anchor;

    const BodyState& secondIn(std::span<const BodyState> states) const {
        return b == theWorld ? anchor : states[b];
    }
    /// From the second end's centre to the first's.
    Vec3 spanIn(std::span<const BodyState> states) const {
        return states[a].position - secondIn(states).position;
    }
};

struct Joint : Connection {
    JointSettings settings;  ///< Its axis has a length of 1.
    double ropeLength = 0;
    /// From each end's own space to one that lies as the world does at the start, with the joint at its
    /// origin.
    Transform fromA, fromB;

    /// That space as each end carries it.
    std::array<Transform, 2> framesIn(std::span<const BodyState> states) const;
    /// How far the first body has turned about the axis, in degrees, and moved along it.
    double angleIn(std::span<const BodyState> states) const;
    double travelIn(std::span<const BodyState> states) const;
    /// How far it has been pulled apart (m).
    double separationIn(std::span<const BodyState> states) const;
};

struct Spring : Connection {
    SpringSettings settings;
    /// The reduced mass of its ends, each shared among its springs.
    double mass = 0;

    /// In a step of this length, for which any stiffness is stable; negative where it pushes.
    double tensionIn(std::span<const BodyState> states, double time, double seconds) const;
};

struct Connections {
    /// Errors name the object and the property.
    static Result<Connections> create(const Scene& scene, std::span<const Body> bodies);

    std::vector<Joint> joints;
    std::vector<Spring> springs;
};

}  // namespace kinetake::rigid
