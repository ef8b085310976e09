#include "views/render/points/visible_points.h"

#include "model/frame/element_owners.h"
#include "model/scene/display_options.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

/// An attribute's numbers, without asking for their type each time.
class PointNumbers {
public:
    PointNumbers(const Attribute* attribute, double otherwise) : otherwise_(otherwise) {
        if (!attribute) return;
        if (const auto* floats = std::get_if<std::vector<float>>(&attribute->values))
            floats_ = floats->data();
        if (const auto* doubles = std::get_if<std::vector<double>>(&attribute->values))
            doubles_ = doubles->data();
    }

    double operator[](std::size_t k) const {
        return floats_ ? floats_[k] : doubles_ ? doubles_[k] : otherwise_;
    }

private:
    const float* floats_ = nullptr;
    const double* doubles_ = nullptr;
    double otherwise_;
};

/// How a run of points with one owner looks.
struct RunLook {
    Vec3 color, outerColor;
    bool emissive = false;
    bool single = false;     ///< The owner is this one point.
    double leastRadius = 0;  ///< In logical pixels.
};

RunLook lookOfRun(const Shot& shot, const Object& object, const Object* owner, std::size_t points) {
    const Object& source = owner && owner->type->has(Trait::Appearance) ? *owner : object;
    RunLook look{shot.colorOf(source)};
    look.outerColor =
        source.type->has(Trait::Gradient) ? source.value<Vec3>("outer_color", shot.frame->time) : look.color;
    look.emissive = source.type->has(Trait::Emissive) && source.value<bool>("emissive");
    look.single = owner && !isCrowd(*owner);
    constexpr std::size_t handful = 100;
    look.leastRadius = look.single || points <= handful ? 3 : 0.9;
    return look;
}

}  // namespace

bool isCrowd(const Object& owner) {
    return owner.type->has(Trait::Crowd);
}

bool holdsPoints(const ObjectFrame& part) {
    return std::holds_alternative<PointsGeometry>(part.geometry) && part.attribute("position");
}

double radiusOf(const ObjectFrame& part, std::size_t element) {
    const Attribute* radius = part.attribute("radius");
    return radius ? radius->number(element) : 0;
}

Aabb sphereBounds(const ObjectFrame& part, double scale) {
    const Attribute& position = *part.attribute("position");
    Aabb bounds;
    if (position.elementCount() > mostFramedPoints) return bounds;
    for (std::size_t k = 0; k < position.elementCount(); ++k)
        bounds.extend(Aabb::around(position.vector(k), radiusOf(part, k) * scale));
    return bounds;
}

void VisiblePoints::gather(const Shot& shot, const Object& object, const ObjectFrame& part,
                           const PointLook& objectLook) {
    look = objectLook;
    style = pointStyleOf(object);
    impostors.clear();
    splats.clear();
    if (!part.attribute("position")) return;
    const std::size_t count = std::get<PointsGeometry>(part.geometry).ids.size();
    const PointNumbers position(part.attribute("position"), 0), radii(part.attribute("radius"), 0),
        opacity(part.attribute("opacity"), 1);
    const ElementOwners owners(object, part);

    // In a crowd only points that are large on the screen are worth a sphere, and only so many of them.
    constexpr std::size_t crowd = 2000, mostImpostors = 30'000;
    const bool soft = style == PointStyle::Sprites ||
                      (style == PointStyle::Automatic && count > crowd && look.starlight && !look.flat);
    const double largestSplat = soft                                                               ? infinity
                                : count > (style == PointStyle::Automatic ? crowd : mostImpostors) ? 2.5
                                                                                                   : 0;

    const Projection& projection = shot.projection;
    const Camera& camera = projection.camera();
    const double scale = shot.mode == DrawMode::Points ? 0 : look.sizeScale, nearest = projection.nearPlane();
    const double halfWidth = projection.size().width() * shot.pixelRatio / 2,
                 halfHeight = projection.size().height() * shot.pixelRatio / 2;
    const double pixelsAtTarget = halfHeight / camera.halfHeight();

    for (std::size_t begin = 0, end = 0; begin < count; begin = end) {
        const Object* owner = owners.at(begin);
        end = object.children.empty() ? count : begin + 1;
        while (end < count && owners.at(end) == owner) ++end;
        if (owner && !owner->isVisible()) continue;
        const RunLook run = lookOfRun(shot, object, owner, count);
        const bool alwaysImpostor = run.single && style != PointStyle::Sprites;
        const Vec3 shading = (run.outerColor - run.color) / static_cast<double>(end - begin);
        for (std::size_t k = begin; k < end; ++k) {
            const Vec3 centre =
                projection.view().point({position[3 * k], position[3 * k + 1], position[3 * k + 2]});
            const double pixelsPerMetre =
                camera.orthographic ? pixelsAtTarget : pixelsAtTarget * camera.distance / -centre.z;
            const double x = centre.x * pixelsPerMetre, y = centre.y * pixelsPerMetre,
                         radius = radii[k] * scale * pixelsPerMetre;
            // A star lights the others from outside the picture too.
            const double margin = 2 * radius + 8;
            const bool inView =
                -centre.z > nearest && std::abs(x) < halfWidth + margin && std::abs(y) < halfHeight + margin;
            if (!inView && !run.emissive) continue;
            const Vec3 color = run.color + shading * static_cast<double>(k - begin);
            if (alwaysImpostor || (radius >= largestSplat && impostors.size() < mostImpostors)) {
                const double least = run.leastRadius * shot.pixelRatio / pixelsPerMetre;
                impostors.push_back({centre.as<float>(),
                                     static_cast<float>(std::max(radii[k] * scale, least)),
                                     Rgba::of(color, opacity[k]), run.emissive ? 1.F : 0.F});
            } else if (inView) {
                splats.push_back({static_cast<float>(halfWidth + x), static_cast<float>(halfHeight + y),
                                  static_cast<float>(radius), static_cast<float>(-centre.z),
                                  color.as<float>(), static_cast<float>(opacity[k])});
            }
        }
    }
}

}  // namespace kinetake
