#pragma once

#include <cstdint>
#include <vector>

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// A fabric's own damping, which takes energy from deformation but does not hold back the garment as a whole.
/// Each connected component is damped towards a reference motion: the mean velocity of its pins, or else of
/// its vertices that touch a collider, or else its own rigid motion (Müller et al. 2007, section 3.5).
class FabricDamping {
public:
    /// For steps of this many seconds.
    FabricDamping(const Assembly& assembly, double step);

    /// Tells of a vertex that touches a collider, until the next `apply`.
    void addContact(VertexIndex vertex, const Motion& motion) {
        components_[componentOf_[vertex]].contacts.add(motion.velocity[vertex].xyz.as<double>());
    }
    /// After a timed pin has begun or ended.
    void loadPins(const Motion& motion);
    /// Once in each step.
    void apply(Team& team, Motion& motion);

private:
    struct MeanVelocity {
        Vec3 sum;
        int count = 0;

        void add(Vec3 velocity) {
            sum += velocity;
            ++count;
        }
    };

    struct Component {
        std::vector<VertexIndex> vertices, pins;
        MeanVelocity contacts;
        /// The reference motion, per substep: `velocity` at `centre`, and a rotation about that.
        Vec3f centre, velocity, spin;
        bool isDamped = false;
    };

    void fitRigidMotion(Component& component, const Motion& motion) const;

    const Assembly& assembly_;
    std::vector<Component> components_;
    std::vector<std::uint32_t> componentOf_;
    std::vector<float> losses_;  ///< By vertex: the fraction of the relative velocity that a step removes.
};

}  // namespace kinetake::cloth
