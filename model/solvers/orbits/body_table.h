#pragma once

#include <string_view>

#include "model/scene/value.h"
#include "model/solvers/orbits/bodies.h"

namespace kinetake::orbits {

/// G for lengths in au, times in days and masses in suns.
inline constexpr double solarGravitation = 2.9591220828411951e-4;
/// G for metres, seconds and kilograms (CODATA 2018).
inline constexpr double siGravitation = 6.6743e-11;

enum class TableForm { States, Elements, Horizons };

struct BodyTable {
    TableForm form = TableForm::States;
    std::vector<Body> bodies;
    Names names;                     ///< One for each body; empty where it has none.
    std::vector<std::size_t> lines;  ///< The line of the file that each came from.
    Names unusedColumns;
    /// False for an ephemeris whose origin is not the Sun or near it.
    bool heliocentric = true;
};

struct TableContext {
    double gravitation = 1;
    /// The heaviest body that comes before the table, for its elements to refer to.
    std::optional<Body> primary;
};

/// Positions and velocities, orbital elements, or JPL Horizons text. An error names the line and the column.
Result<BodyTable> readBodyTable(std::string_view text, const TableContext& context);

/// One body for each ephemeris in the text, at its first date, in au and days.
Result<BodyTable> readHorizons(std::string_view text, double gravitation);

}  // namespace kinetake::orbits
