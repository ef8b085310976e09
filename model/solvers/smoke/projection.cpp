#include "model/solvers/smoke/projection.h"

#undef HWY_TARGET_INCLUDE
#define HWY_TARGET_INCLUDE "model/solvers/smoke/projection.cpp"
#include <hwy/foreach_target.h>

#include "model/solvers/smoke/lanes_inl.h"

HWY_BEFORE_NAMESPACE();
namespace kinetake::smoke::HWY_NAMESPACE {

void storeConvergence(const Lattice& lattice, const FaceFields& velocity, float* out) {
    const FaceView faces(lattice, velocity);
    forEachRun(lattice, lattice.box(),
               [=](Run run) HWY_ATTR { run.store(hn::Neg(faces.divergence(run)), out); });
}

void subtractGradient(const Lattice& lattice, const float* pressure, FaceFields& velocity) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        float* component = velocity[axis].data();
        const std::ptrdiff_t step = lattice.strides[axis];
        forEachRun(lattice, lattice.freeFaces(axis), [=](Run run) HWY_ATTR {
            run.store(run.load(component) - (run.load(pressure) - run.load(pressure, -step)), component);
        });
    }
}

/// `inAir` is zero in the cells that don't count, or null if all do.
FlowMeasures measureFlow(const Lattice& lattice, const FaceFields& velocity, const float* inAir) {
    const FaceView faces(lattice, velocity);
    const CellBox box = lattice.box();
    const auto measurePlanes = [&](std::size_t begin, std::size_t end) HWY_ATTR {
        Real outflow = all(0), divergence = all(0), squares = all(0);
        forEachRunInPlanes(lattice, box, begin, end, [&, faces, inAir](Run run) HWY_ATTR {
            Real leaving = all(0), squared = all(0), spread = hn::Abs(faces.divergence(run));
#pragma GCC unroll 3
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const Real low = faces.low(run, axis), high = faces.high(run, axis);
                leaving = hn::Max(leaving, hn::Max(high, all(0)) - hn::Min(low, all(0)));
                squared = hn::MulAdd(low, low, hn::MulAdd(high, high, squared));
            }
            if (inAir) spread = hn::IfThenElseZero(run.load(inAir) > all(0), spread);
            outflow = hn::Max(outflow, run.inside(leaving));
            divergence = hn::Max(divergence, run.inside(spread));
            squares = squares + run.inside(squared);
        });
        return FlowMeasures{reduceMax(outflow), reduceMax(divergence), reduceSum(squares) / 2};
    };
    return parallelReduce(box.size().x, planesPerTask(box), FlowMeasures{}, measurePlanes,
                          [](const FlowMeasures& a, const FlowMeasures& b) {
                              return FlowMeasures{std::max(a.largestOutflow, b.largestOutflow),
                                                  std::max(a.largestDivergence, b.largestDivergence),
                                                  a.squaredSpeeds + b.squaredSpeeds};
                          });
}

}  // namespace kinetake::smoke::HWY_NAMESPACE
HWY_AFTER_NAMESPACE();

#if HWY_ONCE
namespace kinetake::smoke {
namespace {

HWY_EXPORT(storeConvergence);
HWY_EXPORT(subtractGradient);
HWY_EXPORT(measureFlow);

void imposeObstacles(const BlockedFaces& blocked, FaceFields& velocity) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const BlockedFace& face : blocked[axis]) velocity[axis][face.index] = face.velocity;
    }
}

}  // namespace

PressureProjection::PressureProjection(const Lattice& lattice)
    : lattice_(lattice), pressure_(lattice.field()), cosines_(lattice) {}

void PressureProjection::setWalls(const BlockedFaces& blocked) {
    obstructed_ = !blocked[0].empty() || !blocked[1].empty() || !blocked[2].empty();
    if (!obstructed_) return;
    if (!multigrid_) multigrid_.emplace(lattice_);
    multigrid_->setWalls(blocked);
    regions_ = SealedRegions(lattice_, multigrid_->finest().openness);
}

int PressureProjection::project(FaceFields& velocity, const BlockedFaces& blocked, Field& scratch) {
    imposeObstacles(blocked, velocity);
    Field& rightSide = obstructed_ ? multigrid_->rightSide() : pressure_;
    HWY_DYNAMIC_DISPATCH(storeConvergence)(lattice_, velocity, rightSide.data());
    int iterations = 0;
    if (obstructed_) {
        regions_.balance(rightSide);
        iterations = multigrid_->solve(pressure_);
    } else {
        cosines_.solve(pressure_, scratch);
    }
    HWY_DYNAMIC_DISPATCH(subtractGradient)(lattice_, pressure_.data(), velocity);
    imposeObstacles(blocked, velocity);
    return iterations;
}

FlowMeasures PressureProjection::measure(const FaceFields& velocity) const {
    const float* inAir = obstructed_ ? multigrid_->finest().inverseDiagonal.data() : nullptr;
    return HWY_DYNAMIC_DISPATCH(measureFlow)(lattice_, velocity, inAir);
}

}  // namespace kinetake::smoke
#endif
