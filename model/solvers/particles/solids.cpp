#include "model/solvers/particles/solids.h"

namespace kinetake {
namespace {

/// A contact in a shape's own axes.
struct LocalContact {
    Vec3 normal;
    double depth = 0;
    double timeOfImpact = 1;
};

Vec3 intoAxes(const Transform& pose, Vec3 point) {
    const Vec3 offset = point - pose.origin();
    return {dot(pose.axis(0), offset), dot(pose.axis(1), offset), dot(pose.axis(2), offset)};
}

/// An analytic shape's rotation and translation through a step. In its axes it stands still, and a path stays
/// straight.
class MovingSolid : public Solid {
protected:
    MovingSolid(const CollisionSurface& surface, double start, double end)
        : MovingSolid(surface.shapeAt(start), surface.shapeAt(end), surface.friction.at((start + end) / 2),
                      end - start) {}
    MovingSolid(const ShapePose& start, const ShapePose& end, double friction, double seconds)
        : start_(start.frame),
          end_(end.frame),
          startHalf_(start.halfExtents),
          half_(end.halfExtents),
          rate_(1 / seconds),
          friction_(friction),
          moves_(start_ != end_) {}

    /// `growth` is how far the surface has moved along its normal by a change of scale.
    Contact inWorld(const LocalContact& local, Vec3 localEnd, double radius, double growth) const {
        Contact contact{end_.direction(local.normal), local.depth, {}, friction_, local.timeOfImpact};
        contact.velocity = contact.normal * (growth * rate_);
        if (moves_) {
            const Vec3 point = localEnd + local.normal * (local.depth - radius);
            contact.velocity += (end_.point(point) - start_.point(point)) * rate_;
        }
        return contact;
    }

    Transform start_, end_;
    Vec3 startHalf_, half_;  ///< Its half extents at the start and at the end.

private:
    double rate_;
    double friction_;
    bool moves_;
};

class PlaneSolid final : public MovingSolid {
public:
    PlaneSolid(const CollisionSurface& surface, double start, double end)
        : MovingSolid(surface, start, end) {}

    Reach reach(double radius) const override {
        return {.normal = end_.axis(1), .offset = dot(end_.axis(1), end_.origin()) + radius};
    }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        const double depth = radius - dot(end_.axis(1), to - end_.origin());
        if (depth <= 0) return {};
        const double gap = std::max(0.0, dot(start_.axis(1), from - start_.origin()) - radius);
        return inWorld({{0, 1, 0}, depth, gap / (gap + depth)}, intoAxes(end_, to), radius, 0);
    }
};

class SphereSolid final : public MovingSolid {
public:
    SphereSolid(const CollisionSurface& surface, double start, double end)
        : MovingSolid(surface, start, end), radius_(half_.x), growth_(half_.x - startHalf_.x) {}

    Reach reach(double radius) const override {
        Aabb centres{start_.origin(), start_.origin()};
        centres.extend(end_.origin());
        return {centres.grown(radius_ + radius)};
    }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        // Its rotation matters only to friction, so the path is taken in the axes that it ends with.
        const Vec3 a = intoAxes(end_, from + end_.origin() - start_.origin()), b = intoAxes(end_, to),
                   path = b - a;
        const double apart = radius_ + radius, outside = squaredLength(a) - apart * apart;
        double fraction = 0;
        if (outside > 0) {
            const double closing = -dot(a, path);
            const double discriminant = closing * closing - squaredLength(path) * outside;
            if (closing <= 0 || discriminant <= 0) return {};
            fraction = outside / (closing + std::sqrt(discriminant));
            if (fraction > 1) return {};
        } else if (dot(a, b) > 0 && squaredLength(b) >= apart * apart) {
            return {};
        }
        const Vec3 met = a + path * fraction;
        const Vec3 normal = met == Vec3{} ? Vec3{0, 1, 0} : normalized(met);
        return inWorld({normal, apart - dot(normal, b), fraction}, b, radius, growth_);
    }

private:
    double radius_;
    double growth_;
};

class BoxSolid final : public MovingSolid {
public:
    BoxSolid(const CollisionSurface& surface, double start, double end) : MovingSolid(surface, start, end) {}

    Reach reach(double radius) const override {
        const Vec3 half = componentMax(half_, startHalf_);
        return {sweptBounds({-half, half}, start_, end_).grown(radius)};
    }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        Vec3 a = intoAxes(start_, from);
        for (std::size_t axis = 0; axis < 3; ++axis) a[axis] *= half_[axis] / startHalf_[axis];
        const Vec3 b = intoAxes(end_, to);
        std::optional<LocalContact> local = entry(a, b, radius);
        if (!local) local = overlap(b, radius);
        if (!local) return {};
        const Vec3 facing = componentProduct(local->normal, local->normal);
        return inWorld(*local, b, radius, dot(facing, half_ - startHalf_));
    }

private:
    LocalContact atFace(std::size_t axis, double side, Vec3 point, double radius) const {
        LocalContact local;
        local.normal[axis] = side < 0 ? -1 : 1;
        local.depth = half_[axis] + radius - local.normal[axis] * point[axis];
        return local;
    }

    /// The face through which the centre comes in, by clipping the path to each pair of faces.
    std::optional<LocalContact> entry(Vec3 a, Vec3 b, double radius) const {
        double enters = -1, leaves = 1;
        std::size_t face = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const double run = b[axis] - a[axis];
            if (run == 0) {
                if (std::abs(a[axis]) > half_[axis]) return {};
                continue;
            }
            const double ahead = std::copysign(half_[axis], run);
            leaves = std::min(leaves, (ahead - a[axis]) / run);
            if (const double fraction = (-ahead - a[axis]) / run; fraction > enters) {
                enters = fraction;
                face = axis;
            }
        }
        if (enters < 0 || enters > leaves) return {};
        LocalContact local = atFace(face, a[face], b, radius);
        local.timeOfImpact = enters;
        return local;
    }

    std::optional<LocalContact> overlap(Vec3 point, double radius) const {
        const Vec3 away = point - componentMin(half_, componentMax(-half_, point));
        const double squaredDistance = squaredLength(away);
        if (squaredDistance >= radius * radius) return {};
        if (squaredDistance > 0) return LocalContact{normalized(away), radius - std::sqrt(squaredDistance)};
        LocalContact nearest = atFace(1, point.y, point, radius);
        for (const std::size_t axis : {0, 2}) {
            const LocalContact local = atFace(axis, point[axis], point, radius);
            if (local.depth < nearest.depth) nearest = local;
        }
        return nearest;
    }
};

bool isUniform(Vec3 extents) {
    return extents.x == extents.y && extents.y == extents.z;
}

}  // namespace

std::unique_ptr<Solid> analyticSolid(const CollisionSurface& surface, double start, double end) {
    if (surface.shape == AnalyticShape::Plane) return std::make_unique<PlaneSolid>(surface, start, end);
    if (surface.shape == AnalyticShape::Box) return std::make_unique<BoxSolid>(surface, start, end);
    if (surface.shape == AnalyticShape::Sphere && isUniform(surface.shapeAt(start).halfExtents) &&
        isUniform(surface.shapeAt(end).halfExtents)) {
        return std::make_unique<SphereSolid>(surface, start, end);
    }
    return nullptr;
}

Aabb sweptBounds(const Aabb& box, const Transform& start, const Transform& end) {
    Aabb bounds = box.transformed(start);
    bounds.extend(box.transformed(end));
    return bounds;
}

}  // namespace kinetake
