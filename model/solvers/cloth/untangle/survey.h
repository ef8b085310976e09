#pragma once

#include <optional>
#include <vector>

#include "model/solvers/cloth/untangle/exemptions.h"

namespace kinetake::cloth {

/// Where an edge of one triangle of a crossing passes through the other.
struct Piercing {
    Vec3 point;
    std::uint32_t side = 0;  ///< The triangle that the edge belongs to.
    Edge edge{};             ///< Its lower vertex first.
};

/// A triangle of cloth that crosses or touches another triangle.
struct Crossing {
    static constexpr std::uint32_t cloth = ~0U;

    std::array<Triangle, 2> triangles;
    std::uint32_t mesh = cloth;  ///< The second one's number among the collider meshes.
    /// The ends of the segment in which they meet. There is none if they only touch.
    std::optional<std::array<Piercing, 2>> segment;
};

/// A cloth vertex that is inside a solid or on its surface.
struct InsideVertex {
    VertexIndex vertex = 0;
    std::uint32_t mesh = 0;
    TriangleBvh::Nearest exit;
};

/// Finds what intersects in `Motion::end`. CCD keeps unmarked cloth clear, so only marked cloth is searched.
class Survey {
public:
    Survey(const Assembly& assembly, ColliderMeshes& colliders, const Motion& motion);

    /// `marks` are those of `Exemptions`.
    void run(Team& team, std::span<const std::uint8_t> marks);
    void clear();

    /// Those of one cloth triangle with one mesh stand together.
    std::span<const Crossing> crossings() const { return crossings_; }
    std::span<const InsideVertex> insideVertices() const { return inside_; }

private:
    void findCrossings(Team& team, std::span<const std::uint8_t> marks);
    void findCrossingsOf(std::uint32_t triangle, std::uint32_t mesh, std::span<const std::uint8_t> marks,
                         std::vector<Crossing>& found) const;
    bool mayCollide(const Triangle& a, const Triangle& b) const;
    void findInsideVertices(Team& team, std::span<const std::uint8_t> marks, std::uint32_t mesh);

    const Assembly& assembly_;
    ColliderMeshes& colliders_;
    const Motion& motion_;
    TriangleBvh cloth_;
    std::vector<Crossing> crossings_;
    std::vector<InsideVertex> inside_;
};

}  // namespace kinetake::cloth
