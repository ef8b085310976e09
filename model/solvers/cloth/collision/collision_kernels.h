#pragma once

#include <cstdint>
#include <cstring>
#include <span>
#include <vector>

#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Each vertex's promise for a window of steps: it stays within a radius of a straight path.
struct Tubes {
    std::vector<Float4> from;           ///< At the window's start; w is the radius.
    std::vector<Float4> to;             ///< At its end.
    std::vector<std::uint8_t> renewed;  ///< Since pairs were last searched for.
};

/// Eight boxes, each at a window's start (0-2) and end (3-5). Two boxes can't meet if one axis parts them at
/// both times, so things that travel together cost no more than things at rest.
struct BoxBatch {
    std::array<Lanes<float>, 6> low, high;
};

/// Vertices, edges or triangles in groups of eight neighbours, under a fixed 8-wide tree.
struct FeatureTree {
    struct Level {
        std::vector<BoxBatch> boxes;
        std::vector<std::uint8_t> renewed;  ///< A bit for each lane that holds a renewed tube.
    };

    std::size_t arity = 1;  ///< Corners of a feature.
    std::size_t count = 0;
    std::vector<std::array<Lanes<VertexIndex>, 3>> groups;
    /// Level 0 bounds the features of each group. Lane k of batch b above it bounds batch 8b + k below.
    /// There are at least three.
    std::vector<Level> levels;
    bool anyRenewed = false;  ///< If not, the levels' bits are stale.
};

/// Four vertices: a vertex and a triangle, or two edges. The value is how many belong to the first.
enum class PairKind : std::uint8_t { VertexTriangle = 1, EdgeEdge = 2 };

struct PairList {
    PairKind kind = PairKind::VertexTriangle;
    std::size_t count = 0;
    /// Four for each pair. The arrays are padded to whole batches before a kernel reads them.
    std::vector<VertexIndex> vertices;
    /// A direction that parts the second from the first at the step's start, or zero; w is the gap to keep.
    std::vector<Float4> axes;
    /// How far the axis parts them at the step's start, and at its end.
    std::vector<float> rooms, endRooms;
    /// The few that may touch in the next step. Only these get their nearest points found.
    std::vector<std::uint32_t> watched;

    std::span<const VertexIndex, 4> operator[](std::size_t pair) const {
        return std::span<const VertexIndex, 4>(&vertices[4 * pair], 4);
    }
    void set(std::size_t pair, std::span<const VertexIndex, 4> four) {
        std::memmove(&vertices[4 * pair], four.data(), four.size_bytes());
    }
};

/// A pair whose tubes come within reach.
struct Approach {
    std::uint32_t pair;
    float clearance;  ///< The least that the tubes leave between them.
    float room;
    Vec3f axis;
};

/// A pair that may close its gap within the step.
struct Touch {
    std::uint32_t pair;
    float distance;
    std::array<float, 4> weights;  ///< Of its nearest points: positive on the first, negative on the second.
};

/// Eight contacts that share no cloth vertex. Each holds `normal · relative + clearance` at 0 or more.
struct ContactBatch {
    std::array<Lanes<VertexIndex>, 4> vertices;  ///< A spare one in place of a collider's.
    std::array<Lanes<float>, 4> weights;
    std::array<Lanes<float>, 4> gains;  ///< Each vertex's share of a correction.
    LaneVectors normal;
    LaneVectors drift;   ///< What each substep adds to the relative position, whatever the cloth does.
    LaneVectors anchor;  ///< The relative position at which friction holds it.
    Lanes<float> clearance, friction;
    Lanes<float> pushed;  ///< The sum of its corrections along the normal.
};

/// No pair ends a step closer than this share of its gap.
inline constexpr float leastGapShare = 0.1F;
/// A pair becomes a contact within this many gaps of where its travel would take it.
inline constexpr float contactReach = 1.25F;
/// How much faster than in the last step a pair is expected to close at most.
inline constexpr float closingAllowance = 1.5F;

struct CollisionKernels {
    /// Bounds the groups that hold a renewed tube.
    void (*refitGroups)(FeatureTree&, std::size_t begin, std::size_t end, const Tubes&, float margin);
    void (*refitLevels)(FeatureTree&);
    /// Appends the pairs whose boxes may meet, that share no vertex and that hold a renewed tube,
    /// from these groups, which start a batch of level 1. It stops soon after `most` pairs.
    void (*findPairs)(const FeatureTree& from, std::size_t begin, std::size_t end, const FeatureTree& among,
                      std::size_t most, std::vector<VertexIndex>& pairs);
    /// Looks from this share of the window to its end; a negative share says that all tubes are new.
    void (*findApproaches)(const PairList&, const Motion&, const Tubes&, float share, float reach,
                           std::vector<Approach>&);
    /// Of each pair, with its vertices at these points.
    void (*findDistances)(const PairList&, const Float4* points, float* distances);
    /// Renews the axes of the watched pairs.
    void (*findTouches)(PairList&, const Motion&, std::vector<Touch>&);
    /// The pairs that their axis does not keep apart at the step's end. Also chooses whom to watch next.
    void (*findSuspects)(PairList&, const Motion&, std::vector<std::uint32_t>&);
    /// One sweep, after this many substeps of the step.
    void (*solveContacts)(std::span<ContactBatch>, Motion&, int substeps);
};

/// Those for this CPU.
const CollisionKernels& collisionKernels();

}  // namespace kinetake::cloth
