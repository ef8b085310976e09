// The units that tables of bodies are written in, and those that a system's G implies.
#pragma once

#include <optional>
#include <string_view>

namespace kinetake::orbits {

inline constexpr double metresPerAu = 149'597'870'700, secondsPerDay = 86'400;
inline constexpr double secondsPerYear = 365.25 * secondsPerDay;
/// G for lengths in au, times in days and masses in suns.
inline constexpr double solarGravitation = 2.9591220828411951e-4;
/// G for metres, seconds and kilograms (CODATA 2018).
inline constexpr double siGravitation = 6.6743e-11;
inline constexpr double kilogramsPerSun = solarGravitation * metresPerAu * metresPerAu * metresPerAu /
                                          (secondsPerDay * secondsPerDay * siGravitation);

enum class Dimension { None, Length, Speed, Mass, Angle };

/// Its size in metres, kilograms or radians, for each of its `seconds`.
struct TableUnit {
    double size = 1;
    double seconds = 1;
};

/// Such as "km/s", "au_d", "M_sun" or "10^24 kg". Nothing unless it is a unit of this dimension.
std::optional<TableUnit> parseUnit(std::string_view text, Dimension dimension);

/// A system's units of length, mass and time.
struct SystemUnits {
    double metres = metresPerAu, kilograms = kilogramsPerSun, seconds = secondsPerDay;

    /// Nothing unless G is that of metres or kilometres with seconds, or of au with days or years.
    static std::optional<SystemUnits> named(double gravitation);
    /// With the unit of time that gives G this value.
    static SystemUnits of(double gravitation, double metres = metresPerAu,
                          double kilograms = kilogramsPerSun);
};

}  // namespace kinetake::orbits
