#include "model/solvers/cloth/shell/hinges.h"

namespace kinetake::cloth {
namespace {

/// Explicit impulses are stable below an angular frequency times interval of 2.
constexpr double largestPhasePerImpulse = 1.75;

}  // namespace

RestTriangle::RestTriangle(const Assembly& assembly, const Triangle& corners) {
    for (std::size_t i = 0; i < 3; ++i) {
        edges[i] =
            assembly.vertices[corners[(i + 2) % 3]].rest - assembly.vertices[corners[(i + 1) % 3]].rest;
        lengths[i] = length(edges[i]);
    }
    const Vec3 twiceArea = cross(edges[1], edges[2]);
    normal = normalized(twiceArea);
    area = length(twiceArea) / 2;
}

double RestTriangle::edgeProduct(std::size_t i, std::size_t j, double a, double b) const {
    const double product = lengths[i] * lengths[j], cosine = dot(edges[i], edges[j]) / product;
    return product * (a * cosine * cosine + b);
}

Bending::Bending(const Assembly& assembly) : assembly_(assembly), hinges_(assembly.triangles.size()) {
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
            const Vec3 normal = rest_[t].normal, across = rest_[other].normal * winding;
            const double angle =
                std::atan2(dot(cross(normal, across), normalized(rest_[t].edges[i])), dot(normal, across));
            hinges_[t][i] = {other, j, winding, angle};
            hinges_[other][j] = {t, i, winding, angle * winding};
        }
    }
}

std::array<std::array<double, 3>, 3> Bending::fullStiffness(std::size_t triangle) const {
    const Fabric& fabric = assembly_.clothOf(assembly_.triangles[triangle][0]).fabric;
    const RestTriangle& rest = rest_[triangle];
    std::array<std::array<double, 3>, 3> q{};
    for (std::size_t i = 0; i < 3; ++i) {
        for (std::size_t j = 0; j < 3; ++j) {
            q[i][j] = fabric.bendingStiffness *
                      rest.edgeProduct(i, j, 1 - fabric.poissonRatio, fabric.poissonRatio) / (4 * rest.area);
        }
    }
    return q;
}

/// Gershgorin's bound on each vertex's frequency. A triangle's energy involves six vertices: its own
/// corners, and the far corner of each neighbour.
void Bending::boundFrequencies() {
    using Stencil = std::array<VertexIndex, 6>;
    std::vector<Stencil> stencils(rest_.size());
    std::vector<double> rowSums(assembly_.vertices.size());
    const auto lever = [&](std::size_t triangle, std::size_t edge, std::size_t corner) {
        const RestTriangle& rest = rest_[triangle];
        return dot(rest.edges[edge], rest.edges[corner]) / (2 * rest.area * rest.lengths[edge]);
    };
    for (std::size_t t = 0; t < rest_.size(); ++t) {
        const Triangle& corners = assembly_.triangles[t];
        Stencil& stencil =
            stencils[t] = {corners[0], corners[1], corners[2], corners[0], corners[1], corners[2]};
        std::array<std::array<double, 6>, 3> gradient{};
        for (std::size_t i = 0; i < 3; ++i) {
            const Hinge& hinge = hinges_[t][i];
            if (hinge.winding == 0) continue;
            for (std::size_t k = 0; k < 3; ++k) {
                gradient[i][k] += lever(t, i, k);
                const VertexIndex vertex = assembly_.triangles[hinge.triangle][k];
                const std::size_t place =
                    k == hinge.edge ? 3 + i : std::ranges::find(corners, vertex) - corners.begin();
                stencil[place] = vertex;
                gradient[i][place] += lever(hinge.triangle, hinge.edge, k);
            }
        }
        const auto q = fullStiffness(t);
        for (std::size_t a = 0; a < 6; ++a) {
            Vec3 moment;
            for (std::size_t i = 0; i < 3; ++i) moment += Vec3{q[i][0], q[i][1], q[i][2]} * gradient[i][a];
            for (std::size_t b = 0; b < 6; ++b) {
                rowSums[stencil[a]] +=
                    std::abs(dot(moment, {gradient[0][b], gradient[1][b], gradient[2][b]}));
            }
        }
    }
    for (const Stencil& stencil : stencils) {
        double squaredFrequency = 0;
        for (const VertexIndex vertex : stencil) {
            squaredFrequency = std::max(squaredFrequency, rowSums[vertex] / assembly_.vertices[vertex].mass);
        }
        stableRates_.push_back(std::sqrt(squaredFrequency) / largestPhasePerImpulse);
    }
}

std::array<std::array<double, 3>, 3> Bending::stiffness(std::size_t triangle, double impulseRate) const {
    const double fraction = impulseRate / std::max(impulseRate, stableRates_[triangle]);
    auto q = fullStiffness(triangle);
    for (auto& row : q) {
        for (double& entry : row) entry *= fraction * fraction;
    }
    return q;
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
