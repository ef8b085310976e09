#pragma once

#include <array>
#include <cstddef>
#include <vector>

#include "model/geometry/mesh.h"

namespace kinetake::cloth {

/// Constraints are solved this many at a time, one in each lane of a vector.
inline constexpr std::size_t batchSize = 8;

template <class T>
struct alignas(32) Lanes : std::array<T, batchSize> {};

struct LaneVectors {
    Lanes<float> x, y, z;

    Vec3f get(std::size_t lane) const { return {x[lane], y[lane], z[lane]}; }
    void set(std::size_t lane, Vec3f value) {
        x[lane] = value.x;
        y[lane] = value.y;
        z[lane] = value.z;
    }
};

/// A vector and one more number, which a kernel fetches with a single load.
struct alignas(16) Float4 {
    Vec3f xyz;
    float w = 0;
};

/// A vertex as its place in an array of Float4, which spares the hottest loops a shift for each access.
enum class VertexOffset : std::uint32_t {};

constexpr VertexOffset offsetOf(VertexIndex vertex) {
    return VertexOffset(vertex * sizeof(Float4));
}
constexpr VertexIndex vertexAt(VertexOffset offset) {
    return static_cast<VertexIndex>(offset) / sizeof(Float4);
}

/// Where every vertex is during a step: the cloth's first, then spare ones for empty lanes, then colliders'.
///
/// A substep moves a vertex by less than a float resolves in world coordinates, so substeps work on the
/// small `displacement` from `base`, and what rounding drops at the end of a step stays in `displacement` for
/// the next.
struct Motion {
    std::vector<Float4> base;          ///< At the step's start. Collisions and frames see exactly these.
    std::vector<Float4> end;           ///< At its end: `base + displacement`, rounded.
    std::vector<Float4> displacement;  ///< w: the mean mass over this vertex's own; 0 if nothing can move it.
    std::vector<Float4> velocity;      ///< m per substep
    std::vector<Float4> predicted;     ///< `displacement` before this substep's constraints.
    /// The expected displacement in this step: for cloth the last step's, which is steadier than `velocity`.
    /// Its w is that of `displacement`.
    std::vector<Float4> stepDisplacement;
    /// Of its body, so that a product of two is the geometric mean of their frictions.
    std::vector<float> sqrtFriction;
    /// By cloth vertex, if any collider takes impulses: whether colliders pushed it from both sides in this
    /// step.
    std::vector<bool> isSqueezed;

    float inverseMass(VertexIndex vertex) const { return displacement[vertex].w; }
};

}  // namespace kinetake::cloth
