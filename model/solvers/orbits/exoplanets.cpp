// The Planetary Systems tables of the NASA Exoplanet Archive, as its pages download them.

#include <map>
#include <set>

#include "model/core/units.h"
#include "model/solvers/orbits/body_table.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/table_text.h"

namespace kinetake::orbits {
namespace {

/// A planet has a row for each paper about it. The default one's figures go first, and others fill its gaps.
struct ArchivePlanet {
    std::string name;
    std::size_t line = 0;
    std::map<std::string_view, double> figures;

    std::optional<double> figure(std::string_view column) const {
        const auto found = figures.find(column);
        return found == figures.end() ? std::nullopt : std::optional(found->second);
    }

    /// In SI units, from the first of these columns that has a value.
    std::optional<double> quantity(Dimension dimension,
                                   std::initializer_list<std::pair<const char*, const char*>> columns) const {
        for (const auto& [column, unit] : columns) {
            if (const auto value = figure(column); value > 0)
                return *value * parseUnit(unit, dimension).value_or(TableUnit()).size;
        }
        return std::nullopt;
    }
};

class ArchiveReader {
public:
    explicit ArchiveReader(const TableContext& context)
        : context_(context), units_(SystemUnits::of(context.gravitation)) {}

    Result<BodyTable> read(RecordReader& records) {
        std::vector<std::string_view> header = records.cells();
        std::ranges::transform(header, header.begin(), unquoted);
        while (records.next()) addRow(header, records.cells(), records.line());
        if (planets_.empty()) return badInput("the table has no rows"_tr);
        if (!otherHosts_.empty()) {
            table_.warnings.emplace_back(
                "only %1 is read, and not the %2 other stars; filter the archive's table by host name"_tr,
                host_, otherHosts_.size());
        }
        const Body star = placeStar();
        for (const ArchivePlanet& planet : planets_) {
            if (const Status placed = placePlanet(planet, star); !placed)
                return placed.error().in(Message("line %1 (%2)"_tr, planet.line, planet.name));
        }
        return std::move(table_);
    }

private:
    void addRow(std::span<const std::string_view> header, std::span<const std::string_view> cells,
                std::size_t line) {
        const auto cell = [&](std::string_view column) {
            const auto k = static_cast<std::size_t>(std::ranges::find(header, column) - header.begin());
            return k < std::min(cells.size(), header.size()) ? textOfCell(cells[k]) : std::string();
        };
        const std::string name = cell("pl_name");
        if (name.empty() || cells[0].starts_with('#')) return;
        // A planet is named after its star, with a letter.
        const std::string host =
            cell("hostname").empty() ? name.substr(0, name.rfind(' ')) : cell("hostname");
        if (planets_.empty()) host_ = host;
        constexpr std::size_t mostPlanets = 1000;
        if (host != host_) otherHosts_.insert(host);
        if (host != host_ || planets_.size() == mostPlanets) return;
        auto planet = std::ranges::find(planets_, name, &ArchivePlanet::name);
        if (planet == planets_.end()) planet = planets_.insert(planet, {name, line});
        const bool isDefault = cell("default_flag") == "1";
        for (std::size_t k = 0; k < std::min(cells.size(), header.size()); ++k) {
            const std::optional<double> value = parseNumber(cells[k]);
            if (value && (isDefault || !planet->figure(header[k]))) planet->figures[header[k]] = *value;
        }
    }

    /// Of the first planet that has one.
    std::optional<double> anyFigure(std::string_view column) const {
        for (const ArchivePlanet& planet : planets_) {
            if (const auto value = planet.figure(column)) return value;
        }
        return std::nullopt;
    }

    void add(const Body& body, const std::string& name, std::size_t line) {
        table_.bodies.push_back(body);
        table_.names.push_back(name);
        table_.lines.push_back(line);
    }

