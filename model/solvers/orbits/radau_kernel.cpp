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

HWY_INLINE void findShifts(const NodeSweep& sweep, std::size_t body, const VectorAtNodes& acceleration,
                           VectorAtNodes& shift) {
    const NodeLanes step = atEachNode(sweep.step);
    const Vec3 velocity = sweep.bodies.velocity[body], rest = sweep.positionRests[body];
    for (std::size_t first = 0; first < radauNodes; first += nodeLanes) {
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            NodeLanes travel = atEachNode(0);
#pragma GCC unroll 8
            for (std::size_t node = 0; node < radauNodes; ++node) {
                travel = hn::MulAdd(loadNodes(sweep.rule.travels[node], first),
                                    atEachNode(acceleration[axis][node]), travel);
            }
            const NodeLanes pace =
                hn::MulAdd(loadNodes(sweep.rule.shares, first), atEachNode(velocity[axis]), travel * step);
            hn::Store(hn::MulAdd(pace, step, atEachNode(rest[axis])), nodeTag, &shift[axis][first]);
        }
    }
}

/// Positions and shifts are subtracted apart, so a close pair far from the origin loses no digits.
HWY_INLINE void addPair(const NodeSweep& sweep, std::size_t i, std::size_t j, const VectorAtNodes* shifts,
                        VectorAtNodes* pulls) {
    const Vec3 apart = sweep.bodies.position[j] - sweep.bodies.position[i];
    const NodeLanes massOfI = atEachNode(sweep.bodies.mass[i]), massOfJ = atEachNode(sweep.bodies.mass[j]);
    for (std::size_t first = 0; first < radauNodes; first += nodeLanes) {
        NodeLanes offset[3], square = atEachNode(sweep.softening * sweep.softening);
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            offset[axis] = atEachNode(apart[axis]) +
                           (loadNodes(shifts[j][axis], first) - loadNodes(shifts[i][axis], first));
            square = hn::MulAdd(offset[axis], offset[axis], square);
        }
        const NodeLanes strength = atEachNode(sweep.gravitation) / (square * hn::Sqrt(square));
        const NodeLanes pull = massOfJ * strength, back = massOfI * strength;
#pragma GCC unroll 3
        for (std::size_t axis = 0; axis < 3; ++axis) {
            AtNodes &onI = pulls[i][axis], &onJ = pulls[j][axis];
            hn::Store(hn::MulAdd(pull, offset[axis], loadNodes(onI, first)), nodeTag, &onI[first]);
            hn::Store(hn::NegMulAdd(back, offset[axis], loadNodes(onJ, first)), nodeTag, &onJ[first]);
        }
    }
}

}  // namespace

double sweepNodesHere(const NodeSweep& sweep, VectorAtNodes* accelerations, VectorAtNodes* shifts,
                      VectorAtNodes* pulls) {
    const Bodies& bodies = sweep.bodies;
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        findShifts(sweep, i, accelerations[i], shifts[i]);
        for (AtNodes& along : pulls[i]) {
            for (std::size_t first = 0; first < radauNodes; first += nodeLanes)
                hn::Store(atEachNode(0), nodeTag, &along[first]);
        }
        for (std::size_t j = 0; j < i; ++j) {
            if (bodies.mass[i] != 0 || bodies.mass[j] != 0) addPair(sweep, i, j, shifts, pulls);
        }
    }
    NodeLanes change = atEachNode(0);
    for (std::size_t i = 0; i < bodies.size(); ++i) {
        const bool pinned = bodies.traits[i].pinned != 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            for (std::size_t first = 0; first < radauNodes; first += nodeLanes) {
                const NodeLanes found = pinned ? atEachNode(0) : loadNodes(pulls[i][axis], first);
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

HWY_EXPORT(sweepNodesHere);

double sweepNodes(const NodeSweep& sweep, std::span<VectorAtNodes> accelerations,
                  std::span<VectorAtNodes> scratch) {
    return HWY_DYNAMIC_DISPATCH(sweepNodesHere)(sweep, accelerations.data(), scratch.data(),
                                                scratch.data() + accelerations.size());
}

}  // namespace kinetake::orbits
#endif
