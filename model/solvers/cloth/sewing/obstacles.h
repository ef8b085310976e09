#pragma once

#include <optional>

#include "model/solvers/cloth/assembly.h"
#include "model/solvers/cloth/collision/triangle_bvh.h"

namespace kinetake::cloth {

/// Triangles that stand still at time 0, for planning how to sew round them.
class Obstacles {
public:
    Obstacles() = default;
    Obstacles(const Obstacles&) = delete;
    Obstacles& operator=(const Obstacles&) = delete;

    void add(std::span<const Vec3> points, std::span<const Triangle> triangles);
    /// Once all are added.
    void build();

    bool isWithin(Vec3 point, double reach) const;
    bool encloses(Vec3 point) const;
    /// The heights, ascending, at which the triangles' silhouette ends upward in the upright plane through
    /// these two points, between them. A gap of under 3 cm does not end it.
    std::vector<double> topsBetween(Vec3 a, Vec3 b) const;

private:
    std::vector<Float4> points_;
    std::vector<Triangle> triangles_;
    std::optional<TriangleBvh> bvh_;
};

}  // namespace kinetake::cloth
