#include "model/solvers/smoke/outputs.h"

#include <bit>

#include "model/frame/coarse_cells.h"

namespace kinetake::smoke {
namespace {

/// Adding this and taking it away again rounds a number that is not negative to the largest power of two
/// that is no more than `step`.
float roundingBiasFor(double step) {
    return std::ldexp(1.0F, std::clamp(std::ilogb(step), -100, 100) + 23);
}

/// Dithered rounding: the threshold differs from cell to cell, so that the errors in uniform smoke cancel.
float ditherToEightBits(float value, std::uint32_t cell) {
    constexpr std::uint32_t goldenStep = 0x9e3779b9;
    return std::bit_cast<float>((std::bit_cast<std::uint32_t>(value) + (cell * goldenStep >> 16)) &
                                0xffff0000);
}

/// To within this fraction of the largest.
void roundRelatively(std::vector<float>& values, double fraction) {
    float largest = 0;
    for (const float value : values) largest = std::max(largest, std::abs(value));
    const float bias = 1.5F * roundingBiasFor(largest * fraction);
    for (float& value : values) value = (value + bias) - bias;
}

/// `map` of each value in its active region, rounded to a power of two, and 0 elsewhere.
template <class Map>
std::vector<float> mapped(const MacGrid& grid, const Density& channel, double step, const Map& map) {
    std::vector<float> values(grid.box().count());
    if (channel.box.empty()) return values;
    grid.forEachRow(channel.box, [&, bias = roundingBiasFor(step), count = channel.box.size().z](
                                     std::ptrdiff_t row, Cell first) {
        const float* from = &channel.values[row];
        float* to = &values[grid.box().placeOf(first)];
        for (int z = 0; z < count; ++z) to[z] = (map(from[z]) + bias) - bias;
    });
    return values;
}

class BoxFlow : public Flow {
public:
    BoxFlow(const Domain& domain, FaceFields velocity, SampledWind wind)
        : domain_(domain), velocity_(std::move(velocity)), wind_(std::move(wind)) {}

    Vec3 velocityAt(Vec3 point) const override {
        const Vec3 at = (point - domain_.lowCorner) / domain_.cellSize,
                   beyond = domain_.cells.as<double>() - at;
        if (!(at.x >= 0 && at.y >= 0 && at.z >= 0 && beyond.x >= 0 && beyond.y >= 0 && beyond.z >= 0))
            return {};
        const Vec3 velocity = sampleVelocity(domain_, velocity_, at);
        // The air of an open box already holds the wind.
        return domain_.open && !wind_.isCalm() ? velocity - wind_.at(at) : velocity;
    }

private:
    Domain domain_;
    FaceFields velocity_;
    SampledWind wind_;
};

}  // namespace

GridGeometry gridOf(const Domain& domain) {
    const auto [x, y, z] = domain.cells.as<std::uint32_t>();
    return {{x, y, z}, domain.lowCorner, domain.cellSize};
}

Attribute densityAttribute(const MacGrid& grid, const Density& density) {
    std::vector<float> values(grid.box().count());
    if (density.sum > 0) {
        const float bias = roundingBiasFor(density.sum / static_cast<double>(values.size()) / 1000);
        const int count = density.box.size().z;
        grid.forEachRow(density.box, [&, bias, count](std::ptrdiff_t row, Cell first) {
            const float* from = &density.values[row];
            float* to = &values[grid.box().placeOf(first)];
            for (int z = 0; z < count; ++z)
                to[z] = ditherToEightBits((from[z] + bias) - bias, static_cast<std::uint32_t>(row + z));
        });
    }
    return {"density", 1, std::move(values)};
}

Attribute coarseVelocityAttribute(const Domain& domain, const FaceFields& velocity) {
    const CoarseCells coarse(gridOf(domain));
    const CellBox samples{
        {}, Vector3<std::uint32_t>{coarse.counts[0], coarse.counts[1], coarse.counts[2]}.as<int>()};
    const Vec3 origin = domain.toCells().point(coarse.position(0));
    std::vector<float> values(3 * coarse.count());
    forEachSlab(samples, 4, [&](const CellBox& slab) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            // The samples lie whole cells apart, so all have the same interpolation weights.
            const MacGrid::Stencil first = domain.locate(origin - faceCentre({}, axis));
            std::size_t index = 3 * samples.placeOf(slab.low) + axis;
            slab.forEach([&](Cell sample) {
                const std::ptrdiff_t offset = (domain.index(sample) - domain.origin) * coarse.stride;
                values[index] = domain.interpolate(velocity[axis], {first.index + offset, first.fraction});
                index += 3;
            });
        }
    });
    roundRelatively(values, 1.0 / 50);
    return {CoarseCells::velocityName, 3, std::move(values)};
}

