#include "views/modules/cloth/editor/pause_when_settled.h"

#include <utility>

namespace kinetake {
namespace {

/// It has settled when no vertex has moved further than this (m) for this long (s).
constexpr float stillDistance = 0.005F;
constexpr double stillSeconds = 0.3;
/// Cloth in a wind never does.
constexpr double longestSettling = 5;

bool staysNear(const ObjectFrame* before, const ObjectFrame* now) {
    if (!before || !now) return false;
    return std::ranges::equal(std::get<MeshGeometry>(before->geometry).positions,
                              std::get<MeshGeometry>(now->geometry).positions,
                              [](Vec3f a, Vec3f b) { return length(a - b) < stillDistance; });
}

}  // namespace

PauseWhenSettled::PauseWhenSettled(SimulationModel& simulation, ObjectId cloth, double from)
    : simulation_(simulation), cloth_(cloth), from_(from), latest_(simulation.playhead()) {
    connect(&simulation, &SimulationModel::transportChanged, this, [this] { watching_ = false; });
    connect(&simulation, &SimulationModel::frameChanged, this, &PauseWhenSettled::look);
}

void PauseWhenSettled::look() {
    const FramePtr frame = simulation_.frame();
    if (!watching_ || !frame) return;
    const FrameIndex before = std::exchange(latest_, simulation_.playhead());
    if (latest_ < before) {
        watching_ = false;
        return;
    }
    if (frame->time >= from_ && (!stillSince_ || !staysNear(stillSince_->find(cloth_), frame->find(cloth_))))
        stillSince_ = frame;
    const bool isStill = stillSince_ && frame->time - stillSince_->time >= stillSeconds;
    const FrameIndex end = simulation_.loopRange() ? simulation_.loopRange()->last : simulation_.lastFrame();
    if (isStill || frame->time > from_ + longestSettling || (latest_ >= end && !simulation_.isEndless())) {
        watching_ = false;
        simulation_.pause();
    }
}

}  // namespace kinetake
