#pragma once

#include <cstdint>

#include <span>
#include <vector>

#include "model/solvers/cloth/buffer.h"
#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// A capsule round each vertex's predicted path, which bounds it for a window of steps.
struct SweptBounds {
    std::vector<Float4> from;           ///< At the window's start; w is the radius.
    std::vector<Float4> to;             ///< At its end.
    std::vector<std::uint8_t> renewed;  ///< Since pairs were last searched for.
};

/// Eight boxes, each at a window's start (0-2) and end (3-5). Two boxes can't meet if one axis separates them
/// at both times, so things that travel together cost no more than things at rest.
struct AabbBatch {
    std::array<Lanes<float>, 6> low, high;
};

/// Vertices, edges or triangles in groups of eight neighbours, under a fixed 8-wide BVH.
struct FeatureBvh {
    struct Level {
        std::vector<AabbBatch> boxes;
        std::vector<std::uint8_t> renewed;  ///< A bit for each lane that holds a renewed swept bound.
    };

    /// A box of this level bounds the features that one task searches from.
    static constexpr std::size_t chunkLevel = 3, featuresPerChunk = 512;

    std::size_t arity = 1;  ///< Corners of a feature.
    std::size_t count = 0;
    std::vector<std::array<Lanes<VertexIndex>, 3>> groups;
    /// Level 0 bounds the features of each group. Box 8b + k above it, which is lane k of batch b, bounds
    /// the batch of that number below. They reach `chunkLevel` at least.
    std::vector<Level> levels;
    bool anyRenewed = false;  ///< If not, the levels' bits are stale.
};

/// Four vertices: a vertex and a triangle, or two edges. The value is how many belong to the first.
enum class PairKind : std::uint8_t { VertexTriangle = 1, EdgeEdge = 2 };

struct alignas(16) Pair : std::array<VertexIndex, 4> {};

/// Cloth is numbered before colliders, so this is a collider's vertex if the pair has one.
inline VertexIndex colliderSideOf(const std::array<VertexIndex, 4>& pair) {
    return std::max(pair[0], pair[3]);
}

struct PairList {
    PairKind kind = PairKind::VertexTriangle;
    std::size_t count = 0;
    /// The arrays are padded to whole batches before a kernel reads them.
    std::vector<Pair> pairs;
    /// An axis that separates the second from the first at the step's start, or zero; w is the gap to
    /// keep, which is negative once the pair is released.
    std::vector<Float4> axes;
    /// How far the axis separates them at the step's start, and at its end.
    std::vector<float> separations, endSeparations;
    /// The few that may touch in the next step. Only these get their nearest points found.
    Buffer<std::uint32_t> nearby;
};

/// The pairs whose boxes may meet, and what is learnt of them.
struct Candidates {
    PairKind kind = PairKind::VertexTriangle;
    Buffer<Pair> pairs;
    std::vector<Float4> axes;           ///< By pair; w is how far the axis separates them now.
    std::vector<float> clearances;      ///< By pair: the least that the swept bounds leave between them.
    Buffer<std::uint32_t> near;         ///< The pairs whose swept bounds come within reach.
    std::vector<float> startDistances;  ///< Of each of those, at time 0.
};

/// A pair that may close its gap within the step.
struct Contact {
    Pair vertices;  ///< A dynamic one is repeated in place of each kinematic one.
    /// Of its nearest points: positive on the first, negative on the second, and 0 where it moves nothing.
    Float4 weights;
    Float4 gains;
    Float4 normal;  ///< w: the distance less the gap.
    /// What kinematic vertices add to the step's relative displacement; w is the friction.
    Float4 kinematicDisplacement;
};

/// Eight contacts that share no cloth vertex. Each holds `normal · relative + clearance` at 0 or more.
struct ContactBatch {
    std::array<Lanes<VertexOffset>, 4> vertices;  ///< A spare one in place of a collider's.
    std::array<Lanes<float>, 4> weights;
    std::array<Lanes<float>, 4> gains;  ///< Each vertex's fraction of a correction.
    LaneVectors normal;
    LaneVectors drift;   ///< What each substep adds to the relative position, whatever the cloth does.
    LaneVectors anchor;  ///< The relative position at which friction holds it.
    Lanes<float> clearance, friction;
    Lanes<float> pushed;  ///< The sum of its corrections along the normal.
};

/// No pair ends a step closer than this fraction of its gap.
inline constexpr float leastGapFraction = 0.1F;
/// A pair becomes a contact within this many gaps of where its displacement would take it. On a hanging
/// dress, pairs further apart do under 1% of the pushing, and one that is missed is caught in the next step.
inline constexpr float contactReach = 1.1F;
/// How much faster than in the last step a pair is expected to close at most.
inline constexpr float closingAllowance = 1.5F;
/// A contact inside its gap wins back this fraction in a step. All at once, it would fling the cloth.
inline constexpr float recoveryPerStep = 0.2F;
/// Closer than this (m), two things count as touching, and CCD can't tell their sides.
inline constexpr float touchingDistance = 1e-5F;
/// In m/s: how fast cloth is pushed out of a collider, and out of a deforming one. It keeps that speed as it
/// leaves, so the first lifts it by only 3 mm.
inline constexpr double gentlePushSpeed = 0.25, fastPushSpeed = 1;

struct CollisionKernels {
    /// Refits each node that holds a renewed swept bound.
    void (*refit)(FeatureBvh&, const SweptBounds&, float margin);
    /// Appends the pairs whose boxes may meet, that share no vertex and that hold a renewed swept bound, from
    /// one chunk of a BVH. Returns false if it gave up because there were over `most`.
    bool (*findPairs)(const FeatureBvh& from, std::size_t chunk, const FeatureBvh& among, std::size_t most,
                      Buffer<Pair>&);
    /// The narrow phase, from this fraction of the window to its end; a negative fraction says that all swept
    /// bounds are new.
    void (*findApproaches)(Candidates&, const Motion&, const SweptBounds&, float fraction, float reach);
    void (*findStartDistances)(Candidates&, const Float4* starts);
    /// Appends the vertices of this range, which starts a batch, that are outside their swept bounds at this
    /// fraction of the window. Raises each one's `deviations` to its distance from the planned path times
    /// `scale`.
    void (*findEscaped)(VertexIndex begin, VertexIndex end, const Motion&, const SweptBounds&, float fraction,
                        float scale, float* deviations, Buffer<VertexIndex>&);
    /// Updates the axes of the nearby pairs, and appends their contacts. Unless `sources` is null, it gets
    /// the pair that each contact came from.
    void (*findContacts)(PairList&, const Motion&, Buffer<Contact>&, Pair* sources);
    /// The pairs that their axis does not keep apart at the step's end. Also chooses the next `nearby`.
    void (*findUnseparated)(PairList&, const Motion&, Buffer<std::uint32_t>&);
    /// From one contact for each lane, for a step of this many substeps.
    void (*fillBatches)(std::span<ContactBatch>, const Contact* const* contacts, VertexIndex spare,
                        int substeps);
    /// One sweep, after this many substeps of the step.
    void (*solveContacts)(std::span<ContactBatch>, Motion&, int substeps);
};

/// Those for this CPU.
const CollisionKernels& collisionKernels();

}  // namespace kinetake::cloth
