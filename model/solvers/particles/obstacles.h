#pragma once

#include <memory>
#include <vector>

#include "model/sim/solver.h"
#include "model/solvers/particles/shells.h"

namespace kinetake {

/// Every solid during one substep. Any thread may use it.
class Barriers {
public:
    explicit Barriers(std::vector<std::unique_ptr<Solid>> solids) : solids_(std::move(solids)) {}

    bool empty() const { return solids_.empty(); }
    std::vector<Reach> reaches(double radius) const;
    std::optional<Contact> firstContact(Vec3 from, Vec3 to, double radius) const;
    /// Bounces a sphere off all that it meets on its way. Returns whether it met anything.
    bool deflect(Motion& motion, const Bouncer& bouncer) const;

private:
    std::vector<std::unique_ptr<Solid>> solids_;
};

/// The colliders, and the cloth that other solvers move. Nothing here pushes them back.
class Obstacles {
public:
    void update(const World& world);
    /// The tick's world must outlive the calls to `during`.
    void beginTick(const StepContext& tick);
    Barriers during(double start, double end) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    const World* world_ = nullptr;
    double tickStart_ = 0, tickEnd_ = 0;
    std::vector<std::shared_ptr<const RigidShell>> rigid_;  ///< For each collider; null for a plane or a box.
    std::vector<ClothShell> cloths_;
};

}  // namespace kinetake
