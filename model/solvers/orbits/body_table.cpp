#include "model/solvers/orbits/body_table.h"

#include <map>

#include <chrono>
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/orbits_types.h"
#include "model/solvers/orbits/table_layout.h"
#include "model/solvers/orbits/table_text.h"

namespace kinetake::orbits {
namespace {

/// Infers from a table's unambiguous numbers whether points and commas are decimal or thousands separators.
class SeparatorUsage {
public:
    explicit SeparatorUsage(const TableLayout& layout) : delimiter_(layout.delimiter) {
        // Most tables have no comma in any cell.
        if (layout.rows.find(delimiter_ == ',' ? '"' : ',') == std::string_view::npos) return;
        for (RecordReader records(layout.rows, delimiter_); records.next();) {
            const auto& cells = records.cells();
            for (const auto& index : layout.indices) {
                const bool named =
                    index == layout.indexOf(Column::Name) || index == layout.indexOf(Column::Primary);
                if (index && !named && *index < cells.size() && parseNumber(cells[*index]))
                    note(separatorsOf(cells[*index]));
            }
        }
    }

    /// The value of a cell. `asDecimal` is its value if an ambiguous separator is the decimal one.
    Result<double> resolve(std::string_view cell, double asDecimal) const {
        const char separator = separatorsOf(cell).ambiguous;
        if (separator == 0) return asDecimal;
        const Use own = separator == '.' ? point_ : comma_, other = separator == '.' ? comma_ : point_;
        const bool customary = separator == '.' || delimiter_ == ';';
        if (!own.thousands && (own.decimal || (customary && !other.decimal))) return asDecimal;
        const double asThousands = std::round(1000 * asDecimal);
        if (own.thousands && !own.decimal) return asThousands;
        return badInput(
            "\"%1\" could be %2 or %3; write the table with one decimal mark and no thousands separators"_tr,
            unquoted(cell), asDecimal, static_cast<std::int64_t>(asThousands));
    }

private:
    struct Use {
        bool decimal = false, thousands = false;
    };

    void note(NumberSeparators separators) {
        if (separators.decimal != 0) (separators.decimal == '.' ? point_ : comma_).decimal = true;
        if (separators.thousands != 0) (separators.thousands == '.' ? point_ : comma_).thousands = true;
    }

    char delimiter_;
    Use point_, comma_;
};

/// What each column's numbers are multiplied by. A column that names no unit has the system's, or degrees.
class UnitConversion {
public:
    UnitConversion(const TableLayout& layout, double gravitation, BodyTable& table) : layout_(layout) {
        const auto firstUnit = [&](std::initializer_list<Column> columns) -> std::optional<TableUnit> {
            for (const Column column : columns) {
                if (layout.unitOf(column)) return layout.unitOf(column);
            }
            return std::nullopt;
        };
        const auto speed = firstUnit({Column::Vx}), mass = firstUnit({Column::Mass});
        const auto length =
            firstUnit({Column::X, Column::SemiMajorAxis, Column::Pericentre, Column::Vx, Column::Radius});
        system_ = SystemUnits::of(gravitation, length ? length->size : metresPerAu,
                                  mass ? mass->size : kilogramsPerSun);
        // Masses that name no unit are left to tell by their size.
        if (length && (mass || layout.fromJpl))
            table.gravitation = length->size < metresPerAu ? siGravitation : solarGravitation;
        table.namesUnits = length && speed;
        if (SystemUnits::named(gravitation) || !speed) return;
        // The table's own units stay, made consistent with each other.
        if (mass && std::abs(system_.seconds / speed->seconds - 1) > 0.01) {
            table.warnings.emplace_back(
                "G = %1 does not suit its units; use %2 for metres and seconds, or %3 for au and days"_tr,
                gravitation, siGravitation, solarGravitation);
        }
        system_.seconds = speed->seconds;
    }

    const SystemUnits& system() const { return system_; }

