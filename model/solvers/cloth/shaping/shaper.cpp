#include "model/solvers/cloth/shaping/shaper.h"

#include "model/solvers/cloth/cloth_solver.h"
#include "model/solvers/cloth/fit.h"
#include "model/solvers/cloth/garment_types.h"
#include "model/solvers/cloth/setup/assembler.h"

namespace kinetake::cloth {
namespace {

/// Less than this (m) is no movement.
constexpr double leastMovement = 5e-5;
constexpr int relaxingIntervals = 4, bucklingIntervals = 6;

/// Nothing unless the points lie in one plane.
std::optional<Vec3> normalIfFlat(const Assembly& assembly, const Cloth& cloth) {
    const auto edgeTo = [&](VertexIndex v) {
        return assembly.vertices[v].start - assembly.vertices[cloth.vertexOf[0]].start;
    };
    const Vec3 along =
        edgeTo(std::ranges::max(cloth.vertexOf, {}, [&](VertexIndex v) { return length(edgeTo(v)); }));
    const VertexIndex across =
        std::ranges::max(cloth.vertexOf, {}, [&](VertexIndex v) { return length(cross(along, edgeTo(v))); });
    const Vec3 normal = normalized(cross(along, edgeTo(across)));
    const bool flat = std::ranges::all_of(cloth.vertexOf, [&](VertexIndex v) {
        return std::abs(dot(edgeTo(v), normal)) < 1e-4 * length(along);
    });
    return flat ? std::optional(normal) : std::nullopt;
}

}  // namespace

Result<std::unique_ptr<Shaper>> Shaper::create(const Scene& scene, Assets& assets, ObjectId cloth,
                                               const Indices& freed) {
    std::unique_ptr<Shaper> shaper(new Shaper);
    KT_ASSIGN(shaper->world_, World::create(scene, assets));
    std::vector<Warning> warnings;
    const SolverSetup setup{scene, shaper->world_, assets, warnings};
    KT_ASSIGN(Assembly assembly, assemble(setup));
    if (std::ranges::any_of(assembly.cloths, &Cloth::fit)) {
        KT_ASSIGN(assembly, fitted(std::move(assembly), setup));
    }
    const auto index = std::ranges::find(assembly.cloths, cloth, &Cloth::id) - assembly.cloths.begin();
    KT_ASSIGN(const auto unpinned, assembly.cloths.at(index).verticesOf(freed));
    for (const VertexIndex v : unpinned) assembly.vertices[v].pinned = false;
    // A garment has no starting shape to keep the result in.
    for (ClothVertex& vertex : assembly.vertices)
        vertex.pinned |= scene.find(assembly.cloths[vertex.cloth].id)->type == &garmentType();

    constexpr double intervalsPerSecond = 60;
    KT_ASSIGN(shaper->solver_,
              ClothSolver::fromAssembly(std::make_unique<const Assembly>(std::move(assembly)),
                                        intervalsPerSecond, scene, shaper->world_));
    shaper->cloth_ = &shaper->solver_->assembly().cloths.at(index);
    shaper->flatNormal_ = normalIfFlat(shaper->solver_->assembly(), *shaper->cloth_);
    return shaper;
}

Shaper::~Shaper() = default;

Result<bool> Shaper::approach(std::span<const ShapeGoal> wanted) {
    // On a proxy, a vertex pulls its nearest simulated one, which lies a little to one side.
    std::vector<ShapeGoal> goals(wanted.begin(), wanted.end());
    if (cloth_->proxy) {
        const std::vector<Float4>& now = solver_->motion().base;
        const std::vector<Vec3f> carried = cloth_->meshPositions(now);
        for (ShapeGoal& goal : goals)
            goal.position += (now[cloth_->vertexOf[goal.vertex]].xyz - carried[goal.vertex]).as<double>();
    }
    const auto distances = [&] {
        std::vector<double> each;
        each.reserve(goals.size());
        for (const ShapeGoal& goal : goals)
            each.push_back(length(solver_->motion().base[cloth_->vertexOf[goal.vertex]].xyz.as<double>() -
                                  goal.position));
        return each;
    };
    const std::vector<double> before = distances();
    KT_TRY(solver_->shape(ShapingForces(solver_->assembly(), *cloth_, goals)));
    const std::vector<double> after = distances();
    double gain = 0, total = 0;
    for (std::size_t k = 0; k < goals.size(); ++k) {
        gain += goals[k].weight * (before[k] - after[k]);
        total += goals[k].weight;
    }
    if (gain > leastMovement * total) return true;
    constexpr double leastShortfall = 0.005;
    if (!flatNormal_ || goals.empty() || std::ranges::max(after) < leastShortfall) return false;
    // A flat sheet that is pushed within its plane has no side to buckle to, until it is given one.
    for (std::size_t k = 0; k < goals.size(); ++k) goals[k].position += *flatNormal_ * (0.5 * after[k]);
    flatNormal_.reset();
    for (int k = 0; k < bucklingIntervals; ++k)
        KT_TRY(solver_->shape(ShapingForces(solver_->assembly(), *cloth_, goals)));
    return true;
}

Status Shaper::relax() {
    const ShapingForces friction(solver_->assembly(), *cloth_, {});
    for (int k = 0; k < relaxingIntervals; ++k) KT_TRY(solver_->shape(friction));
    return {};
}

ClothPositions Shaper::positions() const {
    const Assembly& assembly = solver_->assembly();
    ClothPositions all;
    for (const Cloth& cloth : assembly.cloths) {
        const bool moved = std::ranges::any_of(cloth.vertexOf, [&](VertexIndex v) {
            const ClothVertex& vertex = assembly.vertices[v];
            return !vertex.pinned &&
                   length(solver_->motion().base[v].xyz.as<double>() - vertex.start) > leastMovement;
        });
        if (moved) all[cloth.id] = cloth.meshPositions(solver_->motion().base);
    }
    return all;
}

}  // namespace kinetake::cloth
