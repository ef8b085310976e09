#include "model/solvers/orbits/radau_kernel.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/orbits/radau_kernel.cpp"
#include <hwy/foreach_target.h>

#include "model/simd/reductions_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::orbits::HWY_NAMESPACE {
namespace {

using namespace simd::HWY_NAMESPACE;
constexpr hn::CappedTag<double, radauNodes> nodeTag;
constexpr std::size_t nodeLanes = hn::MaxLanes(nodeTag);
using NodeLanes = hn::Vec<decltype(nodeTag)>;

HWY_INLINE NodeLanes atEachNode(double value) {
    return hn::Set(nodeTag, value);
}
HWY_INLINE NodeLanes loadNodes(const AtNodes& values, std::size_t first) {
    return hn::Load(nodeTag, &values[first]);
}

HWY_INLINE void findDisplacements(const NodeSweep& sweep, std::size_t body, const VectorAtNodes& acceleration,
                                  VectorAtNodes& out) {
    const NodeLanes step = atEachNode(sweep.step);
    const Vec3 velocity = sweep.bodies.velocity[body], compensation = sweep.positionCompensation[body];
    for (std::size_t first = 0; first < radauNodes; first += nodeLanes) {
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            NodeLanes displacement = atEachNode(0);
#pragma GCC unroll 8
            for (std::size_t node = 0; node < radauNodes; ++node) {
                displacement = hn::MulAdd(loadNodes(sweep.rule.displacementWeights[node], first),
                                          atEachNode(acceleration[axis][node]), displacement);
            }
            const NodeLanes meanVelocity = hn::MulAdd(loadNodes(sweep.rule.spacings, first),
                                                      atEachNode(velocity[axis]), displacement * step);
            hn::Store(hn::MulAdd(meanVelocity, step, atEachNode(compensation[axis])), nodeTag,
                      &out[axis][first]);
        }
    }
}

/// Positions and displacements are differenced separately, so a close pair far from the origin loses no
/// precision.
HWY_INLINE void addPair(const NodeSweep& sweep, std::size_t i, std::size_t j,
                        const VectorAtNodes* displacements, VectorAtNodes* sums) {
    const Vec3 apart = sweep.bodies.position[j] - sweep.bodies.position[i];
    const NodeLanes massOfI = atEachNode(sweep.bodies.mass[i]), massOfJ = atEachNode(sweep.bodies.mass[j]);
    for (std::size_t first = 0; first < radauNodes; first += nodeLanes) {
        NodeLanes offset[3], square = atEachNode(sweep.softening * sweep.softening);
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            offset[axis] = atEachNode(apart[axis]) + (loadNodes(displacements[j][axis], first) -
                                                      loadNodes(displacements[i][axis], first));
            square = hn::MulAdd(offset[axis], offset[axis], square);
        }
        const NodeLanes strength = atEachNode(sweep.gravitation) / (square * hn::Sqrt(square));
        const NodeLanes pull = massOfJ * strength, reaction = massOfI * strength;
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            AtNodes &onI = sums[i][axis], &onJ = sums[j][axis];
            hn::Store(hn::MulAdd(pull, offset[axis], loadNodes(onI, first)), nodeTag, &onI[first]);
            hn::Store(hn::NegMulAdd(reaction, offset[axis], loadNodes(onJ, first)), nodeTag, &onJ[first]);
        }
    }
}

}  // namespace

double sweepNodesKernel(const NodeSweep& sweep, VectorAtNodes* accelerations, VectorAtNodes* displacements,
                        VectorAtNodes* sums) {
    const Bodies& bodies = sweep.bodies;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        findDisplacements(sweep, i, accelerations[i], displacements[i]);
        for (AtNodes& along : sums[i]) {
            for (std::size_t first = 0; first < radauNodes; first += nodeLanes)
                hn::Store(atEachNode(0), nodeTag, &along[first]);
        }
        for (std::size_t j = 0; j < i; ++j) {
            if (bodies.mass[i] != 0 || bodies.mass[j] != 0) addPair(sweep, i, j, displacements, sums);
        }
    }
    NodeLanes change = atEachNode(0);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const bool pinned = bodies.flags[i].pinned != 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t first = 0; first < radauNodes; first += nodeLanes) {
                const NodeLanes found = pinned ? atEachNode(0) : loadNodes(sums[i][axis], first);
                change = hn::Max(change, hn::Abs(found - loadNodes(accelerations[i][axis], first)));
                hn::Store(found, nodeTag, &accelerations[i][axis][first]);
            }
        }
    }
    return reduceMax(change);
}

}  // namespace kinetake::orbits::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::orbits {

HWY_EXPORT(sweepNodesKernel);

double sweepNodes(const NodeSweep& sweep, std::span<VectorAtNodes> accelerations,
                  std::span<VectorAtNodes> scratch) {
    return HWY_DYNAMIC_DISPATCH(sweepNodesKernel)(sweep, accelerations.data(), scratch.data(),
                                                  scratch.data() + accelerations.size());
}

}  // namespace kinetake::orbits
#endif
