#include "model/geometry/winding_number.h"

#include "model/geometry/aabb.h"

namespace kinetake {
namespace {

/// Van Oosterom and Strackee 1983. The corners are relative to the point.
double solidAngle(Vec3 a, Vec3 b, Vec3 c) {
    const double la = length(a), lb = length(b), lc = length(c);
    return 2 *
           std::atan2(dot(a, cross(b, c)), la * lb * lc + dot(a, b) * lc + dot(b, c) * la + dot(a, c) * lb);
}

}  // namespace

WindingNumber::WindingNumber(const Mesh& mesh) {
    triangles_.reserve(mesh.triangles.size());
    for (const auto& [a, b, c] : mesh.triangles) {
        triangles_.push_back({mesh.vertices[a], mesh.vertices[b], mesh.vertices[c]});
    }
    if (!triangles_.empty()) addNode(0, static_cast<std::uint32_t>(triangles_.size()));
}

void WindingNumber::addNode(std::uint32_t first, std::uint32_t last) {
    constexpr std::uint32_t leafTriangles = 4;
    constexpr double farRadii = 2;
    const auto triangles = std::span(triangles_).subspan(first, last - first);
    Node node{.first = first, .last = last};
    Aabb centres;
    double area = 0;
    for (const auto& [a, b, c] : triangles) {
        const Vec3 normal = cross(b - a, c - a) / 2, centre = (a + b + c) / 3;
        node.areaNormal += normal;
        node.centre += centre * length(normal);
        area += length(normal);
        centres.extend(centre);
    }
    node.centre = area > 0 ? node.centre / area : centres.centre();
    for (const Corners& corners : triangles) {
        for (const Vec3& corner : corners) {
            node.farSquared =
                std::max(node.farSquared, farRadii * farRadii * squaredLength(corner - node.centre));
        }
    }
    const std::size_t place = nodes_.size();
    nodes_.push_back(node);
    if (triangles.size() > leafTriangles) {
        const std::size_t axis = largestAxis(centres.size());
        const std::uint32_t half = (last - first) / 2;
        std::nth_element(triangles.begin(), triangles.begin() + half, triangles.end(),
                         [axis](const Corners& p, const Corners& q) {
                             return p[0][axis] + p[1][axis] + p[2][axis] <
                                    q[0][axis] + q[1][axis] + q[2][axis];
                         });
        addNode(first, first + half);
        addNode(first + half, last);
    }
    nodes_[place].after = static_cast<std::uint32_t>(nodes_.size());
}

double WindingNumber::at(Vec3 point) const {
    double angle = 0;
    for (std::size_t k = 0; k < nodes_.size();) {
        const Node& node = nodes_[k];
        const Vec3 toward = node.centre - point;
        if (const double squared = squaredLength(toward); squared > node.farSquared) {
            angle += dot(toward, node.areaNormal) / (squared * std::sqrt(squared));
            k = node.after;
            continue;
        }
        if (node.after != ++k) continue;
        for (std::uint32_t t = node.first; t < node.last; ++t) {
            const auto& [a, b, c] = triangles_[t];
            angle += solidAngle(a - point, b - point, c - point);
        }
    }
    return angle / (4 * std::numbers::pi);
}

}  // namespace kinetake
