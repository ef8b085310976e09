#include "model/solvers/cloth/drafting/body_places.h"

#include <numbers>

#include "model/core/units.h"
#include "model/pattern/pattern_objects.h"
#include "model/sim/collider.h"
#include "model/solvers/cloth/drafting/pattern_edits.h"

namespace kinetake::drafting {
namespace {

// As fractions of the height.
constexpr double neckHeight = 0.85, shoulderHeight = 0.81, waistHeight = 0.63, shoulderReach = 0.1;
/// Between a placed panel and the body (m).
constexpr double placingGap = 0.04;

/// A figure's vertices with the origin between its feet, and +Z ahead of it.
struct Figure {
    explicit Figure(const MeshGeometry& mesh) {
        const Vec3 ahead = mesh.transform.axis(2);
        toWorld = Transform::from({}, {0, std::atan2(ahead.x, ahead.z) / radiansPerDegree, 0});
        const Transform unturn = toWorld.inverse();
        for (std::size_t v = 0; v < mesh.rest->vertices.size(); ++v)
            points.push_back(unturn.point(mesh.worldVertex(v)));
        const Aabb bounds = Aabb::of(points);
        const Vec3 feet{bounds.centre().x, bounds.low().y, 0};
        for (Vec3& point : points) point -= feet;
        toWorld = toWorld * Transform::from(feet, {});
        height = bounds.size().y;
    }

    Aabb boundsWithin(const Aabb& box) const {
        Aabb found;
        for (const Vec3& point : points) {
            if (box.contains(toEigen(point))) found.extend(point);
        }
        return found.empty() ? Aabb::of(points) : found;
    }
    /// Between these heights, without the arms.
    Aabb trunk(double low, double high) const {
        return boundsWithin(
            {{-shoulderReach * height, low, -infinity}, {shoulderReach * height, high, infinity}});
    }

