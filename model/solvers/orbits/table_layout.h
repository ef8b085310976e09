#pragma once

#include <array>
#include <optional>
#include <string_view>

#include <span>
#include "model/core/result.h"
#include "model/scene/value.h"
#include "model/solvers/orbits/table_units.h"

namespace kinetake::orbits {

enum class Column {
    Name,
    Mass,
    Radius,
    X,
    Y,
    Z,
    Vx,
    Vy,
    Vz,
    Frame,
    SemiMajorAxis,
    Pericentre,
    Eccentricity,
    Inclination,
    AscendingNode,
    ArgumentOfPericentre,
    PericentreLongitude,
    MeanAnomaly,
    TrueAnomaly,
    MeanLongitude,
    Primary,
    Epoch,
    PericentreTime,
    Diameter,
    Gm,
    Count,
};

Dimension dimensionOf(Column column);

/// Such as ",kg,m,m" under the header. `label` is the cell for the name.
bool looksLikeUnits(std::span<const std::string_view> cells, std::string_view label);

/// The delimiter and columns of a table, from its header or else from its first row.
struct TableLayout {
    char delimiter = ',';
    std::string_view rows;  ///< The text from the first row on.
    std::size_t firstLine = 1;
    Names headings;
    Names unused;
    std::vector<Message> warnings;
    std::array<std::optional<TableUnit>, static_cast<std::size_t>(Column::Count)> units;
    bool fromJpl = false;  ///< From the Small-Body Database, whose columns don't name their units.
    std::array<std::optional<std::size_t>, static_cast<std::size_t>(Column::Count)> indices;

    const std::optional<std::size_t>& indexOf(Column column) const {
        return indices[static_cast<std::size_t>(column)];
    }
    const std::optional<TableUnit>& unitOf(Column column) const {
        return units[static_cast<std::size_t>(column)];
    }
    bool has(Column column) const { return indexOf(column).has_value(); }
    bool hasElements() const {
        return !has(Column::X) && (has(Column::SemiMajorAxis) || has(Column::Pericentre));
    }
};

/// Skips titles and comments. Refuses a table that lacks a column that it needs, or has one twice.
Result<TableLayout> findTableLayout(std::string_view text);

}  // namespace kinetake::orbits