    double factorOf(Column column) const {
        const std::optional<TableUnit>& unit = layout_.unitOf(column);
        const Dimension dimension = dimensionOf(column);
        if (!unit) return dimension == Dimension::Angle ? radiansPerDegree : 1;
        if (dimension == Dimension::Angle) return unit->size;
        if (dimension == Dimension::Mass) return unit->size / system_.kilograms;
        return unit->size / system_.metres *
               (dimension == Dimension::Speed ? system_.seconds / unit->seconds : 1);
    }

private:
    const TableLayout& layout_;
    SystemUnits system_;
};

/// From a Julian date, a modified one, or a calendar date written as 19860205.9.
std::optional<double> julianDateOf(std::string_view cell) {
    constexpr double leastModified = 1e4, leastFull = 1e6, leastCalendar = 1e7, modifiedStart = 2400000.5,
                     unixStart = 2440587.5;
    const double number = parseNumber(cell).value_or(0);
    if (number < leastModified || number >= 10 * leastCalendar) return std::nullopt;
    if (number < leastCalendar) return number < leastFull ? number + modifiedStart : number;
    const auto digits = static_cast<unsigned>(number);
    const std::chrono::sys_days day = std::chrono::year(static_cast<int>(digits / 10000)) /
                                      std::chrono::month(digits / 100 % 100) / std::chrono::day(digits % 100);
    return unixStart + static_cast<double>(day.time_since_epoch().count()) + (number - digits);
}

/// The date at which every body is placed: the latest epoch, or else the latest passage of a pericentre.
std::optional<double> startDateOf(const TableLayout& layout, BodyTable& table) {
    if (!layout.hasElements()) return std::nullopt;
    for (const Column column : {Column::Epoch, Column::PericentreTime}) {
        std::optional<double> latest;
        const std::optional<std::size_t> index = layout.indexOf(column);
        for (RecordReader records(layout.rows, layout.delimiter); index && records.next();) {
            if (*index < records.cells().size())
                latest = std::max(latest, julianDateOf(records.cells()[*index]));
        }
        if (latest && column == Column::PericentreTime && !layout.has(Column::MeanAnomaly))
            table.warnings.emplace_back(
                "it has no column \"epoch\", so it starts at its latest \"tp\", %1"_tr, *latest);
        if (latest) return latest;
    }
    return std::nullopt;
}

/// Turns one record after another into bodies.
class RowReader {
public:
    RowReader(const TableLayout& layout, const TableContext& context, BodyTable& table)
        : layout_(layout),
          context_(context),
          table_(table),
          separators_(layout),
          units_(layout, context.gravitation, table),
          startDate_(startDateOf(layout, table)),
          heaviest_(context.primary) {}

    Status read(std::vector<std::string_view>& cells) {
        KT_TRY(fitToHeader(cells));
        cells_ = &cells;
        firstError_.reset();
        if (isUnitsRow() || isTotalRow()) return {};
        // An export lists every frame; the first is the start.
        if (!firstFrame_) firstFrame_ = cell(Column::Frame);
        if (cell(Column::Frame) != *firstFrame_) return {};
        if (table_.bodies.size() >= maxBodies)
            return badInput("a system has at most %1 bodies"_tr, maxBodies);

        const bool elements = layout_.hasElements();
        Body body{.mass = nonNegative(Column::Mass, !elements), .radius = nonNegative(Column::Radius, false)};
        if (layout_.fromJpl) weighAsJplDoes(body);
        if (elements) {
            KT_TRY(placeOnOrbit(body));
        } else {
            body.position = {number(Column::X), number(Column::Y), number(Column::Z)};
            body.velocity = {number(Column::Vx), number(Column::Vy), number(Column::Vz)};
        }
        if (firstError_) return *firstError_;
        if (!heaviest_ || body.mass > heaviest_->mass) heaviest_ = body;
        table_.names.push_back(name());
        if (layout_.has(Column::Primary)) byName_[table_.names.back()] = body;
        table_.bodies.push_back(body);
        massSoFar_ += body.mass;
        return {};
    }

    /// The name in the last row read, for error messages.
    std::string name() const { return cells_ ? textOf(Column::Name) : std::string(); }

private:
    Status fitToHeader(std::vector<std::string_view>& cells) {
        cells_ = nullptr;
        const std::size_t columns = layout_.headings.size();
        if (cells.size() <= columns) return {};
        // In a space-delimited table, surplus cells may be the words of a name.
        const auto name = layout_.indexOf(Column::Name);
        const std::size_t surplus = cells.size() - columns;
        if (layout_.delimiter != ' ' || !name || parseNumber(cells[*name])) {
            return badInput("it has %1 cells, but the table has %2 columns"_tr, cells.size(), columns);
        }
        const auto first = cells.begin() + static_cast<std::ptrdiff_t>(*name),
                   last = first + static_cast<std::ptrdiff_t>(surplus);
        *first = std::string_view(first->data(), last->data() + last->size());
        cells.erase(first + 1, last + 1);
        return {};
    }

