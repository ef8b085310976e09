#include "model/solvers/cloth/sewing/sewing_solver.h"

#include <map>

namespace kinetake::cloth {
namespace {

using Stage = SewingPhase::Stage;

/// Seams are joined once every thread is this short (m). At the start and at the time limit, each thread that
/// is nearly so is joined.
constexpr double closedGap = 1e-3, nearlyClosedGap = 3e-3;
constexpr double longestSewing = 3, pressingSeconds = 0.4;

/// Stiff panels stay spread as they are drawn round the body. The figures are in N·m for cotton with 18 mm
/// edges. Lighter or finer cloth gets less, which keeps the explicit bending step as long.
void stiffen(Assembly& assembly) {
    constexpr double whileSewing = 3e-4, whilePressing = 2e-3, cottonDensity = 0.15, usualEdge = 0.018;
    for (std::size_t t = 0; t < assembly.faces.size(); ++t) {
        const Cloth& cloth = assembly.clothOf(assembly.triangles[t][0]);
        if (!cloth.isSewn || !cloth.startsFlat) continue;
        Fabric& fabric = assembly.fabrics[assembly.faces[t].fabric];
        const double scale = std::min(fabric.arealDensity / cottonDensity, 1.0) *
                             std::min(std::pow(cloth.medianEdge / usualEdge, 2), 1.0);
        fabric.bendingStiffness =
            std::max(fabric.bendingStiffness,
                     scale * (assembly.phase.stage == Stage::Sewing ? whileSewing : whilePressing));
    }
}

}  // namespace

SewingSolver::SewingSolver(Assembly assembly, const SolverSetup& setup)
    : open_(std::move(assembly)), scene_(setup.scene), world_(setup.world) {
    for (const ClothVertex& vertex : open_.vertices) progress_.positions.push_back(vertex.start.as<float>());
    for (const Thread& thread : open_.sewing.threads) {
        const bool isClosed = length(progress_.positions[thread.ends[0]] -
                                     progress_.positions[thread.ends[1]]) < nearlyClosedGap;
        progress_.joined.push_back(isClosed ? 1 : 0);
        if (!isClosed) progress_.phase.stage = Stage::Sewing;
    }
}

Result<std::unique_ptr<Solver>> SewingSolver::create(Assembly assembly, const SolverSetup& setup) {
    auto sewing = std::make_unique<SewingSolver>(std::move(assembly), setup);
    KT_ASSIGN(sewing->solver_, sewing->solverFor(sewing->progress_));
    sewing->solver_->untangler().warnOfStart(setup.warnings);
    return sewing;
}

Result<std::unique_ptr<ClothSolver>> SewingSolver::solverFor(const Progress& progress) const {
    auto assembly = std::make_unique<Assembly>(open_);
    assembly->phase = progress.phase;
    // The partitions and BVHs are built on these. Pins, and other cloth, are defined by where they first
    // were.
    for (VertexIndex v = 0; v < assembly->vertices.size(); ++v) {
        ClothVertex& vertex = assembly->vertices[v];
        if (assembly->clothOf(v).isSewn && !vertex.pinned) vertex.start = progress.positions[v].as<double>();
    }
    if (progress.phase.stage != Stage::Draping) stiffen(*assembly);
    assembly->join(progress.joined);
    if (assembly->triangles.empty())
        return badInput("its seams leave none of its triangles open"_tr).in(open_.cloths[0]);
    return ClothSolver::fromAssembly(std::move(assembly), world_.settings().fps, scene_, world_);
}

Status SewingSolver::update(const SolverSetup& setup) {
    scene_ = setup.scene;
    world_ = setup.world;
    return solver_->update(setup);
}

double SewingSolver::widestGap() const {
    double widest = 0;
    for (const Thread& thread : solver_->assembly().sewing.threads)
        widest = std::max(widest, lengthOf(thread, solver_->motion()));
    return widest;
}

bool SewingSolver::stageEndsAt(double time) const {
    switch (progress_.phase.stage) {
        case Stage::Sewing:
            return time >= longestSewing || widestGap() < closedGap;
        case Stage::Pressing:
            return time >= progress_.phase.start + pressingSeconds;
        case Stage::Draping:
            break;
    }
    // A seam that was given up may yet close under the garment's weight.
    return std::ranges::count(progress_.joined, 0) > 0 && widestGap() < closedGap;
}

bool SewingSolver::needsPressing() const {
    for (std::size_t t = 0; t < open_.faces.size(); ++t) {
        const std::uint32_t shape = open_.faces[t].shape;
        if (open_.clothOf(open_.triangles[t][0]).startsFlat && shape != Face::noShape &&
            open_.restShapes[shape].folds != std::array<float, 3>{})
            return true;
    }
    return false;
}

Status SewingSolver::beginNextStage(double time, const StepContext& tick) {
    const Stage ended = progress_.phase.stage;
    if (ended != Stage::Draping)
        progress_.phase = {ended == Stage::Sewing && needsPressing() ? Stage::Pressing : Stage::Draping,
                           time};
    const Assembly& present = solver_->assembly();
    for (std::size_t k = 0; k < progress_.joined.size(); ++k) {
        if (lengthOf(present.sewing.threads[k], solver_->motion()) < nearlyClosedGap) progress_.joined[k] = 1;
    }
    for (std::size_t k = 0; k < open_.cloths.size(); ++k) {
        const Indices &first = open_.cloths[k].vertexOf, &now = present.cloths[k].vertexOf;
        for (std::size_t v = 0; v < first.size(); ++v)
            progress_.positions[first[v]] = solver_->motion().base[now[v]].xyz;
    }
    KT_ASSIGN(std::unique_ptr<ClothSolver> next, solverFor(progress_));
    next->takeOver(*solver_, time);
    solver_ = std::move(next);
    if (ended == Stage::Sewing) warnOfOpenSeams(tick);
    return {};
}

void SewingSolver::warnOfOpenSeams(const StepContext& tick) const {
    std::map<ObjectId, std::pair<double, int>> seams;
    for (const Thread& thread : solver_->assembly().sewing.threads) {
        if (thread.isJoined()) continue;
        auto& [widest, count] = seams[thread.seam];
        widest = std::max(widest, lengthOf(thread, solver_->motion()));
        ++count;
    }
    for (const auto& [id, open] : seams) {
        tick.warnOnce(
            {id,
             Message("%1 can't be closed: at frame %2, %3 of its stitches are still open, by up to %4 mm"_tr,
                     scene_.find(id)->name, tick.frame + 1, open.second, std::llround(1000 * open.first)),
             "seam"});
    }
}

Status SewingSolver::step(const StepContext& tick) {
    for (int interval = 0;;) {
        std::optional<double> stageEnd;
        KT_TRY(solver_->stepFrom(tick, interval, [&](double time) {
            if (stageEndsAt(time)) stageEnd = time;
            return stageEnd.has_value();
        }));
        if (!stageEnd) return {};
        KT_TRY(beginNextStage(*stageEnd, tick));
    }
}

void SewingSolver::save(ByteWriter& out) const {
    out.write(progress_.phase.stage);
    out.write(progress_.phase.start);
    out.write(progress_.joined);
    out.write(progress_.positions);
    solver_->save(out);
}

Status SewingSolver::restore(ByteReader& in) {
    Progress saved = progress_;
    in.read(saved.phase.stage);
    in.read(saved.phase.start);
    in.readSameSize(saved.joined);
    in.readSameSize(saved.positions);
    constexpr float furthest = 1e6F;
    in.require(saved.phase.stage <= Stage::Draping && std::isfinite(saved.phase.start) &&
               std::ranges::all_of(saved.positions, [](Vec3f point) { return length(point) < furthest; }));
    KT_TRY(in.status());
    if (saved.phase.stage != progress_.phase.stage || saved.phase.start != progress_.phase.start ||
        saved.joined != progress_.joined || saved.positions != progress_.positions) {
        KT_ASSIGN(solver_, solverFor(saved));
        progress_ = std::move(saved);
    }
    return solver_->restore(in);
}

}  // namespace kinetake::cloth
