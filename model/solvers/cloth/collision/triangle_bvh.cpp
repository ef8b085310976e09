#include "model/solvers/cloth/collision/triangle_bvh.h"

#include <numbers>
#include <numeric>

#include "model/solvers/cloth/collision/feature_bvh.h"

namespace kinetake::cloth {
namespace {

constexpr float endless = std::numeric_limits<float>::infinity();
constexpr std::size_t batchesPerRefitTask = 256;
/// A batch is one dipole from this many times as far away as the furthest corner of its box.
constexpr float dipoleRadii = 1.6F;

/// Van Oosterom and Strackee 1983. The corners are relative to the point.
float solidAngleOfTriangle(Vec3f a, Vec3f b, Vec3f c) {
    const float la = length(a), lb = length(b), lc = length(c);
    return 2 *
           std::atan2(dot(a, cross(b, c)), la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(a, c) * lb);
}

}  // namespace

struct TriangleBvh::NearestQuery {
    Vec3f point;
    FunctionRef<bool(std::uint32_t)> accepts;
    float squaredReach;
    Nearest found;
};

TriangleBvh::TriangleBvh(std::span<const Triangle> triangles, std::span<const Float4> points)
    : points_(points) {
    std::vector<Vec3> centres(triangles.size());
    std::ranges::transform(triangles, centres.begin(),
                           [&](const Triangle& triangle) { return centreOf(cornersOf(triangle, points)); });
    std::vector<std::uint32_t> order(triangles.size());
    std::iota(order.begin(), order.end(), 0);
    sortSpatially(order, centres, &cutForBvh);
    triangles_.reserve(order.size());
    for (const std::uint32_t triangle : order) triangles_.push_back(triangles[triangle]);

    Boxes empty{};
    for (std::size_t lane = 0; lane < batchSize; ++lane) {
        empty.low.set(lane, {endless, endless, endless});
        empty.high.set(lane, {-endless, -endless, -endless});
    }
    for (std::size_t count = triangles_.size(); levels_.empty() || count > 1;) {
        count = std::max<std::size_t>((count + batchSize - 1) / batchSize, 1);
        levels_.push_back({std::vector(count, empty), std::vector<Dipole>(count)});
    }
}

std::size_t TriangleBvh::childrenOf(std::size_t level, std::size_t batch) const {
    const std::size_t below = level == 0 ? triangles_.size() : levels_[level - 1].boxes.size();
    return std::min(batchSize, below - batch * batchSize);
}

void TriangleBvh::refit(Team& team, bool withDipoles) {
    for (std::size_t level = 0; level < levels_.size(); ++level) {
        const std::size_t count = levels_[level].boxes.size();
        team.run((count + batchesPerRefitTask - 1) / batchesPerRefitTask, [&](std::size_t task) {
            const std::size_t end = std::min(count, (task + 1) * batchesPerRefitTask);
            for (std::size_t batch = task * batchesPerRefitTask; batch < end; ++batch)
                refitBatch(level, batch, withDipoles);
        });
    }
}

/// Its own boxes must be right already, except on level 0. It sets its box in the level above.
void TriangleBvh::refitBatch(std::size_t level, std::size_t batch, bool withDipoles) {
    Boxes& boxes = levels_[level].boxes[batch];
    Vec3f low{endless, endless, endless}, high = -low;
    Dipole sum;
    for (std::size_t lane = 0, count = childrenOf(level, batch); lane < count; ++lane) {
        const std::size_t child = batch * batchSize + lane;
        Dipole part;
        if (level == 0) {
            const Triangle& triangle = triangles_[child];
            const Vec3f a = points_[triangle[0]].xyz, b = points_[triangle[1]].xyz,
                        c = points_[triangle[2]].xyz;
            boxes.low.set(lane, componentMin(a, componentMin(b, c)));
            boxes.high.set(lane, componentMax(a, componentMax(b, c)));
            if (withDipoles) {
                const Vec3f areaNormal = cross(b - a, c - a) * 0.5F;
                part = {(a + b + c) * (1.0F / 3), areaNormal, length(areaNormal)};
            }
        } else {
            part = levels_[level - 1].dipoles[child];
        }
        low = componentMin(low, boxes.low.get(lane));
        high = componentMax(high, boxes.high.get(lane));
        if (!withDipoles) continue;
        sum.centre += part.centre * part.area;
        sum.areaNormal += part.areaNormal;
        sum.area += part.area;
    }
    if (level + 1 < levels_.size()) {
        Boxes& parent = levels_[level + 1].boxes[batch / batchSize];
        parent.low.set(batch % batchSize, low);
        parent.high.set(batch % batchSize, high);
    }
    if (!withDipoles) return;
    sum.centre = sum.area > 0 ? sum.centre / sum.area : low;
    sum.farSquared =
        dipoleRadii * dipoleRadii * squaredLength(componentMax(high - sum.centre, sum.centre - low));
    levels_[level].dipoles[batch] = sum;
}

void TriangleBvh::forEachOverlap(Vec3f low, Vec3f high, FunctionRef<bool(std::uint32_t)> visit) const {
    if (isFinite(low) && isFinite(high)) visitOverlaps(levels_.size() - 1, 0, low, high, visit);
}

bool TriangleBvh::visitOverlaps(std::size_t level, std::size_t batch, Vec3f low, Vec3f high,
                                FunctionRef<bool(std::uint32_t)> visit) const {
    const Boxes& boxes = levels_[level].boxes[batch];
    Lanes<float> gaps;
    for (std::size_t lane = 0; lane < batchSize; ++lane)
        gaps[lane] = largestComponent(componentMax(boxes.low.get(lane) - high, low - boxes.high.get(lane)));
    for (std::size_t lane = 0; lane < batchSize; ++lane) {
        if (!(gaps[lane] <= 0)) continue;
        const auto child = static_cast<std::uint32_t>(batch * batchSize + lane);
        if (!(level == 0 ? visit(child) : visitOverlaps(level - 1, child, low, high, visit))) return false;
    }
    return true;
}

TriangleBvh::Nearest TriangleBvh::nearest(Vec3f point, float reach,
                                          FunctionRef<bool(std::uint32_t)> accepts) const {
    NearestQuery query{point, accepts, reach * reach};
    if (isFinite(point)) findNearest(levels_.size() - 1, 0, query);
    query.found.distance = std::sqrt(query.squaredReach);
    return query.found;
}

TriangleBvh::Nearest TriangleBvh::nearest(Vec3f point, float reach) const {
    return nearest(point, reach, [](std::uint32_t) { return true; });
}

/// Opens the nearest box first, since what it holds rules out most of the others.
void TriangleBvh::findNearest(std::size_t level, std::size_t batch, NearestQuery& query) const {
    const Boxes& boxes = levels_[level].boxes[batch];
    const Vec3f point = query.point;
    Lanes<float> distances;
    for (std::size_t lane = 0; lane < batchSize; ++lane) {
        const Vec3f outside = componentMax(boxes.low.get(lane) - point, point - boxes.high.get(lane));
        // Twice the positive part, in a form without branches.
        distances[lane] = squaredLength(outside + componentAbs(outside)) / 4;
    }
    for (;;) {
        const auto lane = static_cast<std::size_t>(std::ranges::min_element(distances) - distances.begin());
        if (!(distances[lane] < query.squaredReach)) return;
        distances[lane] = endless;
        const auto child = static_cast<std::uint32_t>(batch * batchSize + lane);
        if (level > 0) {
            findNearest(level - 1, child, query);
            continue;
        }
        const TriangleCorners triangle = corners(child);
        const Vec3 weights = nearestWeights(triangle, point.as<double>());
        const auto squared =
            static_cast<float>(squaredLength(pointAt(triangle, weights) - point.as<double>()));
        if (!(squared < query.squaredReach) || !query.accepts(child)) continue;
        query.squaredReach = squared;
        query.found = {child, weights};
    }
}

float TriangleBvh::windingNumberAt(Vec3f point) const {
    return solidAngleOf(levels_.size() - 1, 0, point) / (4 * std::numbers::pi_v<float>);
}

float TriangleBvh::solidAngleOf(std::size_t level, std::size_t batch, Vec3f point) const {
    const Dipole& dipole = levels_[level].dipoles[batch];
    const Vec3f toward = dipole.centre - point;
    if (const float squared = squaredLength(toward); squared > dipole.farSquared)
        return dot(toward, dipole.areaNormal) / (squared * std::sqrt(squared));
    float angle = 0;
    for (std::size_t child = batch * batchSize, end = child + childrenOf(level, batch); child < end;
         ++child) {
        if (level > 0) {
            angle += solidAngleOf(level - 1, child, point);
            continue;
        }
        const auto& [a, b, c] = triangles_[child];
        angle += solidAngleOfTriangle(points_[a].xyz - point, points_[b].xyz - point, points_[c].xyz - point);
    }
    return angle;
}

}  // namespace kinetake::cloth
