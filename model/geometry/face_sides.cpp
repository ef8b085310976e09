#include "model/geometry/face_sides.h"

#include <algorithm>
#include <numeric>

namespace kinetake {

// Dealing them out by their lower vertex leaves only a few at a time to sort.
std::vector<FaceSide> sortedSides(std::size_t vertexCount, std::span<const Triangle> triangles) {
    const auto forEachSide = [&](const auto& visit) {
        for (std::uint32_t t = 0; t < triangles.size(); ++t) {
            for (std::size_t k = 0; k < 3; ++k) {
                const VertexIndex from = triangles[t][k], to = triangles[t][(k + 1) % 3];
                visit(FaceSide{{std::min(from, to), std::max(from, to)}, t, from < to});
            }
        }
    };
    std::vector<std::uint32_t> next(vertexCount + 1);
    forEachSide([&](const FaceSide& side) { ++next[side.ends[0] + 1]; });
    std::partial_sum(next.begin(), next.end(), next.begin());
    std::vector<FaceSide> sides(3 * triangles.size());
    forEachSide([&](const FaceSide& side) { sides[next[side.ends[0]]++] = side; });

    const auto comesFirst = [](const FaceSide& a, const FaceSide& b) {
        return a.ends[1] != b.ends[1] ? a.ends[1] < b.ends[1] : a.triangle < b.triangle;
    };
    for (std::size_t vertex = 0, first = 0; vertex < vertexCount; first = next[vertex++])
        std::sort(sides.data() + first, sides.data() + next[vertex], comesFirst);
    return sides;
}

std::vector<bool> repeatedFaces(std::span<const Triangle> triangles) {
    std::vector<std::pair<Triangle, std::uint32_t>> faces(triangles.size());
    for (std::uint32_t t = 0; t < faces.size(); ++t) {
        faces[t] = {triangles[t], t};
        std::ranges::sort(faces[t].first);
    }
    std::ranges::sort(faces);
    std::vector<bool> repeated(faces.size());
    for (std::size_t k = 1; k < faces.size(); ++k)
        repeated[faces[k].second] = faces[k].first == faces[k - 1].first;
    return repeated;
}

}  // namespace kinetake