Attribute velocityAttribute(const MacGrid& grid, const FaceFields& velocity) {
    std::vector<float> values(3 * grid.box().count());
    grid.forEachRow(grid.box(), [&](std::ptrdiff_t row, Cell first) {
        float* to = &values[3 * grid.box().placeOf(first)];
        for (std::ptrdiff_t k = row; k < row + grid.cells.z; ++k) {
            for (std::size_t axis = 0; axis < 3; ++axis)
                *to++ = (velocity[axis][k] + velocity[axis][k + grid.strides[axis]]) / 2;
        }
    });
    roundRelatively(values, 1.0 / 500);
    return {"velocity", 3, std::move(values)};
}

Attribute colorAttribute(const MacGrid& grid, const Density& density, const Channels& channels,
                         const Attribute& published) {
    const auto& shown = std::get<std::vector<float>>(published.values);
    std::vector<float> values(3 * shown.size());
    const float bias = roundingBiasFor(1.0 / 256);
    grid.forEachRow(grid.box(), [&](std::ptrdiff_t row, Cell first) {
        std::size_t place = grid.box().placeOf(first);
        for (std::ptrdiff_t k = row; k < row + grid.cells.z; ++k, ++place) {
            for (std::size_t c = 0; c < 3 && shown[place] > 0; ++c)
                values[3 * place + c] =
                    (std::max(0.0F, 1 - channels.pigments[c].values[k] / density.values[k]) + bias) - bias;
        }
    });
    return {"color", 3, std::move(values)};
}

std::array<Attribute, 2> fireAttributes(const MacGrid& grid, const Channels& channels) {
    constexpr float halfFlameFuel = 0.25F, leastHeat = 0.004F;
    return {Attribute{"flame", 1,
                      mapped(grid, channels.fuel, 1.0 / 256,
                             [](float fuel) { return fuel / (halfFlameFuel + fuel); })},
            Attribute{"temperature", 1, mapped(grid, channels.heat, 8, [](float heat) {
                          return heat > leastHeat ? kelvinOf(heat) : 0;
                      })}};
}

std::shared_ptr<const Flow> flowOf(const Domain& domain, const FaceFields& velocity, const SampledWind& wind,
                                   const BlockedFaces& clothFaces) {
    constexpr int upstreamCells = 5;
    FaceFields exposed = velocity;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const std::ptrdiff_t step = domain.strides[axis];
        for (const BlockedFace& face : clothFaces[axis]) {
            const std::ptrdiff_t fromOrigin = face.index - domain.origin;
            const std::ptrdiff_t index =
                (axis == 0 ? fromOrigin : fromOrigin % domain.strides[axis - 1]) / step;
            const std::ptrdiff_t below = std::min<std::ptrdiff_t>(upstreamCells, index);
            const std::ptrdiff_t above = std::min<std::ptrdiff_t>(upstreamCells, domain.cells[axis] - index);
            const float* air = &velocity[axis][face.index];
            const float oncoming = face.velocity + std::max(air[-below * step] - face.velocity, 0.0F) +
                                   std::min(air[above * step] - face.velocity, 0.0F);
            for (const std::ptrdiff_t offset : {-step, std::ptrdiff_t{0}, step})
                exposed[axis][face.index + offset] = oncoming;
        }
    }
    return std::make_shared<const BoxFlow>(domain, std::move(exposed), wind);
}

}  // namespace kinetake::smoke