    Body placeStar() {
        if (context_.primary) {
            table_.warnings.emplace_back(
                "%1 is left out, and its planets go round the system's heaviest body"_tr, host_);
            return *context_.primary;
        }
        const ArchivePlanet sun{.figures = {{"mass", anyFigure("st_mass").value_or(0)},
                                            {"radius", anyFigure("st_rad").value_or(0)}}};
        std::optional<double> mass = sun.quantity(Dimension::Mass, {{"mass", "sun"}});
        for (const ArchivePlanet& planet : planets_) {
            const auto axis = planet.figure("pl_orbsmax"), days = planet.figure("pl_orbper");
            if (!mass && axis > 0 && days > 0)
                mass = std::pow(2 * std::numbers::pi / *days, 2) * std::pow(*axis, 3) / solarGravitation *
                       kilogramsPerSun;
        }
        if (!mass)
            table_.warnings.emplace_back("%1 has no mass in this file, and is given the Sun's"_tr, host_);
        add({.mass = mass.value_or(kilogramsPerSun) / units_.kilograms,
             .radius = sun.quantity(Dimension::Length, {{"radius", "rsun"}}).value_or(0) / units_.metres},
            host_, planets_.front().line);
        return table_.bodies.back();
    }

    Status placePlanet(const ArchivePlanet& planet, const Body& star) {
        const auto mass = planet.quantity(Dimension::Mass, {{"pl_bmasse", "earth"},
                                                            {"pl_bmassj", "jupiter"},
                                                            {"pl_masse", "earth"},
                                                            {"pl_massj", "jupiter"}});
        const auto radius = planet.quantity(Dimension::Length, {{"pl_rade", "rearth"}, {"pl_radj", "rjup"}});
        Body body{.mass = mass.value_or(0) / units_.kilograms, .radius = radius.value_or(0) / units_.metres};
        const double mu = context_.gravitation * (star.mass + body.mass),
                     perDay = secondsPerDay / units_.seconds;
        // The period is measured far better than the axis, and keeps resonances.
        double axis = planet.figure("pl_orbsmax").value_or(0) * metresPerAu / units_.metres;
        if (const auto days = planet.figure("pl_orbper");
            days > 0 && mu > 0 && (!context_.primary || axis == 0))
            axis = std::cbrt(mu * std::pow(*days * perDay / (2 * std::numbers::pi), 2));
        const double e = planet.figure("pl_orbeccen").value_or(0);
        if (!(axis > 0) || e < 0 || e >= 1) {
            table_.warnings.emplace_back("%1 has no orbit in this file, and is left out"_tr, planet.name);
            return {};
        }
        if (!mass)
            table_.warnings.emplace_back("%1 has no mass in this file, so it pulls nothing"_tr, planet.name);

        Elements elements{
            .pericentre = axis * (1 - e),
            .eccentricity = e,
            .inclination =
                planet.figure("pl_orbincl").value_or(anyFigure("pl_orbincl").value_or(0)) * radiansPerDegree,
            .argument = planet.figure("pl_orblper").value_or(0) * radiansPerDegree};
        const auto transit = planet.figure("pl_tranmid"),
                   date = transit ? transit : planet.figure("pl_orbtper");
        if (transit) elements.trueAnomaly = std::numbers::pi / 2 - elements.argument;
        OrbitState state = stateOf(elements, mu);
        if (date && !startDate_) startDate_ = date;
        if (date && mu > 0)
            keplerDrift(state, mu, std::fmod((*startDate_ - *date) * perDay, periodOf(state, mu)));
        body.position = star.position + state.position;
        body.velocity = star.velocity + state.velocity;
        if (!isFinite(body.position) || !isFinite(body.velocity))
            return badInput("these elements give no finite place"_tr);
        add(body, planet.name, planet.line);
        return {};
    }

    const TableContext& context_;
    SystemUnits units_;
    std::string host_;
    std::set<std::string> otherHosts_;
    std::vector<ArchivePlanet> planets_;
    std::optional<double> startDate_;
    BodyTable table_{.form = TableForm::Exoplanets, .heliocentric = false};
};

}  // namespace

std::optional<Result<BodyTable>> readExoplanets(std::string_view text, const TableContext& context) {
    std::size_t line = 1;
    for (; text.starts_with('#') || text.starts_with('\n'); ++line)
        text.remove_prefix(std::min(text.find('\n'), text.size() - 1) + 1);
    for (const char delimiter : {',', '\t', ';'}) {
        RecordReader records(text, delimiter, line);
        if (!records.next() || std::ranges::count(records.cells(), "pl_name", unquoted) == 0) continue;
        Result<BodyTable> table = ArchiveReader(context).read(records);
        if (table && table->bodies.empty()) return badInput("the table has no rows"_tr);
        return table;
    }
    return std::nullopt;
}

}  // namespace kinetake::orbits
