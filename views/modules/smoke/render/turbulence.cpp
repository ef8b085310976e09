#include "views/modules/smoke/render/turbulence.h"

#include "model/core/random.h"
#include "model/frame/coarse_cells.h"

#include <numbers>

namespace kinetake {
namespace {

Rgba packed(Vec3 signedVector, double alpha) {
    return Rgba::of(
        componentMax(componentMin(signedVector, {1, 1, 1}), {-1, -1, -1}) / 2 + Vec3{0.5, 0.5, 0.5},
        std::clamp(alpha, 0.0, 1.0));
}

}  // namespace

TurbulenceNoise::TurbulenceNoise() {
    constexpr int waves = 128;
    constexpr double fewest = 2, most = 12, rootMeanSquare = 0.38;
    // Long enough for a whole row of the shortest wave, from any phase.
    std::array<float, std::size_t{side} * (side + 1) * 2> sines{};
    for (std::size_t k = 0; k < sines.size(); ++k)
        sines[k] = static_cast<float>(std::sin(2 * std::numbers::pi * static_cast<double>(k) / side));
    const CellBox cube{{}, {side, side, side}};
    std::vector<Eigen::Array4f> sums(cube.count(), Eigen::Array4f::Zero());
    double energy = 0;
    for (int k = 0; k < waves; ++k) {
        const Random draw = Random(1).stream(k);
        // Whole numbers of waves across the cube, so that it tiles. Evenly spread in the logarithm,
        // Kolmogorov's amplitudes fall as the cube root.
        const Vec3 any = draw.direction(0) * (fewest * std::pow(most / fewest, k / (waves - 1.0)));
        const Vec3 number{std::round(any.x), std::round(any.y), std::round(any.z)};
        const double amplitude = 1 / std::cbrt(length(number));
        const Vec3f across = (normalized(cross(number, draw.direction(1))) * amplitude).as<float>();
        const Eigen::Array4f wave(
            across.x, across.y, across.z,
            static_cast<float>(amplitude * (k % 2 == 0 ? 1 : -1) / std::numbers::sqrt3));
        energy += amplitude * amplitude / 6;
        const Cell steps = number.as<int>() + Cell{side, side, side};
        const auto phase = static_cast<int>(draw.bits(2) % side);
        cube.spanning(2, 0, 1).forEach([&](Cell start) {
            Eigen::Array4f* row = &sums[cube.placeOf(start)];
            const float* sine = &sines[(dot(steps, start) + phase) % side];
            for (std::ptrdiff_t z = 0; z < side; ++z) row[z] += wave * sine[z * steps.z];
        });
    }
    const double scale = rootMeanSquare / std::sqrt(energy);
    // A texture's first coordinate is z, and the shader gives it x.
    for (const Eigen::Array4f& sum : sums)
        cells.push_back(packed(Vec3{sum[2], sum[1], sum[0]} * scale, 0.5 + sum[3] * scale / 2));
}

CarryingFlow::CarryingFlow(const DensityGrid& smoke) {
    // In box widths per second: the speed at which the turbulence has most of its strength.
    constexpr double brisk = 0.12;
    if (smoke.coarseVelocity.empty()) return;
    const CoarseCells coarse(smoke.grid);
    size = Vector3<std::uint32_t>{coarse.counts[0], coarse.counts[1], coarse.counts[2]}.as<int>();
    stride = coarse.stride;
    double largest = 1e-9;
    for (const float component : smoke.coarseVelocity)
        largest = std::max<double>(largest, std::abs(component));
    fastest = largest / smoke.grid.cellSize;
    cells.clear();
    for (std::size_t k = 0; k < coarse.count(); ++k) {
        const Vec3 velocity{smoke.coarseVelocity[3 * k], smoke.coarseVelocity[3 * k + 1],
                            smoke.coarseVelocity[3 * k + 2]};
        const double speed = length(velocity) / (brisk * smoke.width());
        cells.push_back(packed(velocity / largest, 0.45 + 0.55 * speed / std::sqrt(1 + speed * speed)));
    }
}

}  // namespace kinetake
