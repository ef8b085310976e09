#include "model/solvers/cloth/shell/hinges.h"

namespace kinetake::cloth {
namespace {

/// Explicit impulses are stable below an angular frequency times interval of 2.
constexpr double largestPhasePerImpulse = 1.75;

}  // namespace

RestTriangle::RestTriangle(const Assembly& assembly, const Triangle& corners) {
    const auto rest = [&](int corner) { return toEigen(assembly.vertices[corners[corner % 3]].rest); };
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
    for (const Triangle& triangle : assembly.triangles) rest_.emplace_back(assembly, triangle);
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
            const std::uint32_t edge =
                *std::ranges::find(assembly_.edgesAt(from), Edge{std::min(from, to), std::max(from, to)},
                                   [&](std::uint32_t e) { return assembly_.edges[e].ends; });
            if (waiting[edge] == none) {
                waiting[edge] = 3 * t + i;
                continue;
            }
            const std::uint32_t other = waiting[edge] / 3, j = waiting[edge] % 3;
            if (assembly_.triangles[other][j] == corners[i]) continue;  // the same face twice
            waiting[edge] = none;
            const double winding = assembly_.triangles[other][(j + 1) % 3] == to ? 1 : -1;
            const Eigen::Vector3d normal = rest_[t].normal, across = rest_[other].normal * winding;
            const double angle =
                std::atan2(normal.cross(across).dot(rest_[t].edges.col(i).normalized()), normal.dot(across));
            hinges_[t][i] = {other, j, winding, angle};
            hinges_[other][j] = {t, i, winding, angle * winding};
        }
    }
}

Eigen::Matrix3d Bending::fullStiffness(std::size_t triangle) const {
    const Fabric& fabric = assembly_.clothOf(assembly_.triangles[triangle][0]).fabric;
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

Eigen::Matrix3d Bending::stiffness(std::size_t triangle, double impulseRate) const {
    const double fraction = impulseRate / std::max(impulseRate, stableRates_[triangle]);
    return fullStiffness(triangle) * (fraction * fraction);
}

double Bending::impulseRateFor(std::size_t cloth) const {
    std::vector<double> rates;
    for (std::size_t t = 0; t < stableRates_.size(); ++t) {
        if (assembly_.vertices[assembly_.triangles[t][0]].cloth == cloth) rates.push_back(stableRates_[t]);
    }
    const auto middle = rates.begin() + std::ssize(rates) / 2;
    std::ranges::nth_element(rates, middle);
    // A regular mesh stays within twice its median; beyond that lie slivers, which mustn't set the rate.
    return std::min(*std::ranges::max_element(rates), 2 * *middle);
}

}  // namespace kinetake::cloth
