#pragma once

#include <span>
#include <vector>

#include "model/core/team.h"
#include "model/geometry/proximity.h"
#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

inline TriangleCorners cornersOf(const Triangle& triangle, std::span<const Float4> points) {
    return {points[triangle[0]].xyz.as<double>(), points[triangle[1]].xyz.as<double>(),
            points[triangle[2]].xyz.as<double>()};
}
inline Vec3 pointAt(const TriangleCorners& corners, Vec3 weights) {
    return corners[0] * weights.x + corners[1] * weights.y + corners[2] * weights.z;
}
inline Vec3 centreOf(const TriangleCorners& corners) {
    return (corners[0] + corners[1] + corners[2]) / 3;
}
inline Vec3 normalOf(const TriangleCorners& corners) {
    return normalized(cross(corners[1] - corners[0], corners[2] - corners[0]));
}

/// An 8-wide BVH of moving triangles, for questions about one instant. Unlike `WindingNumber`, it is refitted
/// instead of rebuilt, so it can follow a deforming body.
class TriangleBvh {
public:
    static constexpr std::uint32_t none = ~0U;

    struct Nearest {
        std::uint32_t triangle = none;
        Vec3 weights;
        double distance = 0;
    };

    /// It keeps a view of `points`, and numbers the triangles in an order of its own.
    TriangleBvh(std::span<const Triangle> triangles, std::span<const Float4> points);

    std::span<const Triangle> triangles() const { return triangles_; }
    TriangleCorners corners(std::uint32_t triangle) const { return cornersOf(triangles_[triangle], points_); }

    /// Call it when the points have moved. Only `windingNumberAt` needs the dipoles.
    void refit(Team& team, bool withDipoles);

    /// Visits the triangles whose boxes meet this one, until `visit` returns false.
    void forEachOverlap(Vec3f low, Vec3f high, FunctionRef<bool(std::uint32_t)> visit) const;
    /// The nearest point within `reach`, on a triangle that is accepted.
    Nearest nearest(Vec3f point, float reach, FunctionRef<bool(std::uint32_t)> accepts) const;
    Nearest nearest(Vec3f point, float reach) const;
    /// The generalised winding number, with far triangles summed as dipoles (Barill et al. 2018).
    float windingNumberAt(Vec3f point) const;

private:
    struct Boxes {
        LaneVectors low, high;
    };
    struct Dipole {
        Vec3f centre, areaNormal;
        float area = 0, farSquared = 0;
    };
    /// Lane k of batch b bounds batch 8b + k of the level below, or on level 0 that triangle.
    struct Level {
        std::vector<Boxes> boxes;
        std::vector<Dipole> dipoles;  ///< Of each whole batch.
    };
    struct NearestQuery;

    void refitBatch(std::size_t level, std::size_t batch, bool withDipoles);
    std::size_t childrenOf(std::size_t level, std::size_t batch) const;
    bool visitOverlaps(std::size_t level, std::size_t batch, Vec3f low, Vec3f high,
                       FunctionRef<bool(std::uint32_t)> visit) const;
    void findNearest(std::size_t level, std::size_t batch, NearestQuery& query) const;
    float solidAngleOf(std::size_t level, std::size_t batch, Vec3f point) const;

    std::vector<Triangle> triangles_;
    std::span<const Float4> points_;
    std::vector<Level> levels_;  ///< The last has one batch.
};

}  // namespace kinetake::cloth
