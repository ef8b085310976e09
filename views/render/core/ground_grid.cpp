#include "views/render/core/ground_grid.h"

namespace kinetake {

double gridSpacing(const Camera& camera) {
    return std::pow(10.0, std::floor(std::log10(camera.halfHeight() * 0.45)));
}

std::size_t gridNormalOf(const Shot& shot) {
    for (const std::size_t axis : {0, 2}) {
        if (shot.projection.camera().orthographic && std::abs(shot.projection.forward()[axis]) > 0.9999)
            return axis;
    }
    return shot.viewHints.flat ? 2 : 1;
}

DebugDraw groundGrid(const Shot& shot) {
    constexpr int pieces = 6;
    const Projection& projection = shot.projection;
    const Camera& camera = projection.camera();

    const std::size_t normal = gridNormalOf(shot);
    Vec3 centre = camera.target;
    centre[normal] = normal == 1 || !camera.orthographic
                         ? 0
                         : centre[normal] + projection.forward()[normal] * projection.farPlane() / 2;

    const double spacing = gridSpacing(camera), radius = 3.6 * camera.halfHeight();
    // Small squares fade as they shrink, until the large ones take their place.
    const double shrunk = std::log10(camera.halfHeight() * 0.45 / spacing);
    const double faint = 0.11 * (1 - shrunk), strong = 0.11 + faint;
    // Seen edge on, its lines would pile up into one bright one.
    const double tilt =
        camera.orthographic ? projection.forward()[normal] : projection.eye()[normal] / camera.distance;
    const Rgba ink = Rgba::of(shot.ink()).faded(std::min(std::abs(tilt) / 0.15, 1.0));

    DebugDraw grid;
    const auto addLine = [&](std::size_t across, std::size_t along, double number) {
        const double offset = number * spacing - centre[across];
        const double half = std::sqrt(std::max(radius * radius - offset * offset, 0.0));
        const Rgba color = number == 0 && shot.interactive
                               ? Rgba::of(axisColors[along], 0.6)
                               : ink.faded(std::fmod(number, 10) == 0 ? strong : faint);
        Vec3 from;
        Rgba fromColor;
        for (int k = 0; k <= pieces; ++k) {
            Vec3 to = centre;
            to[across] += offset;
            to[along] += half * (2.0 * k / pieces - 1);
            const double nearness = std::max(1 - squaredLength(to - centre) / (radius * radius), 0.0);
            const Rgba toColor = color.faded(nearness * nearness);
            if (k > 0 && fromColor.a + toColor.a > 2) grid.line(from, to, fromColor, toColor, 1);
            from = to;
            fromColor = toColor;
        }
    };
    const int count = static_cast<int>(radius / spacing);
    for (const std::size_t turn : {1, 2}) {
        const std::size_t across = (normal + turn) % 3, along = (normal + 3 - turn) % 3;
        const double middle = std::round(centre[across] / spacing);
        for (int k = -count; k <= count; ++k) addLine(across, along, middle + k);
    }
    return grid;
}

}  // namespace kinetake
