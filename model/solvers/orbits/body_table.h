#pragma once

#include <string_view>

#include "model/scene/value.h"
#include "model/solvers/orbits/bodies.h"
#include "model/solvers/orbits/table_units.h"

namespace kinetake::orbits {

enum class TableForm { States, Elements, Horizons, Exoplanets };

struct BodyTable {
    TableForm form = TableForm::States;
    std::vector<Body> bodies;
    Names names;                     ///< One for each body; empty where it has none.
    std::vector<std::size_t> lines;  ///< The line of the file that each came from.
    Names unusedColumns;
    std::vector<Message> warnings;
    /// False if its origin is not the Sun or near it.
    bool heliocentric = true;
    /// The G that suits the units which it names.
    std::optional<double> gravitation;
    bool namesUnits = false;  ///< Of length and time, at least.
};

struct TableContext {
    double gravitation = 1;
    /// The heaviest body that comes before the table, for its elements to refer to.
    std::optional<Body> primary;
};

/// Positions and velocities, orbital elements, JPL Horizons text or a table of the NASA Exoplanet
/// Archive. An error names the line and the column.
Result<BodyTable> readBodyTable(std::string_view text, const TableContext& context);

/// One body for each ephemeris in the text, at its first date, in au and days.
Result<BodyTable> readHorizons(std::string_view text, double gravitation);

/// The first star of the table and its planets. Nothing if the text is not from the archive.
std::optional<Result<BodyTable>> readExoplanets(std::string_view text, const TableContext& context);

}  // namespace kinetake::orbits
