#include "model/solvers/smoke/local_effects.h"

namespace kinetake::smoke {

void stir(const Domain& domain, const SmokeStirSettings& stirrer, double from, double to,
          FaceFields& velocity) {
    // A flick of the mouse across the whole box would otherwise blow everything away.
    constexpr double maxWidthsPerSecond = 4;
    if (stirrer.secondsWithin(from, to) <= 0) return;
    const double begins = std::max(from, stirrer.start), ends = std::min(to, stirrer.end);
    const Vec3 start = domain.toCells().point(stirrer.position.at(begins));
    const Vec3 displacement = domain.toCells().point(stirrer.position.at(ends)) - start;
    if (squaredLength(displacement) == 0) return;
    const double reach = std::max(stirrer.radius.at(ends) / domain.cellSize, 1.5);
    const Vec3 wanted =
        normalized(displacement) * std::min(length(displacement) * domain.cellSize / (ends - begins),
                                            maxWidthsPerSecond * domain.width());
    const double strength = -std::expm1(-4 * length(displacement) / reach);

    const Aabb bounds = Aabb::of(std::array{start, start + displacement}).grown(reach + 1);
    for (std::size_t axis = 0; axis < 3; ++axis) {
        domain.freeFaces(axis).under(bounds).forEach([&](Cell face) {
            const Vec3 offset = faceCentre(face, axis) - start;
            const Vec3 across =
                offset -
                displacement * std::clamp(dot(offset, displacement) / squaredLength(displacement), 0.0, 1.0);
            const double falloff = std::max(0.0, 1 - squaredLength(across) / (reach * reach));
            float& component = velocity[axis][domain.index(face)];
            component += static_cast<float>(strength * falloff * (wanted[axis] - component));
        });
    }
}

void blendVelocity(const std::vector<VelocityTarget>& cells, double fraction, FaceFields& velocity) {
    for (std::size_t axis = 0; axis < 3; ++axis) {
        for (const VelocityTarget& cell : cells) {
            float& component = velocity[axis][cell.index];
            component += static_cast<float>(fraction) * (cell.velocity[axis] - component);
        }
    }
}

void repel(const Domain& domain, const Repulsion& repulsion, const Density& density, double seconds,
           FaceFields& velocity) {
    if (repulsion.empty()) return;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const CellBox faces = density.box.grown(1).within(domain.freeFaces(axis));
        domain.forEachRow(faces, [&](std::ptrdiff_t index, Cell face) {
            for (; face.z < faces.high.z; ++face.z, ++index) {
                const float smoke =
                    (density.values[index] + density.values[index - domain.strides[axis]]) / 2;
                if (smoke == 0) continue;
                const Vec3 force = repulsion.forceAt(domain.toWorld(faceCentre(face, axis)));
                velocity[axis][index] += static_cast<float>(smoke * force[axis] * seconds);
            }
        });
    }
}

}  // namespace kinetake::smoke
