#include "model/solvers/rigid/body_surface.h"

#include <algorithm>

namespace kinetake::rigid {

BodySurface::BodySurface(const Body& body, DynamicBodies& solver)
    : start_(body.start), halfExtents_(body.shape.scale), path_{{0, body.start}} {
    id = body.id;
    mesh = body.mesh;
    if (body.shape.kind == ShapeKind::Sphere) shape = AnalyticShape::Sphere;
    if (body.shape.kind == ShapeKind::Box) shape = AnalyticShape::Box;
    impulses = std::make_shared<ImpulseBuffer>();
    dynamics = &solver;
}

Transform BodySurface::transformAt(double time) const {
    if (time <= 0) return start_.pose();
    const auto next = std::ranges::upper_bound(path_, time, {}, &Sample::time);
    if (next == path_.begin()) return next->state.pose();
    const Sample& last = *(next - 1);
    if (next == path_.end() || last.time == time) return last.state.pose();
    return last.state.blendedTo(next->state, (time - last.time) / (next->time - last.time)).pose();
}

}  // namespace kinetake::rigid
