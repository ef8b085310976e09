#include "model/solvers/smoke/projection.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/projection.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/grid_loops_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {

void storeNegatedDivergence(const MacGrid& grid, const FaceFields& velocity, float* out) {
    const FaceView faces(grid, velocity);
    forEachPacket(grid, grid.box(),
                  [=](Packet packet) HWY_ATTR { packet.store(hn::Neg(faces.divergence(packet)), out); });
}

void subtractGradient(const MacGrid& grid, const float* pressure, FaceFields& velocity) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        float* component = velocity[axis].data();
        const std::ptrdiff_t step = grid.strides[axis];
        forEachPacket(grid, grid.freeFaces(axis), [=](Packet packet) HWY_ATTR {
            packet.store(packet.load(component) - (packet.load(pressure) - packet.load(pressure, -step)),
                         component);
        });
    }
}

/// `inAir` is zero in the cells that don't count, or null if all do.
FlowDiagnostics measureFlow(const MacGrid& grid, const FaceFields& velocity, const float* inAir) {
    const FaceView faces(grid, velocity);
    const CellBox box = grid.box();
    const auto measurePlanes = [&](std::size_t begin, std::size_t end) HWY_ATTR {
        Real outflow = all(0), divergence = all(0), squares = all(0);
        forEachPacketInPlanes(grid, box, begin, end, [&, faces, inAir](Packet packet) HWY_ATTR {
            Real leaving = all(0), squared = all(0), magnitude = hn::Abs(faces.divergence(packet));
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Real low = faces.low(packet, axis), high = faces.high(packet, axis);
                leaving = hn::Max(leaving, hn::Max(high, all(0)) - hn::Min(low, all(0)));
                squared = hn::MulAdd(low, low, hn::MulAdd(high, high, squared));
            }
            if (inAir) magnitude = hn::IfThenElseZero(packet.load(inAir) > all(0), magnitude);
            outflow = hn::Max(outflow, packet.inside(leaving));
            divergence = hn::Max(divergence, packet.inside(magnitude));
            squares = squares + packet.inside(squared);
        });
        return FlowDiagnostics{reduceMax(outflow), reduceMax(divergence), reduceSum(squares) / 2};
    };
    return parallelReduce(box.size().x, planesPerTask(box), FlowDiagnostics{}, measurePlanes,
                          [](const FlowDiagnostics& a, const FlowDiagnostics& b) {
                              return FlowDiagnostics{std::max(a.largestOutflow, b.largestOutflow),
                                                     std::max(a.largestDivergence, b.largestDivergence),
                                                     a.squaredSpeeds + b.squaredSpeeds};
                          });
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(storeNegatedDivergence);
HWY_EXPORT(subtractGradient);
HWY_EXPORT(measureFlow);

void imposeObstacles(const BlockedFaces& blocked, FaceFields& velocity) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const BlockedFace& face : blocked[axis]) velocity[axis][face.index] = face.velocity;
    }
}

}  // namespace

PressureProjection::PressureProjection(const MacGrid& grid)
    : grid_(grid), pressure_(grid.field()), direct_(grid) {}

void PressureProjection::setWalls(const BlockedFaces& blocked) {
    obstructed_ = !blocked[0].empty() || !blocked[1].empty() || !blocked[2].empty();
    if (!obstructed_) return;
    if (!multigrid_) multigrid_.emplace(grid_);
    multigrid_->setWalls(blocked);
    regions_ = SealedRegions(grid_, multigrid_->finest().openness);
}

int PressureProjection::project(FaceFields& velocity, const BlockedFaces& blocked, Field& scratch) {
    imposeObstacles(blocked, velocity);
    Field& rightSide = obstructed_ ? multigrid_->rightSide() : pressure_;
    HWY_DYNAMIC_DISPATCH(storeNegatedDivergence)(grid_, velocity, rightSide.data());
    int iterations = 0;
    if (obstructed_) {
        regions_.balance(rightSide);
        iterations = multigrid_->solve(pressure_);
    } else {
        direct_.solve(pressure_, scratch);
    }
    HWY_DYNAMIC_DISPATCH(subtractGradient)(grid_, pressure_.data(), velocity);
    imposeObstacles(blocked, velocity);
    return iterations;
}

FlowDiagnostics PressureProjection::measure(const FaceFields& velocity) const {
    const float* inAir = obstructed_ ? multigrid_->finest().inverseDiagonal.data() : nullptr;
    return HWY_DYNAMIC_DISPATCH(measureFlow)(grid_, velocity, inAir);
}

}  // namespace kinetake::smoke
#endif
