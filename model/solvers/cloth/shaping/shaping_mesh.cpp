#include "model/solvers/cloth/shaping/shaping_mesh.h"

#include <Eigen/SparseCholesky>
#include <map>

#include "model/geometry/transform.h"
#include "model/geometry/weld.h"

namespace kinetake::cloth {
namespace {

/// Its columns are the first edge, the direction across that, and the normal.
Eigen::Matrix3d frameOfTriangle(const Triangle& triangle, std::span<const Vec3> points) {
    const Vec3 along = normalized(points[triangle[1]] - points[triangle[0]]);
    const Vec3 normal = normalized(cross(along, points[triangle[2]] - points[triangle[0]]));
    Eigen::Matrix3d frame;
    frame << toEigen(along), toEigen(cross(normal, along)), toEigen(normal);
    return frame;
}

}  // namespace

ShapingMesh::ShapingMesh(std::vector<Vec3> positions, std::span<const Triangle> triangles)
    : positions_(std::move(positions)),
      representatives_(weldRepresentatives(positions_, 0)),
      members_(positions_.size()),
      trianglesAt_(positions_.size()) {
    for (VertexIndex v = 0; v < positions_.size(); ++v) members_[representatives_[v]].push_back(v);
    for (Triangle triangle : triangles) {
        for (VertexIndex& corner : triangle) corner = representatives_[corner];
        if (const auto [a, b, c] = triangle; a == b || b == c || c == a) continue;
        for (const VertexIndex corner : triangle)
            trianglesAt_[corner].push_back(static_cast<std::uint32_t>(triangles_.size()));
        triangles_.push_back(triangle);
    }
}

std::vector<WeightedVertex> ShapingMesh::softSelection(std::span<const VertexIndex> seeds,
                                                       double radius) const {
    std::vector<VertexIndex> roots(seeds.size());
    std::ranges::transform(seeds, roots.begin(), [&](VertexIndex v) { return representatives_[v]; });
    const auto forEachEdge = [&](VertexIndex vertex, const auto& visit) {
        for (const std::uint32_t t : trianglesAt_[vertex]) {
            for (const VertexIndex other : triangles_[t]) {
                if (other != vertex) visit(other, length(positions_[other] - positions_[vertex]));
            }
        }
    };
    std::vector<WeightedVertex> selection;
    for (const auto [root, weight] : withinSoftRadius(roots, radius, forEachEdge)) {
        for (const VertexIndex member : members_[root]) selection.push_back({member, weight});
    }
    return selection;
}

Vec3 ShapingMesh::smoothingStep(VertexIndex vertex, std::span<const Vec3> points) const {
    const Vec3 own = points[vertex];
    std::map<VertexIndex, int> uses;
    Vec3 normal;
    for (const std::uint32_t t : trianglesAt_[vertex]) {
        const auto [a, b, c] = triangles_[t];
        const Vec3 face = cross(points[b] - points[a], points[c] - points[a]);
        // Panels are often wound against each other.
        normal += dot(face, normal) < 0 ? -face : face;
        for (const VertexIndex other : triangles_[t]) {
            if (other != vertex) ++uses[other];
        }
    }
    Vec3 mean;
    std::vector<Vec3> boundary;
    for (const auto& [other, count] : uses) {
        mean += (points[other] - own) / static_cast<double>(uses.size());
        if (count == 1) boundary.push_back(points[other] - own);
    }
    normal = normalized(normal);
    if (boundary.empty()) return normal * dot(mean, normal);

    constexpr double cosineOfSharpestBend = -0.5;
    if (boundary.size() != 2 || dot(normalized(boundary[0]), normalized(boundary[1])) > cosineOfSharpestBend)
        return {};
    const Vec3 tangent = normalized(boundary[1] - boundary[0]);
    return boundary[0] - tangent * dot(boundary[0], tangent);
}

void ShapingMesh::smooth(std::span<const WeightedVertex> selection, std::vector<Vec3>& points) const {
    // A whole step would make a zigzag change sides.
    constexpr double fraction = 0.5;
    std::vector<Vec3> steps;
    steps.reserve(selection.size());
    for (const auto [vertex, weight] : selection)
        steps.push_back(smoothingStep(representatives_[vertex], points) * (fraction * weight));
    for (std::size_t k = 0; k < steps.size(); ++k) points[selection[k].vertex] += steps[k];
}

/// The least-squares displacements whose differences along each edge are the edit's, turned from the
/// triangle's frame in `positions` to its frame at rest.
void ShapingMesh::transferEdit(std::span<const Vec3> edited, std::vector<Vec3>& rest) const {
    // It only places a piece that has been edited as a whole.
    constexpr double anchoring = 1e-7;
    std::vector<int> unknownOf(positions_.size(), -1);
    int count = 0;
    for (VertexIndex v = 0; v < positions_.size(); ++v) {
        if (representatives_[v] == v && edited[v] != positions_[v] && !trianglesAt_[v].empty())
            unknownOf[v] = count++;
    }
    if (count == 0) return;

    std::vector<Eigen::Triplet<double>> entries;
    Eigen::MatrixX3d wanted = Eigen::MatrixX3d::Zero(count, 3);
    for (const Triangle& triangle : triangles_) {
        if (std::ranges::all_of(triangle, [&](VertexIndex v) { return unknownOf[v] < 0; })) continue;
        const Eigen::Matrix3d toRest =
            frameOfTriangle(triangle, rest) * frameOfTriangle(triangle, positions_).transpose();
        const auto displacementOf = [&](VertexIndex v) -> Eigen::Vector3d {
            return toRest * toEigen(edited[v] - positions_[v]);
        };
        for (const VertexIndex v : triangle) {
            const int row = unknownOf[v];
            if (row < 0) continue;
            entries.emplace_back(row, row, 2 + anchoring);
            wanted.row(row) += (2 + anchoring) * displacementOf(v);
            for (const VertexIndex other : triangle) {
                if (other == v || unknownOf[other] < 0) continue;
                entries.emplace_back(row, unknownOf[other], -1);
                wanted.row(row) -= displacementOf(other);
            }
        }
    }
    Eigen::SparseMatrix<double> laplacian(count, count);
    laplacian.setFromTriplets(entries.begin(), entries.end());
    const Eigen::MatrixX3d displacements =
        Eigen::SimplicialLDLT<Eigen::SparseMatrix<double>>(laplacian).solve(wanted);
    for (VertexIndex v = 0; v < positions_.size(); ++v) {
        if (const int row = unknownOf[representatives_[v]]; row >= 0)
            rest[v] += Vec3{displacements(row, 0), displacements(row, 1), displacements(row, 2)};
    }
}

}  // namespace kinetake::cloth
