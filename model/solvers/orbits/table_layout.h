#pragma once

#include <array>
#include <optional>
#include <string_view>

#include "model/core/result.h"
#include "model/scene/value.h"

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
    Axis,
    Pericentre,
    Eccentricity,
    Inclination,
    Node,
    Argument,
    PericentreLongitude,
    MeanAnomaly,
    TrueAnomaly,
    MeanLongitude,
    Primary,
    Count,
};

/// How a table is written, as its header or else its first row shows.
struct TableLayout {
    char delimiter = ',';
    std::string_view rows;  ///< The text from the first row on.
    std::size_t firstLine = 1;
    Names headings;
    Names unused;
    std::array<std::optional<std::size_t>, static_cast<std::size_t>(Column::Count)> places;

    const std::optional<std::size_t>& placeOf(Column column) const {
        return places[static_cast<std::size_t>(column)];
    }
    bool has(Column column) const { return placeOf(column).has_value(); }
    bool hasElements() const { return !has(Column::X) && (has(Column::Axis) || has(Column::Pericentre)); }
};

/// Skips titles and comments. Refuses a table that lacks a column that it needs, or has one twice.
Result<TableLayout> findTableLayout(std::string_view text);

}  // namespace kinetake::orbits
