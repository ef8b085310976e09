#include "model/solvers/rigid/body_state.h"

namespace kinetake::rigid {
namespace {

Eigen::Quaterniond quaternionOf(const std::array<double, 4>& q) {
    return {q[0], q[1], q[2], q[3]};
}

std::array<double, 4> numbersOf(const Eigen::Quaterniond& q) {
    return {q.w(), q.x(), q.y(), q.z()};
}

}  // namespace

BodyState BodyState::at(const Transform& pose) {
    return {pose.origin(), numbersOf(Eigen::Quaterniond(Eigen::Matrix3d(pose.linear())))};
}

Transform BodyState::pose() const {
    const Eigen::Matrix3d axes = quaternionOf(rotation).toRotationMatrix();
    return Transform({fromEigen(axes.col(0)), fromEigen(axes.col(1)), fromEigen(axes.col(2))}, position);
}

void BodyState::drift(double seconds) {
    position += velocity * seconds;
    if (spin == Vec3{}) return;
    const Eigen::Quaterniond turn(Eigen::AngleAxisd(length(spin) * seconds, toEigen(normalized(spin))));
    rotation = numbersOf(turn * quaternionOf(rotation));
}

BodyState BodyState::blendedTo(const BodyState& next, double fraction) const {
    if (rotation == next.rotation) return {position + (next.position - position) * fraction, rotation};
    return {position + (next.position - position) * fraction,
            numbersOf(quaternionOf(rotation).slerp(fraction, quaternionOf(next.rotation)))};
}

}  // namespace kinetake::rigid
