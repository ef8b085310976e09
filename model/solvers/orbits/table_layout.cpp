#include "model/solvers/orbits/table_layout.h"

#include <span>

#include "model/solvers/orbits/table_text.h"

namespace kinetake::orbits {
namespace {

using Cells = std::span<const std::string_view>;

/// The headings of each column, in the enum's order and as `simplified` leaves them. Errors use the first.
constexpr std::array<std::string_view, static_cast<std::size_t>(Column::Count)> columnHeadings{
    " name body object label fullname ",
    " mass m ",
    " radius r rad ",
    " x px posx positionx ",
    " y py posy positiony ",
    " z pz posz positionz ",
    " vx velx velocityx ",
    " vy vely velocityy ",
    " vz velz velocityz ",
    " frame ",
    " a sma semimajoraxis semimajor ",
    " q qr ",
    " e ec ecc eccentricity ",
    " i in inc incl inclination ",
    " node om raan lan longnode ascendingnode longitudeofascendingnode Ω ",
    " peri w omega argp aop argperi argumentofperiapsis argumentofpericentre argumentofperihelion ω ",
    " varpi pomega longperi longitudeofperihelion ϖ ",
    " meananomaly ma mean m0 ",
    " trueanomaly ta f nu ν ",
    " meanlongitude l ",
    " primary parent ",
    " epoch epochjd epochmjd ",
    " tp tpjd tperi timeofperihelion timeofperiapsis ",
    " diameter ",
    " gm ",
};

/// Without its unit in brackets, its punctuation or its capitals: "V_x (km/s)" is "vx".
std::string simplified(std::string_view heading) {
    std::string word;
    for (const char c : heading.substr(0, heading.find_first_of("([/"))) {
        if (c >= 'A' && c <= 'Z') word += static_cast<char>(c - 'A' + 'a');
        if ((c >= 'a' && c <= 'z') || (c >= '0' && c <= '9') || (c & 0x80) != 0) word += c;
    }
    return word;
}

std::optional<Column> columnNamed(std::string_view heading) {
    const std::string word = ' ' + simplified(heading) + ' ';
    for (std::size_t k = 0; k < columnHeadings.size(); ++k) {
        if (columnHeadings[k].find(word) != std::string_view::npos) return static_cast<Column>(k);
    }
    return {};
}

struct Heading {
    std::string_view text, name, unit;
    std::optional<Column> column;
};

/// The unit is in brackets, after a slash, or a suffix as in "vx_km_s".
Heading parseHeading(std::string_view cell) {
    constexpr std::size_t longest = 200;
    const std::string_view text = trimmed(unquoted(cell));
    if (text.size() > longest) return {text};
    const std::size_t mark = std::min(text.find_first_of("([/"), text.size());
    std::string_view unit = trimmed(text.substr(std::min(mark + 1, text.size())));
    if (unit.ends_with(')') || unit.ends_with(']')) unit.remove_suffix(1);
    if (const std::optional<Column> column = columnNamed(text))
        return {text, text.substr(0, mark), unit, column};
    for (std::size_t split = mark; split-- > 1;) {
        if (text[split] != '_' && text[split] != ' ') continue;
        const Heading heading{text, text.substr(0, split), text.substr(split + 1),
                              columnNamed(text.substr(0, split))};
        const bool isAnomaly = simplified(heading.name) == "m" && parseUnit(heading.unit, Dimension::Angle);
        if (heading.column && (isAnomaly || parseUnit(heading.unit, dimensionOf(*heading.column))))
            return heading;
    }
    return {text};
}

/// Degrees are spread over a turn. Masses in suns are small, and in kilograms huge.
bool looksLikeMasses(const TableLayout& layout, std::size_t column, std::size_t orbitSize) {
    constexpr double smallAngle = 1, largeAngle = 1e5;
    double largest = 0;
    for (RecordReader records(layout.rows, layout.delimiter); records.next();) {
        const auto numberAt = [&](std::size_t k) {
            return k < records.cells().size() ? parseNumber(records.cells()[k]).value_or(0) : 0;
        };
        // The central body has no anomaly.
        if (numberAt(column) > 0 && numberAt(orbitSize) == 0) return true;
        if (numberAt(column) < 0) return false;
        largest = std::max(largest, numberAt(column));
    }
    return largest > largeAngle || (largest > 0 && largest < smallAngle);
}

/// Among elements, M is not always m, nor Omega omega. Units and capitals tell them apart where they can, and
/// else order or the numbers.
void disambiguateHeadings(std::vector<Heading>& headings, TableLayout& layout) {
    const auto count = [&](Column column) { return std::ranges::count(headings, column, &Heading::column); };
    if (count(Column::X) > 0) return;
    const auto orbitSize =
        static_cast<std::size_t>(std::ranges::find_if(headings,
                                                      [](const Heading& heading) {
                                                          return heading.column == Column::SemiMajorAxis ||
                                                                 heading.column == Column::Pericentre;
                                                      }) -
                                 headings.begin());
    for (Heading& heading : headings) {
        if (simplified(heading.name) == "m" && parseUnit(heading.unit, Dimension::Angle))
            heading.column = Column::MeanAnomaly;
    }
    const auto mayBeAnomaly = [](const Heading& heading) {
        return simplified(heading.name) == "m" && heading.column == Column::Mass &&
               !parseUnit(heading.unit, Dimension::Mass);
    };
    for (std::size_t k = headings.size(); k-- > 0;) {
        const bool placed =
            count(Column::MeanAnomaly) + count(Column::TrueAnomaly) + count(Column::MeanLongitude) > 0;
        if (!mayBeAnomaly(headings[k]) || !headings[k].name.starts_with('M') || placed) continue;
        const bool alone = count(Column::Mass) == 1;
        if (alone && looksLikeMasses(layout, k, orbitSize)) {
            layout.warnings.emplace_back(
                "the column \"M\" is read as the mass; name a mean anomaly \"ma\""_tr);
            continue;
        }
        headings[k].column = Column::MeanAnomaly;
        if (alone) {
            layout.warnings.emplace_back(
                "the column \"M\" is read as the mean anomaly, so the bodies have no mass; name a mass \"mass\""_tr);
        }
    }
    for (std::size_t k = headings.size(); k-- > 0;) {
        if (mayBeAnomaly(headings[k]) && count(Column::Mass) > 1) headings[k].column = Column::MeanAnomaly;
    }
    for (Heading& heading : headings) {
        const bool capital = heading.name.starts_with("Om") ||
                             (heading.name.starts_with("OM") && count(Column::ArgumentOfPericentre) > 1);
        if (simplified(heading.name) == "omega" && capital && count(Column::AscendingNode) == 0)
            heading.column = Column::AscendingNode;
    }
    for (Heading& heading : headings) {
        if (simplified(heading.name) == "omega" && count(Column::ArgumentOfPericentre) > 1 &&
            count(Column::AscendingNode) == 0)
            heading.column = Column::AscendingNode;
    }
}

/// The database names no units, and offers several columns for the name and the epoch.
void applyJplConventions(std::vector<Heading>& headings, TableLayout& layout) {
    const auto has = [&](std::string_view text) {
        return std::ranges::count(headings, text, &Heading::text) > 0;
    };
    layout.fromJpl = (has("full_name") || has("spkid") || has("pdes")) && has("e") && !has("mass");
    for (Heading& heading : headings) {
        if (heading.text == "name" && has("full_name")) heading.column.reset();
        if (heading.column == Column::Epoch && heading.text != "epoch" && has("epoch"))
            heading.column.reset();
        if (!layout.fromJpl && (heading.column == Column::Diameter || heading.column == Column::Gm))
            heading.column.reset();
        if (!layout.fromJpl || !heading.column || !heading.unit.empty()) continue;
        if (heading.column == Column::SemiMajorAxis || heading.column == Column::Pericentre)
            heading.unit = "au";
    }
}

void adoptUnitsRow(std::vector<Heading>& headings, const TableLayout& layout) {
    RecordReader records(layout.rows, layout.delimiter);
    if (!records.next()) return;
    const Cells cells = records.cells();
    const auto name = static_cast<std::size_t>(std::ranges::find(headings, Column::Name, &Heading::column) -
                                               headings.begin());
    if (!looksLikeUnits(cells, name < cells.size() ? cells[name] : "")) return;
    for (std::size_t k = 0; k < std::min(cells.size(), headings.size()); ++k) {
        if (headings[k].unit.empty() && unquoted(cells[k]) != "-") headings[k].unit = unquoted(cells[k]);
    }
}

bool isHeader(Cells cells) {
    std::size_t known = 0;
    bool placesBodies = false;
    for (const std::string_view cell : cells) {
        const auto column = parseHeading(cell).column;
        if (parseNumber(cell)) return false;
        known += column ? 1 : 0;
        placesBodies = placesBodies || column == Column::X || column == Column::Vx ||
                       column == Column::SemiMajorAxis || column == Column::Pericentre;
    }
    return placesBodies && known >= 3;
}

/// The header that a row of numbers implies; empty if it is no such row.
std::vector<std::string_view> impliedHeader(Cells cells) {
    const auto numbers =
        std::ranges::count_if(cells, [](std::string_view cell) { return parseNumber(cell).has_value(); });
    if (numbers < 5 || cells.size() < 7 || cells.size() > 9) return {};
    const bool named = cells.size() == 9 || (cells.size() == 8 && !parseNumber(cells[0]));
    std::vector<std::string_view> header{"name", "mass", "radius", "x", "y", "z", "vx", "vy", "vz"};
    if (cells.size() == (named ? 8 : 7)) header.erase(header.begin() + 2);
    if (!named) header.erase(header.begin());
    return header;
}

Status mapColumns(TableLayout& layout, Cells header) {
    std::vector<Heading> headings(header.size());
    std::ranges::transform(header, headings.begin(), parseHeading);
    adoptUnitsRow(headings, layout);
    applyJplConventions(headings, layout);
    disambiguateHeadings(headings, layout);
    for (std::size_t k = 0; k < header.size(); ++k) {
        const auto& [text, name, unit, column] = headings[k];
        const std::string& heading = layout.headings.emplace_back(text);
        if (!column) {
            if (!heading.empty() && heading != "time" && heading != "id") layout.unused.push_back(heading);
            continue;
        }
        layout.units[static_cast<std::size_t>(*column)] = parseUnit(unit, dimensionOf(*column));
        if (!unit.empty() && dimensionOf(*column) != Dimension::None && !layout.unitOf(*column)) {
            layout.warnings.emplace_back(
                "the unit \"%1\" of the column \"%2\" is not known, so its numbers are used as they are"_tr,
                unit, heading);
        }
        auto& index = layout.indices[static_cast<std::size_t>(*column)];
        if (index)
            return badInput("the columns \"%1\" and \"%2\" mean the same"_tr, layout.headings[*index],
                            heading);
        index = k;
    }
    if (layout.hasElements()) return {};
    const bool flat = !layout.has(Column::Z) && !layout.has(Column::Vz);
    for (const Column column :
         {Column::Mass, Column::X, Column::Y, Column::Z, Column::Vx, Column::Vy, Column::Vz}) {
        if (layout.has(column) || (flat && (column == Column::Z || column == Column::Vz))) continue;
        const std::string_view names = columnHeadings[static_cast<std::size_t>(column)];
        return badInput("there is no column \"%1\""_tr, names.substr(1, names.find(' ', 1) - 1));
    }
    return {};
}

/// A line of words above the numbers, one for each column, says that they may not be in the usual order.
Status refuseUnknownHeader(std::string_view line, char delimiter, std::size_t columns) {
    const bool comment = line.starts_with('#');
    RecordReader reader(line.substr(comment ? 1 : 0), delimiter);
    if ((comment && delimiter == ' ') || !reader.next() || reader.cells().size() != columns ||
        std::ranges::any_of(reader.cells(),
                            [](std::string_view cell) { return parseNumber(cell).has_value(); }))
        return {};
    const auto unknown = std::ranges::find_if(
        reader.cells(), [](std::string_view cell) { return !parseHeading(cell).column; });
    if (unknown == reader.cells().end()) return {};
    constexpr std::size_t longestQuote = 60;
    return badInput(
        "the heading \"%1\" is not understood; use headings such as \"name,mass,x,y,z,vx,vy,vz\""_tr,
        unquoted(*unknown).substr(0, longestQuote));
}

}  // namespace

Dimension dimensionOf(Column column) {
    if (column == Column::Mass) return Dimension::Mass;
    if ((column >= Column::Radius && column <= Column::Z) || column == Column::SemiMajorAxis ||
        column == Column::Pericentre)
        return Dimension::Length;
    if (column >= Column::Vx && column <= Column::Vz) return Dimension::Speed;
    return column >= Column::Inclination && column <= Column::MeanLongitude ? Dimension::Angle
                                                                            : Dimension::None;
}

bool looksLikeUnits(std::span<const std::string_view> cells, std::string_view label) {
    const auto startsAsNumber = [](std::string_view text) {
        return parseNumber(text) ||
               (unquoted(text).find_first_of("0123456789") == 0 && !unquoted(text).starts_with("10^"));
    };
    return cells.size() >= 3 && (unquoted(label).empty() || unquoted(label) == "-") &&
           std::ranges::none_of(cells, startsAsNumber);
}

Result<TableLayout> findTableLayout(std::string_view text) {
    constexpr std::size_t longestPreamble = 1000, longestHeader = 65536;
    std::string_view above;
    std::size_t lineAbove = 0;
    for (std::size_t line = 1; !text.empty() && line <= longestPreamble; ++line) {
        const std::size_t end = std::min(text.find('\n'), text.size() - 1) + 1;
        std::string_view content = text.substr(0, std::min(end, longestHeader));
        // NumPy writes a header as a comment.
        const bool comment = content.starts_with('#');
        if (comment) content = trimmed(content.substr(1));
        // Spaces come first only where tabs are repeated to line the columns up.
        const bool aligned = trimmed(content).find("\t\t") != std::string_view::npos;
        for (const char delimiter : std::string_view(aligned ? ";, \t" : "\t;, ")) {
            RecordReader reader(content, delimiter);
            if (!reader.next()) break;
            const bool headed = isHeader(reader.cells());
            const std::vector<std::string_view> header =
                headed ? reader.cells() : impliedHeader(reader.cells());
            if (header.empty() || (comment && !headed)) continue;
            if (const Status known = refuseUnknownHeader(above, delimiter, header.size()); !headed && !known)
                return known.error().in(Message("line %1"_tr, lineAbove));
            TableLayout layout{delimiter, headed ? text.substr(end) : text, headed ? line + 1 : line};
            const Status status = mapColumns(layout, header);
            if (status) return layout;
            if (!comment) return status.error().in(Message("line %1"_tr, line));
        }
        if (!trimmed(content).empty()) above = text.substr(0, std::min(end, longestHeader)), lineAbove = line;
        text.remove_prefix(end);
    }
    return badInput("it has no header such as \"mass,x,y,z,vx,vy,vz\", and no row of those seven numbers"_tr);
}

}  // namespace kinetake::orbits
