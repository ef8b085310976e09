#include "model/solvers/particles/particle_solver.h"

#include <map>

#include "model/solvers/particles/balls.h"
#include "model/solvers/particles/crowds.h"
#include "model/solvers/particles/emitter.h"
#include "model/solvers/particles/pendulum.h"

namespace kinetake {
namespace {

/// The depth of this object in the chain of targets.
int chainLength(const Scene& scene, const Object* object) {
    const auto named = [](const Object& o) {
        return o.value<std::string>(o.type == &emitterType() ? "follow" : "target");
    };
    const auto aims = [](const Object& o) {
        return o.type == &emitterType() || o.type == &moversType() || o.type == &walkersType();
    };
    int links = 0;
    for (; object && aims(*object); ++links)
        object = named(*object).empty() ? nullptr : scene.findByName(named(*object));
    return links;
}

/// An object with the factory of its subsolver.
struct SubsolverSpec {
    const Object* object;
    std::unique_ptr<Subsolver> (*make)(ObjectId);
    int rank = 0;
};

/// In dependency order: a target moves before whatever follows it.
std::vector<SubsolverSpec> specsOf(const Scene& scene) {
    std::vector<SubsolverSpec> specs;
    if (!scene.objectsOfType(ballsType()).empty())
        specs.push_back({&scene.root, [](ObjectId) { return makeBalls(); }});
    const std::array makers{std::pair{&pendulumType(), &makePendulum}, std::pair{&moversType(), &makeMovers},
                            std::pair{&walkersType(), &makeWalkers}, std::pair{&emitterType(), &makeEmitter}};
    for (const auto& [type, make] : makers) {
        for (const Object* object : scene.objectsOfType(*type))
            specs.push_back({object, make, chainLength(scene, object)});
    }
    std::ranges::stable_sort(specs, {}, &SubsolverSpec::rank);
    return specs;
}

class ParticleSolver final : public Solver {
public:
    Status update(const SolverSetup& setup) override {
        KT_TRY(checkParticleCount(setup.scene));
        std::map<ObjectId, std::unique_ptr<Subsolver>> earlier;
        for (Slot& slot : std::exchange(slots_, {})) earlier[slot.id] = std::move(slot.subsolver);
        const std::vector<SubsolverSpec> specs = specsOf(setup.scene);
        for (const SubsolverSpec& spec : specs) {
            const ObjectId id = spec.object->id;
            std::unique_ptr<Subsolver>& kept = earlier[id];
            slots_.push_back({id, kept ? std::move(kept) : spec.make(id)});
        }
        liquids_ = Liquids(setup.scene);
        if (!slots_.empty()) obstacles_.update(setup.world);
        for (std::size_t k = 0; k < specs.size(); ++k)
            KT_TRY(slots_[k].subsolver->update(*specs[k].object, {setup, liquids_, obstacles_}));
        return {};
    }

    Status step(const StepContext& context) override {
        time_ = context.end;
        const std::vector<Subsolver*> subsolvers = activeSubsolvers();
        if (subsolvers.empty()) return {};
        obstacles_.beginTick(context);
        TargetPaths targetPaths = currentTargetPaths();
        targetPaths.start = context.start;
        const SubsolverTick tick{context, obstacles_, liquids_, targetPaths};
        for (Subsolver* subsolver : subsolvers) {
            KT_TRY(subsolver->step(tick));
            for (auto& [id, segment] : targetPaths.segments)
                segment.to = subsolver->locate(id).value_or(segment.to);
        }
        return {};
    }

    void publish(Frame& frame) const override {
        const TargetPaths targetPaths = currentTargetPaths();
        for (const Subsolver* subsolver : activeSubsolvers()) subsolver->publish(frame, targetPaths);
    }

    bool feelsOthers() const override { return !slots_.empty(); }

    void save(ByteWriter& out) const override {
        out.write(time_);
        obstacles_.save(out);
        for (const Subsolver* subsolver : activeSubsolvers()) subsolver->save(out);
    }

    Status restore(ByteReader& in) override {
        in.read(time_);
        in.require(time_ >= 0);
        obstacles_.restore(in);
        for (const Slot& slot : slots_) {
            if (slot.subsolver->idleUntil() < time_) {
                slot.subsolver->restore(in);
            } else {
                slot.subsolver->rewind();
            }
        }
        return in.status();
    }

private:
    struct Slot {
        ObjectId id;  ///< The balls of all sets share the slot `sceneId`.
        std::unique_ptr<Subsolver> subsolver;
    };

    std::vector<Subsolver*> activeSubsolvers() const {
        std::vector<Subsolver*> subsolvers;
        for (const Slot& slot : slots_) {
            if (slot.subsolver->idleUntil() < time_) subsolvers.push_back(slot.subsolver.get());
        }
        return subsolvers;
    }

    TargetPaths currentTargetPaths() const {
        TargetPaths targetPaths{time_, time_};
        for (const Slot& aiming : slots_) {
            const ObjectId id = aiming.subsolver->targetId();
            if (id == sceneId || targetPaths.segments.contains(id)) continue;
            for (const Slot& slot : slots_) {
                if (const std::optional<Vec3> position = slot.subsolver->locate(id))
                    targetPaths.segments[id] = {*position, *position};
            }
        }
        return targetPaths;
    }

    std::vector<Slot> slots_;
    Liquids liquids_;
    Obstacles obstacles_;
    double time_ = 0;
};

}  // namespace

Result<Solvers> makeParticleSolver(const SolverSetup& setup) {
    Solvers solvers;
    KT_TRY(solvers.emplace_back(std::make_unique<ParticleSolver>())->update(setup));
    return solvers;
}

}  // namespace kinetake
