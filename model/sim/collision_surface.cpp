#include "model/sim/collision_surface.h"

#include "model/frame/frame.h"

namespace kinetake {

Vec3 ImpulseBuffer::linear() const {
    Vec3 sum;
    for (const PointImpulse& each : impulses_) sum += each.impulse;
    return sum;
}

Vec3 ImpulseBuffer::angularAbout(Vec3 centre) const {
    Vec3 sum;
    for (const PointImpulse& each : impulses_) sum += cross(each.point - centre, each.impulse);
    return sum;
}

std::vector<Vec3> CollisionSurface::velocitiesBetween(double from, double to) const {
    const std::vector<Vec3> starts = positionsAt(from);
    std::vector<Vec3> velocities = positionsAt(to);
    for (std::size_t v = 0; v < starts.size(); ++v) velocities[v] = (velocities[v] - starts[v]) / (to - from);
    return velocities;
}

MeshGeometry CollisionSurface::geometryAt(double time) const {
    MeshGeometry geometry{mesh, transformAt(time)};
    if (isRigid()) return geometry;
    for (const Vec3& point : positionsAt(time)) geometry.positions.push_back(point.as<float>());
    return geometry;
}

std::vector<Vec3> RigidSurface::positionsAt(double time) const {
    const Transform transform = transformAt(time);
    std::vector<Vec3> positions = mesh->vertices;
    for (Vec3& position : positions) position = transform.point(position);
    return positions;
}

ExtrapolatedSurface::ExtrapolatedSurface(double time, std::vector<Vec3f> positions,
                                         std::vector<Vec3f> velocities)
    : time_(time), positions_(std::move(positions)), velocities_(std::move(velocities)) {
    isPredicted = true;
}

std::vector<Vec3> ExtrapolatedSurface::positionsAt(double time) const {
    std::vector<Vec3> positions(positions_.size());
    for (std::size_t v = 0; v < positions.size(); ++v)
        positions[v] = positions_[v].as<double>() + velocities_[v].as<double>() * (time - time_);
    return positions;
}

std::vector<Vec3> ExtrapolatedSurface::velocitiesBetween(double /*from*/, double /*to*/) const {
    std::vector<Vec3> velocities(velocities_.size());
    std::ranges::transform(velocities_, velocities.begin(), &Vec3f::as<double>);
    return velocities;
}

}  // namespace kinetake