    std::string_view cell(Column column) const {
        const auto index = layout_.indexOf(column);
        return index && *index < cells_->size() ? (*cells_)[*index] : std::string_view();
    }

    std::string textOf(Column column) const { return std::string(trimmed(textOfCell(cell(column)))); }
    bool isUnitsRow() const { return table_.bodies.empty() && looksLikeUnits(*cells_, cell(Column::Name)); }

    /// The diameter is in km, and GM in km³/s².
    void weighAsJplDoes(Body& body) {
        constexpr double kilometre = 1000;
        body.radius += nonNegative(Column::Diameter, false) / 2 * kilometre / units_.system().metres;
        body.mass += nonNegative(Column::Gm, false) * std::pow(kilometre, 3) / siGravitation /
                     units_.system().kilograms;
    }

    /// A spreadsheet's sum of the rows above, which would otherwise double the system's mass.
    bool isTotalRow() {
        constexpr std::array<std::string_view, 15> labels{"Total",    "TOTAL", "total", "Totals", "Totale",
                                                          "Sum",      "SUM",   "sum",   "Summe",  "Gesamt",
                                                          "Ergebnis", "合计",  "总计",  "汇总",   "合計"};
        constexpr double rounding = 0.01;
        const std::string_view label = unquoted(cell(Column::Name));
        if (std::ranges::find(labels, label) == labels.end()) return false;
        return !table_.bodies.empty() &&
               std::abs(number(Column::Mass, false) - massSoFar_) <= rounding * massSoFar_;
    }

    void noteError(Column column, const Error& error) {
        if (!firstError_)
            firstError_ = error.in(Message("column \"%1\""_tr, layout_.headings[*layout_.indexOf(column)]));
    }

    /// 0 if the table has no such column. The first error is kept in `firstError_`.
    double number(Column column, bool required = true) {
        constexpr std::size_t longestQuote = 60;
        constexpr double largest = 1e50;
        const std::string_view text = cell(column);
        if (unquoted(text).empty()) {
            if (required && layout_.has(column)) noteError(column, badInput("the cell is empty"_tr));
            return 0;
        }
        const auto value = parseNumber(text);
        if (!value)
            noteError(column, badInput("\"%1\" is not a number"_tr, unquoted(text).substr(0, longestQuote)));
        if (value && std::abs(*value) > largest)
            noteError(column, badInput("%1 is more than the most allowed, %2"_tr, std::abs(*value), largest));
        const Result<double> meant = separators_.resolve(text, value.value_or(0));
        if (!meant) noteError(column, meant.error());
        return meant ? *meant * units_.factorOf(column) : 0;
    }

    double nonNegative(Column column, bool required) {
        const double value = number(column, required);
        if (value < 0) noteError(column, badInput("%1 is negative"_tr, value));
        return value;
    }

    double angle(Column column) { return number(column, false); }
    bool filled(Column column) const { return !unquoted(cell(column)).empty(); }

    Result<Body> primary() const {
        if (filled(Column::Primary)) {
            const auto found = byName_.find(textOf(Column::Primary));
            if (found == byName_.end())
                return badInput("no earlier row is named \"%1\""_tr, cell(Column::Primary));
            return found->second;
        }
        if (heaviest_) return *heaviest_;
        return badInput(
            "it has nothing to go round: put the central body in an earlier row with a = 0, or in the system"_tr);
    }

