#pragma once

#include "model/sim/solver.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake::orbits {

/// A body that is an object of the scene, and so may have keys.
struct Script : BodySettings {
    std::uint32_t id = 0;
    bool late = false;

    /// As it is when it enters at this time.
    Body bodyAt(double time, int dimensions) const;
};

/// Who takes part in a system. Ids go to its `body` children, then the table's rows, then each cluster's
/// bodies, and last to the late bodies in the order of their arrival, so that adding one renumbers none.
class BodyRegistry {
public:
    static Result<BodyRegistry> create(const Object& system, const SolverSetup& setup);
    /// Reads the children's keys and names again, and the late bodies.
    void update(const Object& system);

    /// Every body of frame 0. Each one's id is its place.
    const Bodies& starters() const { return starters_; }
    const std::vector<Script>& scripts() const { return scripts_; }
    const Script* scriptOf(std::uint32_t id) const;
    std::size_t idCount() const { return starters_.size() + scripts_.size() - bodyChildren_; }

    /// The table's names by id; null if there is no table.
    const std::shared_ptr<const Names>& tableNames() const { return tableNames_; }
    /// The attribute that names each body's scene object; nothing where the ids alone tell.
    std::optional<Attribute> ownersOf(const Bodies& bodies) const;
    /// What an error calls a body.
    Message labelOf(std::uint32_t id) const;

private:
    /// The ids from `first` up to the next run's.
    struct Run {
        std::uint32_t first = 0;
        ObjectId owner = sceneId;
        std::string name;
    };

    const Run& runOf(std::uint32_t id) const;
    Status appendTable(const Object& system, const OrbitsSettings& settings, const SolverSetup& setup);
    Status refuseCoincidence(const OrbitsSettings& settings) const;

    Bodies starters_;
    std::vector<Script> scripts_;
    std::vector<Run> runs_;
    std::uint32_t bodyChildren_ = 0;
    std::shared_ptr<const Names> tableNames_;
    std::vector<std::size_t> tableLines_;
};

}  // namespace kinetake::orbits
