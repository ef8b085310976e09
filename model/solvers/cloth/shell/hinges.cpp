#include "model/solvers/cloth/shell/hinges.h"

namespace kinetake::cloth {
namespace {

/// Explicit impulses are stable below an angular frequency times interval of 2.
constexpr double largestPhasePerImpulse = 1.75;

}  // namespace

RestTriangle::RestTriangle(const TriangleCorners& corners) {
    const auto rest = [&](int corner) { return toEigen(corners[corner % 3]); };
    for (int i = 0; i < 3; ++i) {
        edges.col(i) = rest(i + 2) - rest(i + 1);
        lengths[i] = edges.col(i).norm();
    }
    const Eigen::Vector3d twiceArea = edges.col(1).cross(edges.col(2));
    normal = twiceArea.normalized();
    area = twiceArea.norm() / 2;
}

Eigen::Matrix3d RestTriangle::edgeProducts(double a, double b) const {
    const Eigen::Array33d products = lengths * lengths.transpose();
    const Eigen::Array33d cosines = (edges.transpose() * edges).array() / products;
    return products * (a * cosines * cosines + b);
}

Eigen::Matrix3d RestTriangle::angleGradients() const {
    return (edges.transpose() * edges).array().colwise() / (2 * area * lengths.array());
}

Bending::Bending(const Assembly& assembly) : assembly_(assembly), hinges_(assembly.triangles.size()) {
    rest_.reserve(assembly.triangles.size());
    for (std::size_t t = 0; t < assembly.triangles.size(); ++t) rest_.emplace_back(assembly.restCornersOf(t));
    findHinges();
    boundFrequencies();
}

/// The triangles on an edge pair up in turn, so a third one on a non-manifold edge swings freely.
void Bending::findHinges() {
    constexpr std::uint32_t none = ~0U;
    std::vector<std::uint32_t> waiting(assembly_.edges.size(), none);
    for (std::uint32_t t = 0; t < assembly_.triangles.size(); ++t) {
        const Triangle& corners = assembly_.triangles[t];
        for (std::uint32_t i = 0; i < 3; ++i) {
            const VertexIndex from = corners[(i + 1) % 3], to = corners[(i + 2) % 3];
            const std::uint32_t edge = assembly_.edgeBetween(from, to);
            if (waiting[edge] == none) {
                waiting[edge] = 3 * t + i;
                continue;
            }
            const std::uint32_t other = waiting[edge] / 3, j = waiting[edge] % 3;
            if (assembly_.triangles[other][j] == corners[i]) continue;  // the same face twice
            waiting[edge] = none;
            const double winding = assembly_.triangles[other][(j + 1) % 3] == to ? 1 : -1;
            const double angle = restAngleOf(t, i, {other, j, winding});
            hinges_[t][i] = {other, j, winding, angle};
            hinges_[other][j] = {t, i, winding, angle * winding};
        }
    }
}

double Bending::restAngleOf(std::uint32_t triangle, std::uint32_t edge, const Hinge& hinge) const {
    if (assembly_.faces[triangle].shape != Face::noShape) {
        const RestShape &own = assembly_.restShapes[assembly_.faces[triangle].shape],
                        &other = assembly_.restShapes[assembly_.faces[hinge.triangle].shape];
        if (own.isFlat)
            return own.folds[edge] != 0 ? -own.folds[edge] : -other.folds[hinge.edge] * hinge.winding;
        // A seam lies flat, however its two sides were placed.
        const auto isShared = [&](std::uint32_t corner) {
            return std::ranges::count(other.corners, own.corners[corner % 3]) > 0;
        };
        if (!isShared(edge + 1) || !isShared(edge + 2)) return 0;
    }
    const Eigen::Vector3d normal = rest_[triangle].normal,
                          across = rest_[hinge.triangle].normal * hinge.winding;
    return std::atan2(normal.cross(across).dot(rest_[triangle].edges.col(edge).normalized()),
                      normal.dot(across));
}

Eigen::Matrix3d Bending::fullStiffness(std::size_t triangle) const {
    const Fabric& fabric = assembly_.fabricOf(triangle);
    const RestTriangle& rest = rest_[triangle];
    return fabric.bendingStiffness * rest.edgeProducts(1 - fabric.poissonRatio, fabric.poissonRatio) /
           (4 * rest.area);
}

/// Gershgorin's bound on each vertex's frequency. A triangle's energy involves six vertices: its own
/// corners, and the far corner of each neighbour.
void Bending::boundFrequencies() {
    using Stencil = std::array<VertexIndex, 6>;
    std::vector<Stencil> stencils(rest_.size());
    std::vector<double> rowSums(assembly_.vertices.size());
    std::vector<Eigen::Matrix3d> gradients(rest_.size());
    std::ranges::transform(rest_, gradients.begin(), &RestTriangle::angleGradients);
    for (std::size_t t = 0; t < rest_.size(); ++t) {
        const Triangle& corners = assembly_.triangles[t];
        Stencil& stencil =
            stencils[t] = {corners[0], corners[1], corners[2], corners[0], corners[1], corners[2]};
        Eigen::Matrix<double, 3, 6> jacobian = Eigen::Matrix<double, 3, 6>::Zero();
        for (int i = 0; i < 3; ++i) {
            const Hinge& hinge = hinges_[t][i];
            if (hinge.winding == 0) continue;
            for (std::uint32_t k = 0; k < 3; ++k) {
                jacobian(i, k) += gradients[t](i, k);
                const VertexIndex vertex = assembly_.triangles[hinge.triangle][k];
                const Eigen::Index place =
                    k == hinge.edge ? 3 + i : std::ranges::find(corners, vertex) - corners.begin();
                stencil[place] = vertex;
                jacobian(i, place) += gradients[hinge.triangle](hinge.edge, k);
            }
        }
        const Eigen::Matrix<double, 6, 6> hessian = jacobian.transpose() * fullStiffness(t) * jacobian;
        for (int a = 0; a < 6; ++a) rowSums[stencil[a]] += hessian.row(a).lpNorm<1>();
    }
    for (const Stencil& stencil : stencils) {
        double squaredFrequency = 0;
        for (const VertexIndex vertex : stencil) {
            squaredFrequency = std::max(squaredFrequency, rowSums[vertex] / assembly_.vertices[vertex].mass);
        }
        stableRates_.push_back(std::sqrt(squaredFrequency) / largestPhasePerImpulse);
    }
}

double Bending::stableFraction(std::size_t triangle, double impulseRate) const {
    const double fraction = impulseRate / std::max(impulseRate, stableRates_[triangle]);
    return fraction * fraction;
}

Eigen::Matrix3d Bending::stiffness(std::size_t triangle, double impulseRate) const {
    return fullStiffness(triangle) * stableFraction(triangle, impulseRate);
}

std::vector<double> Bending::impulseRates() const {
    std::vector<std::vector<double>> byFabric(assembly_.fabrics.size());
    for (std::size_t t = 0; t < stableRates_.size(); ++t)
        byFabric[assembly_.faces[t].fabric].push_back(stableRates_[t]);
    std::vector<double> needed(byFabric.size());
    for (std::size_t fabric = 0; fabric < needed.size(); ++fabric) {
        std::vector<double>& rates = byFabric[fabric];
        if (rates.empty()) continue;
        const auto middle = rates.begin() + std::ssize(rates) / 2;
        std::ranges::nth_element(rates, middle);
        // A regular mesh stays within twice its median; beyond that lie slivers, which mustn't set the rate.
        needed[fabric] = std::min(*std::ranges::max_element(rates), 2 * *middle);
    }
    return needed;
}

}  // namespace kinetake::cloth
