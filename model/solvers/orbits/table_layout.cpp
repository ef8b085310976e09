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

/// Among elements, M is not always m, nor Omega omega. Capitals tell them apart where they can, and else
/// order.
void disambiguateHeadings(Cells cells, std::vector<std::optional<Column>>& columns) {
    const auto count = [&](Column column) { return std::ranges::count(columns, column); };
    const auto spelt = [&](std::size_t k, std::string_view start) {
        return unquoted(cells[k]).starts_with(start);
    };
    if (count(Column::X) > 0) return;
    for (std::size_t k = columns.size(); k-- > 0;) {
        const bool placed =
            count(Column::MeanAnomaly) + count(Column::TrueAnomaly) + count(Column::MeanLongitude) > 0;
        if (simplified(cells[k]) == "m" && spelt(k, "M") && !placed) columns[k] = Column::MeanAnomaly;
    }
    for (std::size_t k = columns.size(); k-- > 0;) {
        if (simplified(cells[k]) == "m" && count(Column::Mass) > 1) columns[k] = Column::MeanAnomaly;
    }
    for (std::size_t k = 0; k < columns.size(); ++k) {
        const bool capital = spelt(k, "Om") || (spelt(k, "OM") && count(Column::ArgumentOfPericentre) > 1);
        if (simplified(cells[k]) == "omega" && capital && count(Column::AscendingNode) == 0)
            columns[k] = Column::AscendingNode;
    }
    for (std::size_t k = 0; k < columns.size(); ++k) {
        if (simplified(cells[k]) == "omega" && count(Column::ArgumentOfPericentre) > 1 &&
            count(Column::AscendingNode) == 0)
            columns[k] = Column::AscendingNode;
    }
}

bool isHeader(Cells cells) {
    std::size_t known = 0;
    bool placesBodies = false;
    for (const std::string_view cell : cells) {
        const auto column = columnNamed(cell);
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
    std::vector<std::optional<Column>> columns;
    for (const std::string_view cell : header) columns.push_back(columnNamed(cell));
    disambiguateHeadings(header, columns);
    for (std::size_t k = 0; k < header.size(); ++k) {
        const std::string& heading = layout.headings.emplace_back(unquoted(header[k]));
        if (!columns[k]) {
            if (!heading.empty() && heading != "time" && heading != "id") layout.unused.push_back(heading);
            continue;
        }
        auto& index = layout.indices[static_cast<std::size_t>(*columns[k])];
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
        const std::string_view headings = columnHeadings[static_cast<std::size_t>(column)];
        return badInput("there is no column \"%1\""_tr, headings.substr(1, headings.find(' ', 1) - 1));
    }
    return {};
}

}  // namespace

Result<TableLayout> findTableLayout(std::string_view text) {
    constexpr std::size_t longestPreamble = 1000, longestHeader = 65536;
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
            TableLayout layout{delimiter, headed ? text.substr(end) : text, headed ? line + 1 : line};
            const Status status = mapColumns(layout, header);
            if (status) return layout;
            if (!comment) return status.error().in(Message("line %1"_tr, line));
        }
        text.remove_prefix(end);
    }
    return badInput("it has no header such as \"mass,x,y,z,vx,vy,vz\", and no row of those seven numbers"_tr);
}

}  // namespace kinetake::orbits
