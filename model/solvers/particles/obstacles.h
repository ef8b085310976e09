#pragma once

#include <map>
#include <memory>
#include <vector>

#include "model/sim/solver.h"
#include "model/solvers/particles/shells.h"

namespace kinetake {

/// Every solid during one substep. Any thread may use it.
class Barriers {
public:
    void add(std::unique_ptr<Solid> solid) { solids_.push_back(std::move(solid)); }

    bool empty() const { return solids_.empty(); }
    std::vector<Reach> reaches(double radius) const;
    std::optional<Contact> firstContact(Vec3 from, Vec3 to, double radius) const;
    /// Bounces a sphere off all that it meets on its way. Returns whether it met anything.
    bool deflect(SphereStep& motion, const ContactSphere& contactSphere) const;

private:
    std::vector<std::unique_ptr<Solid>> solids_;
};

/// The tick's collision surfaces, as solids that spheres meet.
class Obstacles {
public:
    void update(const World& world);

    void beginTick(const StepContext& tick);
    Barriers during(double start, double end) const;
    /// The rigid colliders, standing for this long as they do at time 0.
    Barriers atFrameZero(const World& world, double seconds) const;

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
