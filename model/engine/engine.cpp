#include "model/engine/engine.h"

#include "model/catalog/catalog.h"
#include "model/engine/scene_size.h"
#include "model/platform/memory.h"
#include "model/scene/difference.h"
#include "model/scene/validation.h"
#include "model/sim/dynamic_bodies.h"

namespace kinetake {

Result<Engine> Engine::create(ScenePtr scene, std::shared_ptr<Assets> assets) {
    KT_TRY(validate(*scene));
    KT_TRY(checkSceneSize(*scene, *assets, usableMemory()));
    Engine engine;
    KT_ASSIGN(engine.world_, World::create(*scene, *assets));
    for (const bool movingColliders : {true, false}) {
        for (const Module& family : modules()) {
            if (!family.makeSolvers || family.movesColliders != movingColliders) continue;
            KT_ASSIGN(Solvers solvers,
                      family.makeSolvers({*scene, engine.world_, *assets, engine.warnings_}));
            for (auto& solver : solvers) {
                if (const auto* bodies = dynamic_cast<const DynamicBodies*>(solver.get())) {
                    for (const auto& surface : bodies->surfaces()) engine.world_.addCollider(surface);
                }
                engine.steppingOrder_.emplace(&family, solver.get());
                engine.solvers_.push_back(std::move(solver));
            }
        }
    }
    engine.scene_ = std::move(scene);
    engine.assets_ = std::move(assets);
    return engine;
}

Status Engine::update(ScenePtr scene) {
    KT_TRY(validate(*scene));
    if (const auto changed = firstDifferingFrame(*scene_, *scene); changed && *changed <= frame_) {
        return failure("the edit changes frame %1, which is already computed"_tr, *changed);
    }
    KT_ASSIGN(world_, World::create(*scene, *assets_, &world_));
    for (const auto& solver : solvers_) KT_TRY(solver->update({*scene, world_, *assets_, warnings_}));
    scene_ = std::move(scene);
    return {};
}

CouplingState Engine::couplingStateFor(const Solver& solver) const {
    CouplingState coupling{.time = world_.settings().timeOf(frame_)};
    if (!solver.feelsOthers()) return coupling;
    for (const auto& other : solvers_) {
        if (other.get() != &solver) other->present(coupling);
    }
    return coupling;
}

Status Engine::step(const std::atomic<bool>* stop) {
    // All look before any moves.
    std::vector<CouplingState> surroundings;
    surroundings.reserve(solvers_.size());
    for (const auto& [family, solver] : steppingOrder_) surroundings.push_back(couplingStateFor(*solver));

    const SceneSettings& settings = world_.settings();
    auto others = surroundings.begin();
    for (const auto& [family, solver] : steppingOrder_) {
        KT_TRY(solver->step({frame_, settings.timeOf(frame_), settings.timeOf(frame_ + 1), 1 / settings.fps,
                             world_, *others++, stop, &warnings_}));
    }
    ++frame_;
    return {};
}

Frame Engine::publish() const {
    Frame frame{frame_, world_.settings().timeOf(frame_)};
    for (const auto& solver : solvers_) solver->publish(frame);
    world_.publish(frame);
    return frame;
}

Bytes Engine::save() const {
    ByteWriter out;
    out.write(frame_);
    for (const auto& solver : solvers_) solver->save(out);
    return out.take();
}

Status Engine::restore(ByteSpan checkpoint) {
    ByteReader in(checkpoint);
    in.read(frame_);
    for (const auto& solver : solvers_) KT_TRY(solver->restore(in));
    in.require(frame_ >= 0 && in.atEnd());
    return in.status();
}

}  // namespace kinetake
