#pragma once

#include <optional>
#include <vector>

#include "model/sim/collision_surface.h"
#include "model/solvers/cloth/untangle/untangler.h"

namespace kinetake::cloth {

/// Distances from the cloth to the colliders, as they stand in `Motion::end`.
class Clearance {
public:
    /// In metres. Looking further would cost more, and say nothing about a fit.
    static constexpr float reach = 0.03F;

    struct Nearest {
        float distance = reach;             ///< Negative inside a plane, a box or a sphere.
        std::optional<std::uint32_t> body;  ///< If any is within reach.
    };

    /// Call it once the colliders have moved, before making a `Clearance`.
    static void prepare(Team& team, const Bodies& bodies, ColliderMeshes& colliders);
    Clearance(const Bodies& bodies, const ColliderMeshes& colliders);

    Nearest nearestTo(Vec3f point) const;
    /// For each of the first `count` vertices; negative inside a collider.
    std::vector<float> ofVertices(const Motion& motion, std::size_t count,
                                  std::span<const InsideVertex> inside) const;

private:
    /// A collider whose distance has a closed form.
    struct Analytic {
        std::uint32_t body;
        AnalyticShape shape;
        Transform toLocal;
        Vec3 halfExtents;
        Plane plane;

        double distanceTo(Vec3f point) const;
    };

    static std::optional<Analytic> analyticOf(const Bodies& bodies, std::uint32_t index);

    std::vector<Analytic> analytics_;
    std::vector<const ColliderMesh*> meshes_;
};

}  // namespace kinetake::cloth