    /// A row with no orbit stays at the origin.
    Status placeOnOrbit(Body& body) {
        const double e = nonNegative(Column::Eccentricity, false),
                     axis = number(Column::SemiMajorAxis, false);
        // Near a parabola, rounding in e spoils a(1 - e).
        const bool byPericentre = axis == 0 || (e > 0.9 && filled(Column::Pericentre));
        const double pericentre =
            byPericentre ? nonNegative(Column::Pericentre, false) : std::abs(axis * (1 - e));
        if (firstError_ || (axis == 0 && pericentre == 0)) return {};
        const bool byTrueAnomaly = filled(Column::TrueAnomaly);
        const bool hasAnomaly = byTrueAnomaly || filled(Column::MeanAnomaly) || filled(Column::MeanLongitude);
        const bool byTime = filled(Column::PericentreTime) && (!hasAnomaly || (e > 0.9 && !byTrueAnomaly));
        const std::optional<double> date =
            julianDateOf(cell(byTime ? Column::PericentreTime : Column::Epoch));
        if (byTime && !date) noteError(Column::PericentreTime, badInput("it is not a Julian date"_tr));
        if ((axis < 0 && e < 1) || (e == 1 && (!byPericentre || !(byTrueAnomaly || byTime)))) {
            return badInput(
                "no orbit has a = %1 and e = %2; a parabola needs q, and the true anomaly or tp"_tr, axis, e);
        }
        Elements elements{pericentre,
                          e,
                          angle(Column::Inclination),
                          angle(Column::AscendingNode),
                          angle(Column::ArgumentOfPericentre),
                          angle(Column::TrueAnomaly)};
        if (!filled(Column::ArgumentOfPericentre) && filled(Column::PericentreLongitude)) {
            elements.argument = angle(Column::PericentreLongitude) - elements.node;
        }
        if (1 + e * std::cos(elements.trueAnomaly) <= 0)
            return badInput("the orbit never reaches this true anomaly"_tr);
        const bool byLongitude = !filled(Column::MeanAnomaly) && filled(Column::MeanLongitude);
        const double meanAnomaly = byLongitude
                                       ? angle(Column::MeanLongitude) - elements.node - elements.argument
                                       : angle(Column::MeanAnomaly);

        KT_ASSIGN(const Body centre, primary());
        const double mu = context_.gravitation * (centre.mass + body.mass);
        OrbitState state =
            byTrueAnomaly || byTime ? stateOf(elements, mu) : stateAtMeanAnomaly(elements, meanAnomaly, mu);
        if (date && startDate_ && *date != *startDate_ && mu > 0)
            keplerDrift(state, mu, (*startDate_ - *date) * secondsPerDay / units_.system().seconds);
        body.position = centre.position + state.position;
        body.velocity = centre.velocity + state.velocity;
        if (!isFinite(body.position) || !isFinite(body.velocity))
            return badInput("these elements give no finite place"_tr);
        return {};
    }

    const TableLayout& layout_;
    const TableContext& context_;
    BodyTable& table_;
    SeparatorUsage separators_;
    UnitConversion units_;
    std::optional<double> startDate_;
    double massSoFar_ = 0;
    const std::vector<std::string_view>* cells_ = nullptr;
    std::optional<Error> firstError_;
    std::optional<std::string_view> firstFrame_;
    std::optional<Body> heaviest_;
    std::map<std::string, Body> byName_;
};

}  // namespace

Result<BodyTable> readBodyTable(std::string_view text, const TableContext& context) {
    if (text.find("$$SOE") != std::string_view::npos) return readHorizons(text, context.gravitation);
    if (std::optional<Result<BodyTable>> planets = readExoplanets(text, context)) return *std::move(planets);
    KT_ASSIGN(const TableLayout layout, findTableLayout(text));
    BodyTable table{.form = layout.hasElements() ? TableForm::Elements : TableForm::States,
                    .unusedColumns = layout.unused,
                    .warnings = layout.warnings};
    RowReader rows(layout, context, table);
    for (RecordReader records(layout.rows, layout.delimiter, layout.firstLine); records.next();) {
        auto& cells = records.cells();
        if (cells.empty()) continue;
        // "#1" may be a name, but only in a row that is as long as the header.
        const bool namedFirst = layout.indexOf(Column::Name) == 0 && layout.delimiter != ' ';
        if (cells[0].starts_with('#') && !(namedFirst && cells.size() == layout.headings.size() &&
                                           cells[0].find_first_of("0123456789") == 1))
            continue;
        if (const Status status = rows.read(cells); !status) {
            const std::string name = rows.name();
            return status.error().in(name.empty() ? Message("line %1"_tr, records.line())
                                                  : Message("line %1 (%2)"_tr, records.line(), name));
        }
        table.lines.resize(table.bodies.size(), records.line());
    }
    if (table.bodies.empty()) return badInput("the table has no rows"_tr);
    return table;
}

}  // namespace kinetake::orbits
