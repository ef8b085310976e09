#include "model/geometry/mesh_shells.h"

#include <map>

#include "model/core/union_find.h"
#include "model/geometry/face_sides.h"

namespace kinetake {
namespace {

/// Which shell a triangle is in, and whether it is wound against that shell's first triangle.
struct ShellMember {
    std::uint32_t shell = 0;
    bool reversed = false;
};

std::vector<ShellMember> findShellMembers(std::span<const FaceSide> sides, std::size_t triangles) {
    // Node 2t is triangle t as it is, and 2t + 1 is it reversed. Neighbours that agree are united.
    UnionFind windings(2 * triangles);
    for (std::size_t k = 1; k < sides.size(); ++k) {
        const FaceSide &a = sides[k - 1], &b = sides[k];
        if (a.ends != b.ends) continue;
        const std::uint32_t first = 2 * a.triangle, second = 2 * b.triangle + (a.rising == b.rising ? 1 : 0);
        if (windings.find(first) == windings.find(second ^ 1)) continue;
        windings.unite(first, second);
        windings.unite(first ^ 1, second ^ 1);
    }
    std::vector<ShellMember> members(triangles);
    for (std::uint32_t t = 0, shells = 0; t < triangles; ++t) {
        const std::uint32_t root = windings.find(2 * t);
        members[t] = {root / 2 == t ? shells++ : members[root / 2].shell, root % 2 == 1};
    }
    return members;
}

/// For each shell, the sum of the areas that its boundary loops span.
std::vector<double> holeAreas(std::span<const Vec3> points, std::span<const FaceSide> sides,
                              std::span<const ShellMember> members, std::size_t shells) {
    std::vector<FaceSide> boundary;
    UnionFind loops(points.size());
    for (std::size_t k = 0; k < sides.size(); ++k) {
        const Edge& ends = sides[k].ends;
        if ((k > 0 && sides[k - 1].ends == ends) || (k + 1 < sides.size() && sides[k + 1].ends == ends))
            continue;
        boundary.push_back(sides[k]);
        loops.unite(ends[0], ends[1]);
    }
    std::map<std::pair<std::uint32_t, VertexIndex>, Vec3> vectorAreas;
    for (const auto& [ends, triangle, rising] : boundary) {
        const VertexIndex loop = loops.find(ends[0]);
        vectorAreas[{members[triangle].shell, loop}] +=
            cross(points[ends[0]] - points[loop], points[ends[1]] - points[loop]) *
            (rising != members[triangle].reversed ? 0.5 : -0.5);
    }
    std::vector<double> areas(shells);
    for (const auto& [loop, vectorArea] : vectorAreas) areas[loop.first] += length(vectorArea);
    return areas;
}

void turnOutward(MeshShell& shell, std::span<const Vec3> points, double holeArea, std::size_t reversed) {
    double area = 0, volume = 0;
    Vec3 centre;
    for (const auto& [a, b, c] : shell.triangles) {
        const double part = length(cross(points[b] - points[a], points[c] - points[a])) / 2;
        area += part;
        centre += (points[a] + points[b] + points[c]) * (part / 3);
    }
    shell.openness = area > 0 ? holeArea / area : 1;
    if (!(area > 0)) return;
    centre = centre / area;
    for (const auto& [a, b, c] : shell.triangles)
        volume += dot(points[a] - centre, cross(points[b] - centre, points[c] - centre));
    shell.wasInsideOut = (volume < 0) != (2 * reversed > shell.triangles.size());
    if (volume >= 0) return;
    for (Triangle& triangle : shell.triangles) std::swap(triangle[1], triangle[2]);
}

}  // namespace

std::vector<MeshShell> orientedShells(std::span<const Vec3> points, std::span<const Triangle> triangles,
                                      std::span<const VertexIndex> welded) {
    std::vector<Triangle> all(triangles.size()), kept, joined;
    std::ranges::transform(triangles, all.begin(), [&](const Triangle& triangle) {
        return Triangle{welded[triangle[0]], welded[triangle[1]], welded[triangle[2]]};
    });
    const std::vector<bool> repeated = repeatedFaces(all);
    for (std::size_t t = 0; t < all.size(); ++t) {
        const auto [a, b, c] = all[t];
        if (a == b || b == c || a == c || repeated[t]) continue;
        kept.push_back(triangles[t]);
        joined.push_back(all[t]);
    }
    const std::vector<FaceSide> sides = sortedSides(points.size(), joined);
    const std::vector<ShellMember> members = findShellMembers(sides, joined.size());

    std::vector<MeshShell> shells;
    std::vector<std::size_t> reversedIn;
    for (std::size_t t = 0; t < kept.size(); ++t) {
        const auto [shell, reversed] = members[t];
        if (shell == shells.size()) {
            shells.emplace_back();
            reversedIn.push_back(0);
        }
        if (reversed) std::swap(kept[t][1], kept[t][2]);
        reversedIn[shell] += reversed ? 1 : 0;
        shells[shell].triangles.push_back(kept[t]);
    }
    const std::vector<double> holes = holeAreas(points, sides, members, shells.size());
    for (std::size_t k = 0; k < shells.size(); ++k) turnOutward(shells[k], points, holes[k], reversedIn[k]);
    return shells;
}

}  // namespace kinetake
