#include "tests/model/solvers/cloth/crossing_counter.h"

namespace kinetake::test {
namespace {

struct Face {
    std::array<Vec3, 3> corners;
    std::array<std::size_t, 3> vertices;
    Aabb box;
    bool isCloth;
};

double volumeOf(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    return dot(cross(b - a, c - a), d - a);
}

bool pierces(Vec3 p, Vec3 q, const Face& face) {
    const auto [a, b, c] = face.corners;
    // Nearer to the plane than this, the signs below are rounding.
    const double least = 1e-9 * length(cross(b - a, c - a));
    const double from = volumeOf(a, b, c, p), to = volumeOf(a, b, c, q);
    if (std::min(from, to) > -least || std::max(from, to) < least) return false;
    const std::array sides{volumeOf(p, q, a, b), volumeOf(p, q, b, c), volumeOf(p, q, c, a)};
    return std::ranges::min(sides) >= 0 || std::ranges::max(sides) <= 0;
}

std::size_t piercings(const Face& edges, const Face& face) {
    const auto isShared = [&](std::size_t k) {
        return std::ranges::count(face.vertices, edges.vertices[k % 3]) > 0;
    };
    std::size_t count = 0;
    for (std::size_t k = 0; k < 3; ++k) {
        if (!isShared(k) && !isShared(k + 1) && pierces(edges.corners[k], edges.corners[(k + 1) % 3], face))
            ++count;
    }
    return count;
}

}  // namespace

std::size_t countCrossings(const Frame& frame) {
    std::vector<Face> faces;
    std::size_t firstVertex = 0;
    for (const ObjectFrame& object : frame.objects) {
        const auto& mesh = std::get<MeshGeometry>(object.geometry);
        for (const auto& [a, b, c] : mesh.rest->triangles) {
            const std::array corners{mesh.worldVertex(a), mesh.worldVertex(b), mesh.worldVertex(c)};
            faces.push_back({corners,
                             {firstVertex + a, firstVertex + b, firstVertex + c},
                             Aabb::of(corners),
                             !mesh.positions.empty()});
        }
        firstVertex += mesh.rest->vertices.size();
    }
    std::ranges::sort(faces, {}, [](const Face& face) { return face.box.low().x; });
    std::size_t count = 0;
    for (auto a = faces.begin(); a != faces.end(); ++a) {
        for (auto b = a + 1; b != faces.end() && b->box.low().x <= a->box.high().x; ++b) {
            if ((a->isCloth || b->isCloth) && a->box.intersects(b->box))
                count += piercings(*a, *b) + piercings(*b, *a);
        }
    }
    return count;
}

}  // namespace kinetake::test
