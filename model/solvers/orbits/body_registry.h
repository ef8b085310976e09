#pragma once

#include "model/sim/solver.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake::orbits {

/// A body that is an object of the scene, and so may have keyframes.
struct KeyframedBody : BodySettings {
    std::uint32_t id = 0;
    bool late = false;

    /// Its state if it enters the system at this time.
    Body bodyAt(double time, int dimensions) const;
};

/// Assigns the ids of a system's bodies: first its `body` children, then the table's rows, then each
/// cluster's bodies, and last the late bodies in order of arrival, so that adding one renumbers none.
class BodyRegistry {
public:
    static Result<BodyRegistry> create(const Object& system, const SolverSetup& setup);
    /// Reads the children's keys and names again, and the late bodies.
    void update(const Object& system);

    /// Every body of frame 0. A body's id is its index.
    const Bodies& initialBodies() const { return initialBodies_; }
    const std::vector<KeyframedBody>& keyframedBodies() const { return keyframedBodies_; }
    const KeyframedBody* findKeyframed(std::uint32_t id) const;
    /// Of the child with this name; nothing if there is none.
    std::optional<std::uint32_t> idOf(std::string_view name) const;
    std::size_t idCount() const { return initialBodies_.size() + keyframedBodies_.size() - bodyChildren_; }

    /// The table's names by id; null if there is no table.
    const std::shared_ptr<const Names>& tableNames() const { return tableNames_; }
    /// The attribute that names each body's scene object; nothing where the ids alone tell.
    std::optional<Attribute> ownersOf(const Bodies& bodies) const;
    /// How error messages refer to a body.
    Message labelOf(std::uint32_t id) const;

private:
    /// The ids from `first` up to the next range's.
    struct IdRange {
        std::uint32_t first = 0;
        ObjectId owner = sceneId;
        std::string name;
    };

    const IdRange& rangeOf(std::uint32_t id) const;
    Status appendTable(const Object& system, const OrbitsSettings& settings, const SolverSetup& setup);
    Status checkNoneCoincide(const OrbitsSettings& settings) const;

    Bodies initialBodies_;
    std::vector<KeyframedBody> keyframedBodies_;
    std::vector<IdRange> ranges_;
    std::uint32_t bodyChildren_ = 0;
    std::shared_ptr<const Names> tableNames_;
    std::vector<std::size_t> tableLines_;
};

}  // namespace kinetake::orbits
