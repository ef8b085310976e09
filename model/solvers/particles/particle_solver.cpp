#include "model/solvers/particles/particle_solver.h"

#include <map>

#include "model/solvers/particles/balls.h"
#include "model/solvers/particles/crowds.h"
#include "model/solvers/particles/emitter.h"
#include "model/solvers/particles/pendulum.h"

namespace kinetake {
namespace {

/// How many targets lie behind this object, one aiming at the next.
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

/// An object with the maker of its part.
struct Casting {
    const Object* object;
    std::unique_ptr<Part> (*make)(ObjectId);
    int rank = 0;
};

/// In an order in which a target moves before whatever aims at it.
std::vector<Casting> castOf(const Scene& scene) {
    std::vector<Casting> cast;
    if (!scene.objectsOfType(ballsType()).empty())
        cast.push_back({&scene.root, [](ObjectId) { return makeBalls(); }});
    const std::array makers{std::pair{&pendulumType(), &makePendulum}, std::pair{&moversType(), &makeMovers},
                            std::pair{&walkersType(), &makeWalkers}, std::pair{&emitterType(), &makeEmitter}};
    for (const auto& [type, make] : makers) {
        for (const Object* object : scene.objectsOfType(*type))
            cast.push_back({object, make, chainLength(scene, object)});
    }
    std::ranges::stable_sort(cast, {}, &Casting::rank);
    return cast;
}

class ParticleSolver final : public Solver {
public:
    Status update(const SolverSetup& setup) override {
        KT_TRY(checkParticleCount(setup.scene));
        std::map<ObjectId, std::unique_ptr<Part>> earlier;
        for (Slot& slot : std::exchange(slots_, {})) earlier[slot.id] = std::move(slot.part);
        const std::vector<Casting> cast = castOf(setup.scene);
        for (const Casting& casting : cast) {
            const ObjectId id = casting.object->id;
            std::unique_ptr<Part>& kept = earlier[id];
            slots_.push_back({id, kept ? std::move(kept) : casting.make(id)});
        }
        liquids_ = Liquids(setup.scene);
        for (std::size_t k = 0; k < cast.size(); ++k)
            KT_TRY(slots_[k].part->update(*cast[k].object, {setup, liquids_}));
        if (!slots_.empty()) obstacles_.update(setup.world);
        return {};
    }

    Status step(const StepContext& context) override {
        time_ = context.end;
        const std::vector<Part*> parts = startedParts();
        if (parts.empty()) return {};
        obstacles_.beginTick(context);
        Sightings sightings = sightingsNow();
        sightings.start = context.start;
        const PartTick tick{context, obstacles_, liquids_, sightings};
        for (Part* part : parts) {
            KT_TRY(part->step(tick));
            for (auto& [id, passage] : sightings.passages) passage.to = part->locate(id).value_or(passage.to);
        }
        return {};
    }

    void publish(Frame& frame) const override {
        const Sightings sightings = sightingsNow();
        for (const Part* part : startedParts()) part->publish(frame, sightings);
    }

    bool feelsOthers() const override { return !slots_.empty(); }

    void save(ByteWriter& out) const override {
        out.write(time_);
        obstacles_.save(out);
        for (const Part* part : startedParts()) part->save(out);
    }

    Status restore(ByteReader& in) override {
        in.read(time_);
        in.require(time_ >= 0);
        obstacles_.restore(in);
        for (const Slot& slot : slots_) {
            if (slot.part->idleUntil() < time_) {
                slot.part->restore(in);
            } else {
                slot.part->rewind();
            }
        }
        return in.status();
    }

private:
    struct Slot {
        ObjectId id;  ///< The balls of all sets share the slot `sceneId`.
        std::unique_ptr<Part> part;
    };

    std::vector<Part*> startedParts() const {
        std::vector<Part*> parts;
        for (const Slot& slot : slots_) {
            if (slot.part->idleUntil() < time_) parts.push_back(slot.part.get());
        }
        return parts;
    }

    Sightings sightingsNow() const {
        Sightings sightings{time_, time_};
        for (const Slot& aiming : slots_) {
            const ObjectId id = aiming.part->aim();
            if (id == sceneId || sightings.passages.contains(id)) continue;
            for (const Slot& slot : slots_) {
                if (const std::optional<Vec3> place = slot.part->locate(id))
                    sightings.passages[id] = {*place, *place};
            }
        }
        return sightings;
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
