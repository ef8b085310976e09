#include "model/solvers/cloth/untangle/survey.h"

#include "model/geometry/crossings.h"

namespace kinetake::cloth {
namespace {

constexpr std::size_t queriesPerTask = 16;
/// It bounds the work on a mesh that is crushed into a point.
constexpr std::size_t mostCrossingsPerTriangle = 256;
/// A triangle is buried if the point this far (m) in front of it is inside another shell.
constexpr double burialProbe = 5e-4;

int marksOf(const Triangle& triangle, std::span<const std::uint8_t> marks) {
    return marks[triangle[0]] | marks[triangle[1]] | marks[triangle[2]];
}

/// Calls `find(query, found)` for each query, and appends what it finds in the queries' order.
template <class Found, class Find>
void collectInOrder(Team& team, std::span<const std::uint32_t> queries, std::vector<Found>& all,
                    const Find& find) {
    std::vector<std::vector<Found>> byTask((queries.size() + queriesPerTask - 1) / queriesPerTask);
    team.run(byTask.size(), [&](std::size_t task) {
        const std::size_t end = std::min(queries.size(), (task + 1) * queriesPerTask);
        for (std::size_t k = task * queriesPerTask; k < end; ++k) find(queries[k], byTask[task]);
    });
    for (const std::vector<Found>& found : byTask) all.insert(all.end(), found.begin(), found.end());
}

Vec3 heightsOver(const TriangleCorners& corners, Vec3 origin, Vec3 normal) {
    return {dot(corners[0] - origin, normal), dot(corners[1] - origin, normal),
            dot(corners[2] - origin, normal)};
}

bool areOnOneSide(Vec3 heights) {
    return smallestComponent(heights) > touchingDistance || largestComponent(heights) < -touchingDistance;
}

/// Of the piercings that a hit on an edge or a corner repeats, it keeps the two furthest apart.
std::optional<std::array<Piercing, 2>> segmentOf(const std::array<Triangle, 2>& triangles,
                                                 const std::array<TriangleCorners, 2>& corners) {
    std::array<Piercing, 4> found;
    std::size_t count = 0;
    for (std::uint32_t side = 0; side < 2; ++side) {
        const TriangleCorners &own = corners[side], &other = corners[1 - side];
        const Vec3 normal = normalOf(other), heights = heightsOver(own, other[0], normal);
        if (largestComponent(componentAbs(heights)) < touchingDistance) return {};
        for (std::size_t from = 0; from < 3; ++from) {
            const std::size_t to = (from + 1) % 3;
            if ((heights[from] > 0) == (heights[to] > 0)) continue;
            const Vec3 point =
                own[from] + (own[to] - own[from]) * (heights[from] / (heights[from] - heights[to]));
            const auto isWithin = [&](std::size_t k) {
                return dot(cross(other[k] - point, other[(k + 1) % 3] - point), normal) >= 0;
            };
            if (!isWithin(0) || !isWithin(1) || !isWithin(2)) continue;
            const auto [low, high] = std::minmax(triangles[side][from], triangles[side][to]);
            found[count++] = {point, side, {low, high}};
        }
    }
    std::optional<std::array<Piercing, 2>> segment;
    double longest = 0;
    for (std::size_t i = 0; i < count; ++i) {
        for (std::size_t j = i + 1; j < count; ++j) {
            const double squared = squaredLength(found[i].point - found[j].point);
            if (squared <= longest) continue;
            longest = squared;
            segment = {found[i], found[j]};
        }
    }
    return segment;
}

}  // namespace

Survey::Survey(const Assembly& assembly, ColliderMeshes& colliders, const Motion& motion)
    : assembly_(assembly), colliders_(colliders), motion_(motion), cloth_(assembly.triangles, motion.end) {}

void Survey::clear() {
    crossings_.clear();
    inside_.clear();
}

void Survey::run(Team& team, std::span<const std::uint8_t> marks) {
    clear();
    int anyMarks = 0;
    for (const std::uint8_t bits : marks) anyMarks |= bits;
    if ((anyMarks & Exemptions::CrossesCloth) != 0) cloth_.refit(team, false);
    if ((anyMarks & Exemptions::CrossesCollider) != 0) {
        for (std::uint32_t mesh = 0; mesh < colliders_.all().size(); ++mesh) {
            const bool isSolid = colliders_.all()[mesh].isSolid;
            colliders_.refit(team, mesh, isSolid);
            if (isSolid) findInsideVertices(team, marks, mesh);
        }
    }
    if (anyMarks != 0) findCrossings(team, marks);
}

void Survey::findCrossings(Team& team, std::span<const std::uint8_t> marks) {
    std::vector<std::uint32_t> marked;
    for (std::uint32_t t = 0; t < cloth_.triangles().size(); ++t) {
        if (marksOf(cloth_.triangles()[t], marks) != 0) marked.push_back(t);
    }
    collectInOrder(team, marked, crossings_, [&](std::uint32_t triangle, std::vector<Crossing>& found) {
        const int bits = marksOf(cloth_.triangles()[triangle], marks);
        if ((bits & Exemptions::CrossesCloth) != 0) findCrossingsOf(triangle, Crossing::cloth, marks, found);
        if ((bits & Exemptions::CrossesCollider) == 0) return;
        for (std::uint32_t mesh = 0; mesh < colliders_.all().size(); ++mesh)
            findCrossingsOf(triangle, mesh, marks, found);
    });
}

void Survey::findCrossingsOf(std::uint32_t triangle, std::uint32_t mesh, std::span<const std::uint8_t> marks,
                             std::vector<Crossing>& found) const {
    const TriangleBvh& among = mesh == Crossing::cloth ? cloth_ : colliders_.all()[mesh].bvh;
    const Triangle& own = cloth_.triangles()[triangle];
    const TriangleCorners a = cloth_.corners(triangle);
    const Vec3 normal = normalOf(a), margin = Vec3{2, 2, 2} * touchingDistance;
    const std::size_t most = found.size() + mostCrossingsPerTriangle;
    const auto test = [&](std::uint32_t candidate) {
        const Triangle& other = among.triangles()[candidate];
        if (mesh == Crossing::cloth) {
            // Two marked triangles are found from the earlier one.
            if (candidate <= triangle && (marksOf(other, marks) & Exemptions::CrossesCloth) != 0) return true;
            if (!mayCollide(own, other)) return true;
        }
        const TriangleCorners b = among.corners(candidate);
        if (areOnOneSide(heightsOver(b, a[0], normal)) || areOnOneSide(heightsOver(a, b[0], normalOf(b))))
            return true;
        const Crossing crossing{{own, other}, mesh, segmentOf({own, other}, {a, b})};
        if (crossing.segment || trianglesTouch(a, b, touchingDistance)) found.push_back(crossing);
        return found.size() < most;
    };
    among.forEachOverlap((componentMin(a[0], componentMin(a[1], a[2])) - margin).as<float>(),
                         (componentMax(a[0], componentMax(a[1], a[2])) + margin).as<float>(), test);
}

bool Survey::mayCollide(const Triangle& a, const Triangle& b) const {
    if (assembly_.willMeet(a, b)) return false;
    const Cloth& cloth = assembly_.clothOf(a[0]);
    return &cloth != &assembly_.clothOf(b[0]) || (cloth.selfCollision && !assembly_.areTied(a, b));
}

void Survey::findInsideVertices(Team& team, std::span<const std::uint8_t> marks, std::uint32_t mesh) {
    const ColliderMesh& solid = colliders_.all()[mesh];
    std::vector<std::uint32_t> marked;
    for (VertexIndex v = 0; v < marks.size(); ++v) {
        if ((marks[v] & Exemptions::CrossesCollider) != 0 && assembly_.clothOf(v).untangle)
            marked.push_back(v);
    }
    // Leaving one shell for the inside of another gains nothing. Threads that race here store the same
    // answer.
    enum class Burial : std::uint8_t { Unknown, Exposed, Buried };
    std::vector<std::atomic<Burial>> burials(solid.hasManyShells ? solid.bvh.triangles().size() : 0);
    const auto isExposed = [&](std::uint32_t triangle) {
        if (burials.empty()) return true;
        if (burials[triangle] == Burial::Unknown) {
            const TriangleCorners corners = solid.bvh.corners(triangle);
            const Vec3 probe = centreOf(corners) + normalOf(corners) * burialProbe;
            burials[triangle] =
                solid.bvh.windingNumberAt(probe.as<float>()) > 0.5F ? Burial::Buried : Burial::Exposed;
        }
        return burials[triangle] == Burial::Exposed;
    };
    collectInOrder(team, marked, inside_, [&](VertexIndex vertex, std::vector<InsideVertex>& found) {
        const Vec3f point = motion_.end[vertex].xyz;
        const bool isInside = solid.bvh.windingNumberAt(point) > 0.5F;
        const TriangleBvh::Nearest exit = solid.bvh.nearest(
            point, isInside ? std::numeric_limits<float>::infinity() : touchingDistance, isExposed);
        if (exit.triangle != TriangleBvh::none) found.push_back({vertex, mesh, exit});
    });
}

}  // namespace kinetake::cloth