    Transform toWorld;
    std::vector<Vec3> points;
    double height = 0;
};

/// Of a panel's plane in the figure's space.
struct Stance {
    Transform transform;
    double wrapRadius = 0;
};

/// With the middle of the panel's top edge at `top`.
Transform standing(const Aabb& panel, double facing, Vec3 top, Vec3 up, Vec3 outward) {
    Transform transform({cross(up, outward * facing), up, outward * facing}, top);
    return transform * Transform::from({-panel.centre().x, -panel.high().y, 0}, {});
}

double radiusRound(const Aabb& panel, double least) {
    constexpr double mostOfATurn = 0.85;
    return std::max(panel.size().x / (2 * std::numbers::pi * mostOfATurn), least);
}

Stance onArm(const Figure& figure, const Aabb& panel, double facing, double side) {
    const double reach = Aabb::of(figure.points).high().x, hand = 0.06 * figure.height;
    const double shoulderY = shoulderHeight * figure.height;
    const Vec3 shoulder{shoulderReach * figure.height, shoulderY,
                        figure.trunk(shoulderY - 0.02, shoulderY + 0.02).centre().z};
    // The elbow, which is half way out, shows where the upper arm points.
    const Vec3 wrist =
        figure.boundsWithin({{reach - hand, 0.3 * figure.height, -infinity}, {infinity, infinity, infinity}})
            .centre();
    const Vec3 halfway = (shoulder + wrist) / 2,
               elbow = figure
                           .boundsWithin({{halfway.x - 0.04, halfway.y - 0.02, -infinity},
                                          {infinity, halfway.y + 0.02, infinity}})
                           .centre();
    const Vec3 flip{side, 1, 1};
    const Vec3 up = componentProduct(normalized(shoulder - Vec3{halfway.x, halfway.y, elbow.z}), flip);
    const Vec3 outward = normalized(cross(up, Vec3{0, 0, side}));
    const double radius = radiusRound(panel, 0.045 * figure.height);
    return {standing(panel, facing, componentProduct(shoulder, flip) + outward * radius, up, outward),
            radius};
}

Stance stanceAt(BodyPlace place, const Figure& figure, const Aabb& panel, double facing, bool isOneOfAPair) {
    using enum BodyPlace;
    if (place == LeftArm || place == RightArm) return onArm(figure, panel, facing, place == LeftArm ? 1 : -1);
    const double top = (place == Front || place == Back ? neckHeight : waistHeight) * figure.height;
    const Aabb trunk = figure.trunk(std::max(top - panel.size().y, 0.1 * figure.height), top);
    const Vec3 up{0, 1, 0};
    if (place == RoundTheWaist) {
        const double radius = radiusRound(panel, shoulderReach * figure.height + placingGap / 2);
        return {standing(panel, facing, {0, top, trunk.centre().z + radius}, up, {0, 0, 1}), radius};
    }
    const bool isBehind =
        place == Back || place == LowerBack || place == LeftLegBack || place == RightLegBack;
    const bool isRight = place == RightLegFront || place == RightLegBack,
               isAside = isOneOfAPair || place >= LeftLegFront;
    const double x = isAside ? (panel.size().x + placingGap) / 2 * (isRight ? -1 : 1) : 0;
    return {standing(panel, facing,
                     {x, top, isBehind ? trunk.low().z - placingGap : trunk.high().z + placingGap}, up,
                     {0, 0, isBehind ? -1.0 : 1.0})};
}

void setStance(Object& panel, const Transform& transform, double wrapRadius) {
    const auto tidy = [](Vec3 values, double steps) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            values[axis] = std::round(values[axis] * steps) / steps + 0.0;
        return values;
    };
    const Vec3 x = transform.axis(0), y = transform.axis(1), z = transform.axis(2);
    // Of the two sets of Euler angles, the one with the least turn about X.
    const double sign = z.z < 0 ? -1 : 1, level = std::hypot(x.x, x.y);
    const Vec3 radians = level < 1e-6
                             ? Vec3{std::atan2(-z.y, y.y), std::atan2(-x.z, 0.0), 0}
                             : Vec3{std::atan2(sign * y.z, sign * z.z), std::atan2(-x.z, sign * level),
                                    std::atan2(sign * x.y, sign * x.x)};
    panel.setValue("position", tidy(transform.origin(), 1000));
    panel.setValue("rotation", tidy(radians / radiansPerDegree, 10));
    panel.setValue("wrap_radius", std::round(wrapRadius * 1000) / 1000);
}

}  // namespace

const MeshGeometry* findFigure(const Scene& scene, const Frame& frame) {
    constexpr double leastHeight = 0.3;
    const MeshGeometry* tallest = nullptr;
    double height = leastHeight;
    for (const ObjectFrame& part : frame.objects) {
        const Object* object = scene.find(part.id);
        if (!object || !isCollider(*object) || part.bounds().size().y <= height) continue;
        tallest = std::get_if<MeshGeometry>(&part.geometry);
        height = part.bounds().size().y;
    }
    return tallest;
}

Status placePanel(Scene& scene, ObjectId id, BodyPlace place, const MeshGeometry& mesh) {
    KT_ASSIGN(const Panel panel, panelOf(*scene.find(id), *scene.parentOf(id)));
    KT_TRY(checkPanel(panel));
    const Object* twin = mirrorTwinOf(scene, *scene.find(id));
    const bool isOneOfAPair = twin && twin->id != id;
    const Figure figure(mesh);
    const Stance stance =
        stanceAt(place, figure, Aabb::of(panel.outline.polygon()), panel.facing(), isOneOfAPair);
    setStance(*scene.find(id), figure.toWorld * stance.transform, stance.wrapRadius);
    if (!isOneOfAPair) return {};
    const Transform mirror = Transform::from({}, {}, {-1, 1, 1});
    setStance(*scene.find(twin->id), figure.toWorld * mirror * stance.transform * mirror, stance.wrapRadius);
    return {};
}

}  // namespace kinetake::drafting
