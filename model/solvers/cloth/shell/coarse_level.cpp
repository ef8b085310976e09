#include "model/solvers/cloth/shell/coarse_level.h"

#include <numeric>

#include "model/core/eigen.h"

namespace kinetake::cloth {
namespace {

Eigen::Map<Eigen::Array4f, Eigen::Aligned16> lanesOf(Float4& value) {
    return Eigen::Map<Eigen::Array4f, Eigen::Aligned16>(&value.xyz.x);
}

Eigen::Map<const Eigen::Array4f, Eigen::Aligned16> lanesOf(const Float4& value) {
    return Eigen::Map<const Eigen::Array4f, Eigen::Aligned16>(&value.xyz.x);
}

}  // namespace

double coarseEdgeFor(const Cloth& cloth, std::size_t vertices) {
    // Small pieces are cheap as they are, and their borders would be much of a coarse level.
    constexpr std::size_t leastVertices = 8000;
    constexpr double leastRatio = 1.6, largestRatio = 3.5;
    if (cloth.quality == ClothQuality::Fine || vertices < leastVertices ||
        cloth.medianEdge * leastRatio > ordinaryEdge)
        return 0;
    return std::min(ordinaryEdge, largestRatio * cloth.medianEdge);
}

std::unique_ptr<CoarseLevel> CoarseLevel::of(const Assembly& fine, const Bending& bending,
                                             const StepSchedule& schedule) {
    if (std::ranges::none_of(fine.cloths, &Cloth::coarseEdge)) return nullptr;
    std::unique_ptr<CoarseLevel> level(new CoarseLevel(fine));
    Assembly& coarse = level->coarse_;
    coarse.cloths.resize(fine.cloths.size());
    coarse.fabrics = fine.fabrics;
    std::vector<Embedding> embeddings(fine.vertices.size(), {.weights = {}});
    for (std::uint32_t k = 0; k < fine.cloths.size(); ++k) {
        if (fine.cloths[k].coarseEdge > 0) level->addCloth(k, embeddings);
    }
    level->weigh(embeddings);
    level->averageRestShape();
    // Averaging narrows a strap, perhaps to a line.
    constexpr double leastShape = 0.08;
    std::size_t kept = 0;
    for (std::size_t t = 0; t < coarse.triangles.size(); ++t) {
        const TriangleCorners corners = coarse.cutCornersOf(t);
        if (!hasArea(corners) || leastHeightOf(corners) < leastShape * length(corners[1] - corners[0]))
            continue;
        const Vec3 normal = normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
        const Vec3 warp = coarse.faces[t].warp.as<double>();
        coarse.triangles[kept] = coarse.triangles[t];
        coarse.faces[kept++] = {.fabric = coarse.faces[t].fabric,
                                .warp = normalized(warp - normal * dot(warp, normal)).as<float>()};
    }
    if (kept == 0) return nullptr;
    coarse.triangles.resize(kept);
    coarse.faces.resize(kept);

    // Finishing numbers the vertices afresh, and this list follows them.
    Indices& numbers = coarse.cloths[0].vertexOf = Indices(coarse.vertices.size());
    std::iota(numbers.begin(), numbers.end(), 0);
    for (const ClothVertex& vertex : coarse.vertices) coarse.cloths[vertex.cloth].mass += vertex.mass;
    coarse.finish();
    for (Embedding& embedding : embeddings) {
        for (VertexIndex& corner : embedding.corners) corner = numbers[corner];
    }
    level->weigh(embeddings);
    level->takeRemainingStiffness(bending, schedule);
    level->shell_.emplace(coarse, Bending(coarse), schedule, true);
    const std::vector<Float4> zeros(coarse.partitions.countWithSpares());
    level->motion_ = {zeros, {}, zeros, zeros, zeros};
    for (VertexIndex v = 0; v < coarse.vertices.size(); ++v)
        level->motion_.displacement[v].w = coarse.inverseMassOf(v);
    return level;
}

void CoarseLevel::addCloth(std::uint32_t index, std::vector<Embedding>& embeddings) {
    std::vector<Vec3> points(fine_.vertices.size());
    std::ranges::transform(fine_.vertices, points.begin(), &ClothVertex::rest);
    std::vector<Triangle> triangles;
    std::vector<std::uint32_t> fabrics, sources;
    for (std::uint32_t t = 0; t < fine_.triangles.size(); ++t) {
        if (fine_.vertices[fine_.triangles[t][0]].cloth != index) continue;
        triangles.push_back(fine_.triangles[t]);
        fabrics.push_back(fine_.faces[t].fabric);
        sources.push_back(t);
    }
    const CoarseSurface surface = coarsened({points, triangles, fabrics}, fine_.cloths[index].coarseEdge);
    std::vector<VertexIndex> numbers(points.size());
    for (VertexIndex v = 0; v < points.size(); ++v) {
        if (fine_.vertices[v].cloth != index || surface.survivors[v] != v) continue;
        numbers[v] = static_cast<VertexIndex>(coarse_.vertices.size());
        coarse_.vertices.push_back(
            {.start = fine_.vertices[v].start, .cloth = index, .fabric = fine_.vertices[v].fabric});
    }
    const auto renumbered = [&](const Triangle& t) {
        return Triangle{numbers[t[0]], numbers[t[1]], numbers[t[2]]};
    };
    for (VertexIndex v = 0; v < points.size(); ++v) {
        if (fine_.vertices[v].cloth == index)
            embeddings[v] = {renumbered(surface.embeddings[v].corners), surface.embeddings[v].weights};
    }
    for (std::size_t t = 0; t < surface.triangles.size(); ++t) {
        coarse_.triangles.push_back(renumbered(surface.triangles[t]));
        coarse_.faces.push_back(fine_.faces[sources[surface.sources[t]]]);
    }
}

void CoarseLevel::weigh(std::span<const Embedding> embeddings) {
    for (ClothVertex& vertex : coarse_.vertices) vertex.mass = 0;
    parents_.resize(embeddings.size());
    firstChild_.assign(coarse_.vertices.size() + 1, 0);
    for (VertexIndex v = 0; v < embeddings.size(); ++v) {
        for (std::size_t k = 0; k < 3; ++k) {
            const Term parent =
                parents_[v][k] = {embeddings[v].corners[k], static_cast<float>(embeddings[v].weights[k])};
            coarse_.vertices[parent.vertex].mass += parent.weight * fine_.vertices[v].mass;
            firstChild_[parent.vertex] += parent.weight > 0 ? 1 : 0;
        }
    }
    std::partial_sum(firstChild_.begin(), firstChild_.end(), firstChild_.begin());
    children_.resize(firstChild_.back());
    for (auto v = static_cast<VertexIndex>(parents_.size()); v-- > 0;) {
        for (const auto [parent, weight] : parents_[v]) {
            if (weight > 0)
                children_[--firstChild_[parent]] = {
                    v, static_cast<float>(weight * fine_.vertices[v].mass / coarse_.vertices[parent].mass)};
        }
    }
}

void CoarseLevel::takeRemainingStiffness(const Bending& bending, const StepSchedule& schedule) {
    struct Mean {
        double count = 0, mass = 0, bending = 0;
    };
    std::vector<Mean> means(fine_.fabrics.size());
    for (std::size_t t = 0; t < fine_.triangles.size(); ++t) {
        Mean& mean = means[fine_.faces[t].fabric];
        ++mean.count;
        mean.mass += fine_.vertices[fine_.triangles[t][0]].mass;
        mean.bending += bending.stableFraction(t, schedule.impulsesPerStep / schedule.step);
    }
    for (std::size_t k = 0; k < means.size(); ++k) {
        if (means[k].count == 0) continue;
        Fabric& fabric = coarse_.fabrics[k];
        fabric.bendingStiffness *= 1 - means[k].bending / means[k].count;
        // A sweep acts as a spring of a vertex's mass over the substep squared, in series with the fabric.
        const double sweep = means[k].mass / means[k].count / (schedule.substep() * schedule.substep());
        for (double* stiffness : {&fabric.stretchWarp, &fabric.stretchWeft, &fabric.stretchBias})
            *stiffness *= *stiffness / (*stiffness + sweep);
    }
}

void CoarseLevel::averageRestShape() {
    for (VertexIndex v = 0; v < coarse_.vertices.size(); ++v) {
        Vec3 offset;
        const Vec3 origin = fine_.vertices[children_[firstChild_[v]].vertex].rest;
        for (std::uint32_t k = firstChild_[v]; k < firstChild_[v + 1]; ++k)
            offset += (fine_.vertices[children_[k].vertex].rest - origin) * children_[k].weight;
        coarse_.vertices[v].rest = origin + offset;
    }
}

void CoarseLevel::loadRestShape() {
    averageRestShape();
    shell_->loadRestShape(Bending(coarse_));
}

/// Relative to the first child, since the weights sum to 1 only roughly.
void CoarseLevel::restrict(Region partition, const std::vector<Float4>& from, std::vector<Float4>& to) const {
    const auto [begin, end] = coarse_.partitions.verticesOf(partition);
    for (VertexIndex v = begin; v < end; ++v) {
        const Term *child = &children_[firstChild_[v]], *last = children_.data() + firstChild_[v + 1];
        const Eigen::Array4f origin = lanesOf(from[child->vertex]);
        Eigen::Array4f even = Eigen::Array4f::Zero(), odd = even;
        for (child += (last - child) % 2; child != last; child += 2) {
            even += (lanesOf(from[child[0].vertex]) - origin) * child[0].weight;
            odd += (lanesOf(from[child[1].vertex]) - origin) * child[1].weight;
        }
        const Eigen::Array4f mean = origin + (even + odd);
        to[v].xyz = {mean[0], mean[1], mean[2]};
    }
}

void CoarseLevel::prolong(Region finePartition, const Motion& fine, std::vector<Float4>& to) const {
    const Float4* change = motion_.velocity.data();
    const auto [begin, end] = fine_.partitions.verticesOf(finePartition);
    for (VertexIndex v = begin; v < end; ++v) {
        if (fine.inverseMass(v) == 0) continue;
        const auto& [a, b, c] = parents_[v];
        lanesOf(to[v]) += lanesOf(change[a.vertex]) * a.weight + lanesOf(change[b.vertex]) * b.weight +
                          lanesOf(change[c.vertex]) * c.weight;
    }
}

void CoarseLevel::applyBending(Team& team, Motion& fine, bool stepStarts) {
    coarse_.partitions.forPartitions(team, [&](Region partition) {
        restrict(partition, stepStarts ? fine.base : fine.displacement,
                 stepStarts ? motion_.base : motion_.displacement);
        const auto [begin, end] = coarse_.partitions.verticesOf(partition);
        std::fill(motion_.velocity.begin() + begin, motion_.velocity.begin() + end, Float4{});
    });
    shell_->applyExplicitImpulses(team, motion_, stepStarts, 0, {});
    fine_.partitions.forPartitions(team, [&](Region partition) { prolong(partition, fine, fine.velocity); });
}

void CoarseLevel::solve(Team& team, const Motion& fine) {
    coarse_.partitions.forAllUpwards(team, [&](Region region) {
        if (coarse_.partitions.isPartition(region)) {
            restrict(region, fine.displacement, motion_.displacement);
            const auto [begin, end] = coarse_.partitions.verticesOf(region);
            std::copy(motion_.displacement.begin() + begin, motion_.displacement.begin() + end,
                      motion_.predicted.begin() + begin);
        }
        shell_->solve(region, motion_);
        for (std::size_t v = 0; region == wholeCloth && v < coarse_.vertices.size(); ++v)
            lanesOf(motion_.velocity[v]) = lanesOf(motion_.displacement[v]) - lanesOf(motion_.predicted[v]);
    });
}

void CoarseLevel::correct(Region finePartition, Motion& fine) const {
    prolong(finePartition, fine, fine.displacement);
}

}  // namespace kinetake::cloth
