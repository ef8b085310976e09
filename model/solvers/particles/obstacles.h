#pragma once

#include <map>
#include <memory>
#include <vector>

#include "model/sim/solver.h"
#include "model/solvers/particles/shells.h"

namespace kinetake {

/// What a bounce did to a sphere, for the surface that takes the reaction.
struct Reaction {
    ImpulseBuffer* receiver;
    Vec3 point;
    Vec3 velocityChange;

    void apply(double mass) const { receiver->add({point, velocityChange * -mass}); }
};

/// Every solid during one substep. Any thread may use it.
class Barriers {
public:
    /// `receiver` may be null.
    void add(std::unique_ptr<Solid> solid, ImpulseBuffer* receiver);

    bool empty() const { return solids_.empty(); }
    bool takeImpulses() const { return takeImpulses_; }
    std::vector<Reach> reaches(double radius) const;
    std::optional<Contact> firstContact(Vec3 from, Vec3 to, double radius) const;
    /// Bounces a sphere off all that it meets on its way. Returns whether it met anything.
    bool deflect(SphereStep& motion, const ContactSphere& contactSphere,
                 std::vector<Reaction>* reactions = nullptr) const;

private:
    struct Entry {
        std::unique_ptr<Solid> solid;
        ImpulseBuffer* receiver;
    };

    std::optional<Contact> firstContact(Vec3 from, Vec3 to, double radius, ImpulseBuffer*& receiver) const;

    std::vector<Entry> solids_;
    bool takeImpulses_ = false;
};

/// The tick's collision surfaces, as solids that spheres meet.
class Obstacles {
public:
    void update(const World& world);

    void beginTick(const StepContext& tick);
    Barriers during(double start, double end) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    void prepareRigid(const CollisionSurface& surface);

    CollisionSurfaces surfaces_;
    double tickStart_ = 0, tickEnd_ = 0;
    std::map<std::shared_ptr<const Mesh>, RigidShell> rigid_;  ///< Planes and boxes need none.
    std::vector<DeformingShell> deforming_;                    ///< In the order of `surfaces_`.
};

}  // namespace kinetake
