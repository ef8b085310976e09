#include "model/engine/engine.h"

#include "model/catalog/catalog.h"
#include "model/engine/scene_size.h"
#include "model/platform/memory.h"
#include "model/scene/difference.h"
#include "model/scene/validation.h"

namespace kinetake {

Result<Engine> Engine::create(ScenePtr scene, std::shared_ptr<Assets> assets) {
    KT_TRY(validate(*scene));
    KT_TRY(checkSceneSize(*scene, *assets, usableMemory()));
    Engine engine;
    KT_ASSIGN(engine.world_, World::create(*scene, *assets));
    for (const Module& family : modules()) {
        if (!family.makeSolvers) continue;
        KT_ASSIGN(Solvers solvers, family.makeSolvers({*scene, engine.world_, *assets, engine.warnings_}));
        for (auto& solver : solvers) engine.solvers_.push_back(std::move(solver));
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
    // All look before any moves, so that the order of solvers doesn't matter.
    std::vector<CouplingState> surroundings;
    surroundings.reserve(solvers_.size());
    for (const auto& solver : solvers_) surroundings.push_back(couplingStateFor(*solver));

    const SceneSettings& settings = world_.settings();
    for (std::size_t k = 0; k < solvers_.size(); ++k) {
        KT_TRY(solvers_[k]->step({frame_, settings.timeOf(frame_), settings.timeOf(frame_ + 1),
                                  1 / settings.fps, world_, surroundings[k], stop, &warnings_}));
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
