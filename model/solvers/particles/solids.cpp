#include "model/solvers/particles/solids.h"

namespace kinetake {
namespace {

/// A contact in a collider's own axes.
struct Touch {
    Vec3 normal;
    double depth = 0;
    double share = 1;
};

Vec3 intoAxes(const Transform& pose, Vec3 point) {
    const Vec3 offset = point - pose.origin();
    return {dot(pose.axis(0), offset), dot(pose.axis(1), offset), dot(pose.axis(2), offset)};
}

/// A collider's turn and move through a step. In its axes it stands still, and a path stays straight.
class MovingSolid : public Solid {
protected:
    MovingSolid(const Collider& collider, double start, double end)
        : start_(Transform::from(collider.position.at(start), collider.rotation.at(start))),
          end_(Transform::from(collider.position.at(end), collider.rotation.at(end))),
          rate_(1 / (end - start)),
          friction_(collider.friction.at((start + end) / 2)),
          moves_(start_ != end_) {}

    /// `growth` is how far the surface has moved along its normal by a change of scale.
    Contact inWorld(const Touch& touch, Vec3 localEnd, double radius, double growth) const {
        Contact contact{end_.direction(touch.normal), touch.depth, {}, friction_, touch.share};
        contact.velocity = contact.normal * (growth * rate_);
        if (moves_) {
            const Vec3 point = localEnd + touch.normal * (touch.depth - radius);
            contact.velocity += (end_.point(point) - start_.point(point)) * rate_;
        }
        return contact;
    }

    Transform start_, end_;

private:
    double rate_;
    double friction_;
    bool moves_;
};

class PlaneSolid final : public MovingSolid {
public:
    PlaneSolid(const Collider& collider, double start, double end) : MovingSolid(collider, start, end) {}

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
    SphereSolid(const Collider& collider, double start, double end)
        : MovingSolid(collider, start, end),
          radius_(collider.radius * collider.scale.at(end).x),
          growth_(radius_ - collider.radius * collider.scale.at(start).x) {}

    Reach reach(double radius) const override {
        Aabb centres{start_.origin(), start_.origin()};
        centres.extend(end_.origin());
        return {centres.grown(radius_ + radius)};
    }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        // Its turn matters only to friction, so the path is taken in the axes that it ends with.
        const Vec3 a = intoAxes(end_, from + end_.origin() - start_.origin()), b = intoAxes(end_, to),
                   path = b - a;
        const double apart = radius_ + radius, outside = squaredLength(a) - apart * apart;
        double share = 0;
        if (outside > 0) {
            const double closing = -dot(a, path);
            const double discriminant = closing * closing - squaredLength(path) * outside;
            if (closing <= 0 || discriminant <= 0) return {};
            share = outside / (closing + std::sqrt(discriminant));
            if (share > 1) return {};
        } else if (dot(a, b) > 0 && squaredLength(b) >= apart * apart) {
            return {};
        }
        const Vec3 met = a + path * share;
        const Vec3 normal = met == Vec3{} ? Vec3{0, 1, 0} : normalized(met);
        return inWorld({normal, apart - dot(normal, b), share}, b, radius, growth_);
    }

private:
    double radius_;
    double growth_;
};

class BoxSolid final : public MovingSolid {
public:
    BoxSolid(const Collider& collider, double start, double end)
        : MovingSolid(collider, start, end),
          half_(componentProduct(collider.size, collider.scale.at(end)) / 2),
          startHalf_(componentProduct(collider.size, collider.scale.at(start)) / 2) {}

    Reach reach(double radius) const override {
        const Vec3 half = componentMax(half_, startHalf_);
        return {sweptBounds({-half, half}, start_, end_).grown(radius)};
    }

    std::optional<Contact> contact(Vec3 from, Vec3 to, double radius) const override {
        Vec3 a = intoAxes(start_, from);
        for (std::size_t axis = 0; axis < 3; ++axis) a[axis] *= half_[axis] / startHalf_[axis];
        const Vec3 b = intoAxes(end_, to);
        std::optional<Touch> touch = entry(a, b, radius);
        if (!touch) touch = overlap(b, radius);
        if (!touch) return {};
        const Vec3 facing = componentProduct(touch->normal, touch->normal);
        return inWorld(*touch, b, radius, dot(facing, half_ - startHalf_));
    }

private:
    Touch atFace(std::size_t axis, double side, Vec3 point, double radius) const {
        Touch touch;
        touch.normal[axis] = side < 0 ? -1 : 1;
        touch.depth = half_[axis] + radius - touch.normal[axis] * point[axis];
        return touch;
    }

    /// The face through which the centre comes in, by clipping the path to each pair of faces.
    std::optional<Touch> entry(Vec3 a, Vec3 b, double radius) const {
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
            if (const double share = (-ahead - a[axis]) / run; share > enters) {
                enters = share;
                face = axis;
            }
        }
        if (enters < 0 || enters > leaves) return {};
        Touch touch = atFace(face, a[face], b, radius);
        touch.share = enters;
        return touch;
    }

    std::optional<Touch> overlap(Vec3 point, double radius) const {
        const Vec3 away = point - componentMin(half_, componentMax(-half_, point));
        const double squaredDistance = squaredLength(away);
        if (squaredDistance >= radius * radius) return {};
        if (squaredDistance > 0) return Touch{normalized(away), radius - std::sqrt(squaredDistance)};
        Touch nearest = atFace(1, point.y, point, radius);
        for (const std::size_t axis : {0, 2}) {
            const Touch touch = atFace(axis, point[axis], point, radius);
            if (touch.depth < nearest.depth) nearest = touch;
        }
        return nearest;
    }

    Vec3 half_;
    Vec3 startHalf_;
};

bool isEven(Vec3 scale) {
    return scale.x == scale.y && scale.y == scale.z;
}

}  // namespace

std::unique_ptr<Solid> simpleSolid(const Collider& collider, double start, double end) {
    if (collider.shape == ColliderShape::Plane) return std::make_unique<PlaneSolid>(collider, start, end);
    if (collider.shape == ColliderShape::Box) return std::make_unique<BoxSolid>(collider, start, end);
    if (collider.shape == ColliderShape::Sphere && isEven(collider.scale.at(start)) &&
        isEven(collider.scale.at(end))) {
        return std::make_unique<SphereSolid>(collider, start, end);
    }
    return nullptr;
}

Aabb sweptBounds(const Aabb& box, const Transform& start, const Transform& end) {
    Aabb bounds = box.transformed(start);
    bounds.extend(box.transformed(end));
    return bounds;
}

}  // namespace kinetake
