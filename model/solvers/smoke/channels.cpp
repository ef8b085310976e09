#include "model/solvers/smoke/channels.h"

#include "model/core/finite.h"

namespace kinetake::smoke {

void Channels::addColor(const MacGrid& grid) {
    for (Density& pigment : pigments) pigment.values.resize(grid.fieldSize());
}

void Channels::addFire(const MacGrid& grid) {
    for (Density* channel : {&fuel, &heat}) channel->values.resize(grid.fieldSize());
}

std::vector<Density*> Channels::inUse() {
    std::vector<Density*> all{&fuel, &heat};
    for (Density& pigment : pigments) all.push_back(&pigment);
    std::erase_if(all, [](const Density* channel) { return channel->values.empty(); });
    return all;
}

void Channels::save(ByteWriter& out) const {
    out.write(std::array<std::uint64_t, 2>{hasColor(), hasFire()});
    for (const Density* channel : {&fuel, &heat, pigments.data(), &pigments[1], &pigments[2]}) {
        if (!channel->values.empty()) saveDensity(*channel, out);
    }
}

void Channels::restore(ByteReader& in, const MacGrid& grid) {
    std::array<std::uint64_t, 2> present{};
    in.read(present);
    in.require(present[0] <= 1 && present[1] <= 1);
    if (present[0] == 1) addColor(grid);
    if (present[1] == 1) addFire(grid);
    for (Density* channel : inUse()) {
        restoreDensity(*channel, in, grid);
        in.require(std::isfinite(channel->sum + channel->sumOfSquares));
    }
}

void saveDensity(const Density& density, ByteWriter& out) {
    out.write(density.values);
    out.write(density.box);
    out.write(density.sum);
    out.write(density.sumOfSquares);
}

void restoreDensity(Density& density, ByteReader& in, const MacGrid& grid) {
    in.readSameSize(density.values);
    in.read(density.box);
    in.read(density.sum);
    in.read(density.sumOfSquares);
    const CellBox& box = density.box;
    in.require(box.within(grid.box()) == box && componentMin(box.low, grid.cells) == box.low &&
               componentMax(box.high, Cell{}) == box.high && allFinite(density.values));
}

void burn(const MacGrid& grid, const SmokeSettings& settings, double time, double seconds, Channels& channels,
          Density& smoke) {
    // Less fuel or heat than this shows nowhere, and would only make the active regions grow.
    constexpr float heatPerFuel = 4, negligible = 2e-3F;
    const auto burnt = static_cast<float>(-std::expm1(-settings.burnRate.at(time) * seconds));
    const auto kept = static_cast<float>(std::exp(-settings.cooling.at(time) * seconds)),
               soot = static_cast<float>(settings.soot.at(time));
    const CellBox box = channels.heat.box = channels.heat.box.joined(channels.fuel.box);
    if (box.empty()) return;
    smoke.box = smoke.box.joined(channels.fuel.box);
    grid.forEachRow(box, [&, count = box.size().z](std::ptrdiff_t row, Cell /*first*/) {
        float *fuel = &channels.fuel.values[row], *heat = &channels.heat.values[row],
              *density = &smoke.values[row];
        for (int z = 0; z < count; ++z) {
            const float used = fuel[z] < negligible ? fuel[z] : fuel[z] * burnt,
                        warmth = heat[z] * kept + heatPerFuel * used;
            fuel[z] -= used;
            density[z] += soot * used;
            heat[z] = warmth < negligible ? 0 : warmth;
        }
    });
}

void liftHeat(const MacGrid& grid, const Density& heat, double seconds, FaceFields& velocity) {
    // In m/s², for air of no density at all. A blob must also move the air round it, so it is less than g.
    constexpr double strongest = 6.5;
    const CellBox faces = heat.box.grown(1).within(grid.freeFaces(1));
    if (faces.empty()) return;
    grid.forEachRow(faces, [&, count = faces.size().z, lift = static_cast<float>(strongest * seconds)](
                               std::ptrdiff_t row, Cell /*first*/) {
        const float *above = &heat.values[row], *below = above - grid.strides.y;
        float* rising = &velocity[1][row];
        for (int z = 0; z < count; ++z) {
            const float twice = above[z] + below[z];
            rising[z] += lift * twice / (1 + twice);
        }
    });
}

void recolor(const MacGrid& grid, const Field& before, const Density& smoke, Channels& channels,
             Field& scratch) {
    if (smoke.box.empty()) return;
    const int count = smoke.box.size().z;
    const auto near = [x = grid.strides.x, y = grid.strides.y](const float* at) {
        return at[0] + 0.02F * (at[-x] + at[x] + at[-y] + at[y] + at[-1] + at[1]);
    };
    for (Density& pigment : channels.pigments) {
        grid.forEachRow(smoke.box, [&](std::ptrdiff_t row, Cell /*first*/) {
            for (std::ptrdiff_t k = row; k < row + count; ++k)
                scratch[k] = std::min(near(&pigment.values[k]) / (near(&before[k]) + 1e-30F), 1.0F);
        });
        grid.forEachRow(smoke.box, [&](std::ptrdiff_t row, Cell /*first*/) {
            for (std::ptrdiff_t k = row; k < row + count; ++k)
                pigment.values[k] = scratch[k] * smoke.values[k];
        });
        pigment.box = pigment.box.joined(smoke.box);
    }
}

}  // namespace kinetake::smoke
