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

/// Less than a hundredth of the least gap that the solver keeps between things that start a thickness apart.
constexpr double touching = 1e-7;

double distanceToTriangle(Vec3 p, Vec3 a, Vec3 b, Vec3 c) {
    const Vec3 normal = cross(b - a, c - a);
    const bool over = dot(cross(b - a, p - a), normal) >= 0 && dot(cross(c - b, p - b), normal) >= 0 &&
                      dot(cross(a - c, p - c), normal) >= 0;
    return over && normal != Vec3{} ? std::abs(dot(p - a, normalized(normal))) : infinity;
}

/// Between the points where their lines are closest, if those lie on the edges.
double distanceOfEdges(Vec3 a, Vec3 b, Vec3 c, Vec3 d) {
    const Vec3 normal = cross(b - a, d - c);
    const double s = dot(cross(c - a, d - c), normal) / squaredLength(normal),
                 t = dot(cross(c - a, b - a), normal) / squaredLength(normal);
    return s >= 0 && s <= 1 && t >= 0 && t <= 1 ? length(a + (b - a) * s - c - (d - c) * t) : infinity;
}

/// A vertex, edge or triangle with the box that it sweeps.
struct SweptFeature {
    Vec3 low, high;
    Triangle vertices;
    std::size_t arity;
};

std::vector<SweptFeature> sweptFeatures(std::span<const PointPath> paths, std::span<const Triangle> triangles,
                                        std::size_t clothVertices) {
    const auto swept = [&](Triangle vertices, std::size_t arity) {
        SweptFeature feature{paths[vertices[0]].from, paths[vertices[0]].from, vertices, arity};
        for (const VertexIndex v : vertices) {
            feature.low = componentMin(feature.low, componentMin(paths[v].from, paths[v].to));
            feature.high = componentMax(feature.high, componentMax(paths[v].from, paths[v].to));
        }
        return feature;
    };
    SweptFeature cloth = swept({}, 1);
    for (const PointPath& path : paths.first(clothVertices)) {
        cloth.low = componentMin(cloth.low, componentMin(path.from, path.to));
        cloth.high = componentMax(cloth.high, componentMax(path.from, path.to));
    }
    std::vector<SweptFeature> features;
    std::vector<std::uint64_t> parts;  // A vertex is an edge from itself to itself.
    for (const Triangle& triangle : triangles) {
        const SweptFeature face = swept(triangle, 3);
        if (largestComponent(componentMax(face.low - cloth.high, cloth.low - face.high)) > 0) continue;
        features.push_back(face);
        for (std::size_t k = 0; k < 3; ++k) {
            const auto [a, b] = std::minmax(triangle[k], triangle[(k + 1) % 3]);
            parts.insert(parts.end(),
                         {std::uint64_t{a} << 32 | b, std::uint64_t{triangle[k]} << 32 | triangle[k]});
        }
    }
    std::ranges::sort(parts);
    parts.erase(std::unique(parts.begin(), parts.end()), parts.end());
    for (const std::uint64_t part : parts) {
        const auto a = static_cast<VertexIndex>(part >> 32), b = static_cast<VertexIndex>(part);
        features.push_back(swept({a, b, b}, a == b ? 1 : 2));
    }
    // The sweep runs along x, so the cloth's longest axis takes its place.
    const std::size_t axis = largestAxis(cloth.high - cloth.low);
    for (SweptFeature& feature : features) {
        std::swap(feature.low[0], feature.low[axis]);
        std::swap(feature.high[0], feature.high[axis]);
    }
    std::ranges::sort(features, {}, [](const SweptFeature& feature) { return feature.low.x; });
    return features;
}

}  // namespace

bool touchOnTheWay(const std::array<PointPath, 4>& points, bool twoEdges) {
    const auto at = [&](std::size_t k, double t) {
        return points[k].from + (points[k].to - points[k].from) * t;
    };
    const auto volumeAt = [&](double t) { return volumeOf(at(0, t), at(1, t), at(2, t), at(3, t)); };
    // The cubic's derivative is a t² + b t + c, and between its roots the cubic is monotonic.
    const double v0 = volumeAt(0), v1 = volumeAt(1), v2 = volumeAt(2), back = volumeAt(-1);
    const double b = v1 + back - 2 * v0, a = (v2 - 3 * v1 + 3 * v0 - back) / 2, c = (v1 - back) / 2 - a / 3;
    const double q = -(b + std::copysign(std::sqrt(b * b - 4 * a * c), b)) / 2;
    const auto within = [](double t) { return t > 0 && t < 1 ? t : 0; };
    std::array ends{0.0, within(q / a), within(c / q), 1.0};
    std::ranges::sort(ends);
    for (std::size_t k = 0; k < 3; ++k) {
        double low = ends[k], high = ends[k + 1];
        if (low == high) continue;
        const double first = volumeAt(low);
        if (first * volumeAt(high) > 0) continue;
        for (int halving = 0; halving < 40 && first != 0; ++halving)
            (volumeAt((low + high) / 2) * first > 0 ? low : high) = (low + high) / 2;
        if ((twoEdges ? distanceOfEdges : distanceToTriangle)(at(0, low), at(1, low), at(2, low),
                                                              at(3, low)) < touching)
            return true;
    }
    return false;
}

std::size_t countTouchesOnTheWay(std::span<const PointPath> paths, std::span<const Triangle> triangles,
                                 std::size_t clothVertices) {
    const std::vector<SweptFeature> features = sweptFeatures(paths, triangles, clothVertices);
    std::array<std::vector<SweptFeature>, 4> open;  // By arity.
    std::size_t count = 0;
    for (const SweptFeature& a : features) {
        std::vector<SweptFeature>& others = open[4 - a.arity];
        for (std::size_t k = others.size(); k-- > 0;) {
            const SweptFeature& b = others[k];
            if (b.high.x < a.low.x) {
                others[k] = others.back();
                others.pop_back();
                continue;
            }
            if (std::max(std::max(a.low.y - b.high.y, b.low.y - a.high.y),
                         std::max(a.low.z - b.high.z, b.low.z - a.high.z)) > 0 ||
                std::min(a.vertices[0], b.vertices[0]) >= clothVertices ||
                std::ranges::find_first_of(a.vertices, b.vertices) != a.vertices.end())
                continue;
            const Triangle &few = (a.arity < b.arity ? a : b).vertices,
                           &many = (a.arity < b.arity ? b : a).vertices;
            const std::array points =
                a.arity == 2 ? std::array{paths[few[0]], paths[few[1]], paths[many[0]], paths[many[1]]}
                             : std::array{paths[few[0]], paths[many[0]], paths[many[1]], paths[many[2]]};
            count += touchOnTheWay(points, a.arity == 2) ? 1 : 0;
        }
        open[a.arity].push_back(a);
    }
    return count;
}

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
