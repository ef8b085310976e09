#pragma once

#include "model/solvers/smoke/density.h"
#include "model/solvers/smoke/smoke_types.h"

namespace kinetake::smoke {

/// What the air carries besides smoke. Each has no values until something gives it some, and costs nothing.
struct Channels {
    /// For red, green and blue: the density times the fraction of that light which its colour takes away.
    std::array<Density, 3> pigments;
    Density fuel, heat;

    bool hasColor() const { return !pigments[0].values.empty(); }
    bool hasFire() const { return !fuel.values.empty(); }
    void addColor(const MacGrid& grid);
    void addFire(const MacGrid& grid);
    std::vector<Density*> inUse();

    void save(ByteWriter& out) const;
    void restore(ByteReader& in, const MacGrid& grid);
};

void saveDensity(const Density& density, ByteWriter& out);
/// Its values must have their size already.
void restoreDensity(Density& density, ByteReader& in, const MacGrid& grid);

/// It approaches the adiabatic temperature of a flame in air, however much burns in one place.
inline float kelvinOf(float heat) {
    return 293 + 2000 * heat / (1 + heat);
}

/// Turns fuel into heat and soot, and cools the air.
void burn(const MacGrid& grid, const SmokeSettings& settings, double time, double seconds, Channels& channels,
          Density& smoke);

/// The buoyancy of hot air.
void liftHeat(const MacGrid& grid, const Density& heat, double seconds, FaceFields& velocity);

/// Gives smoke that was moved without its pigments the colour that was in or beside each cell.
void recolor(const MacGrid& grid, const Field& before, const Density& smoke, Channels& channels,
             Field& scratch);

}  // namespace kinetake::smoke
