#pragma once

#include <array>
#include <vector>

#include "model/core/eigen.h"
#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// A triangle at rest. Edge i lies opposite corner i.
struct RestTriangle {
    explicit RestTriangle(const TriangleCorners& corners);

    /// lᵢlⱼ (a·cᵢⱼ² + b), cᵢⱼ being the cosine between the edges: the form of both elastic energies.
    Eigen::Matrix3d edgeProducts(double a, double b) const;
    /// Row i: how the angle of the hinge on edge i changes as each corner moves along the normal.
    Eigen::Matrix3d angleGradients() const;

    Eigen::Matrix3d edges;  ///< By column.
    Eigen::Vector3d lengths;
    Eigen::Vector3d normal;
    double area = 0;
};

/// Where a triangle's edge meets another triangle.
struct Hinge {
    std::uint32_t triangle = 0;
    std::uint32_t edge = 0;
    double winding = 0;  ///< 1; -1 if the other is wound the other way; 0 if there is none.
    double restAngle = 0;
};

/// How each triangle resists bending: ½ Σ Qᵢⱼ θᵢ θⱼ over the bend angles of its three hinges. A single spring
/// for each hinge would make the stiffness depend on the mesh.
class Bending {
public:
    explicit Bending(const Assembly& assembly);

    const Hinge& hinge(std::size_t triangle, std::size_t edge) const { return hinges_[triangle][edge]; }
    /// Qᵢⱼ, softened where a few small triangles would be unstable at this many impulses a second.
    Eigen::Matrix3d stiffness(std::size_t triangle, double impulseRate) const;
    /// How much of it is left by that softening.
    double stableFraction(std::size_t triangle, double impulseRate) const;
    /// The impulses a second that the bulk of each fabric needs; 0 for one that no triangle has.
    std::vector<double> impulseRates() const;

private:
    void findHinges();
    /// Of the hinge on this edge of the triangle, whose other fields are set.
    double restAngleOf(std::uint32_t triangle, std::uint32_t edge, const Hinge& hinge) const;
    void boundFrequencies();
    Eigen::Matrix3d fullStiffness(std::size_t triangle) const;

    const Assembly& assembly_;
    std::vector<RestTriangle> rest_;
    std::vector<std::array<Hinge, 3>> hinges_;
    std::vector<double> stableRates_;  ///< By triangle.
};

}  // namespace kinetake::cloth
