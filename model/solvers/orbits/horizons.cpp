#include <array>
#include <charconv>
#include <map>

#include "model/core/units.h"
#include "model/solvers/orbits/body_table.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/table_text.h"
#include "model/solvers/orbits/table_units.h"

// The text that JPL's Horizons system writes: a header, then one record for each date between two marks.

namespace kinetake::orbits {
namespace {

constexpr double kilometresPerAu = metresPerAu / 1000;
constexpr std::string_view startMark = "$$SOE", endMark = "$$EOE";
constexpr std::size_t nowhere = std::string_view::npos;

using Fields = std::map<std::string_view, std::string_view>;

std::string_view firstLineOf(std::string_view text) {
    return text.substr(0, text.find('\n'));
}

/// What follows the colon on the header's line with this label.
std::string_view headerEntry(std::string_view header, std::string_view label) {
    const std::size_t at = header.rfind(label);
    if (at == nowhere) return {};
    const std::string_view line = firstLineOf(header.substr(at));
    const std::string_view entry = line.substr(line.find(':') + 1);
    return trimmed(entry.substr(0, entry.find('{')));
}

std::optional<double> leadingNumber(std::string_view text) {
    text = trimmed(text);
    if (text.starts_with('~')) text = trimmed(text.substr(1));
    double number = 0;
    const bool read = std::from_chars(text.data(), text.data() + text.size(), number).ec == std::errc();
    return read && number >= 0 && number < 1e30 ? std::optional(number) : std::nullopt;
}

/// The first "10^24" in the text; 1 if there is none.
double powerOfTenIn(std::string_view text) {
    constexpr int largest = 40;
    const std::size_t at = text.find("10^");
    int exponent = 0;
    if (at != nowhere) std::from_chars(text.data() + at + 3, text.data() + text.size(), exponent);
    return std::pow(10.0, std::clamp(exponent, -largest, largest));
}

/// A physical constant, whose label is spelt differently for each kind of body, and must hold `unit`. A power
/// of ten may stand in the label, after the number, or both. 0 if it is not known.
double physicalConstant(std::string_view header, std::initializer_list<std::string_view> labels,
                        std::string_view unit = {}) {
    constexpr std::size_t longestLabel = 32;
    for (const std::string_view label : labels) {
        for (std::size_t at = header.find(label); at != nowhere; at = header.find(label, at + 1)) {
            const std::string_view line = firstLineOf(header.substr(at, 4 * longestLabel));
            const std::size_t equals = line.find('=');
            const std::string_view name = line.substr(0, equals);
            if (equals > longestLabel || name.find("sigma") != nowhere || name.find(unit) == nowhere)
                continue;
            // The next column's label starts with a letter.
            std::string_view value = line.substr(equals + 1);
            value = value.substr(0, value.find_first_not_of("0123456789.+-~()^xeE "));
            if (const auto number = leadingNumber(value))
                return *number * powerOfTenIn(name) * powerOfTenIn(value);
        }
    }
    return 0;
}

/// In km³/s², or 0 if it is not known.
double gmOf(std::string_view header) {
    if (const double gm = physicalConstant(header, {"GM=", "GM,", "GM ", "GM("}); gm > 0) return gm;
    constexpr double perKilogram = siGravitation * 1e-9;
    if (const double mass = physicalConstant(header, {"Mass"}, "kg"); mass > 0) return mass * perKilogram;
    if (const double mass = physicalConstant(header, {"Mass"}, "(g)"); mass > 0)
        return mass * perKilogram / 1000;
    // The planets with their moons, from Mercury's to Pluto's, in the ephemeris DE440 (Park et al., 2021).
    constexpr std::array systems{22031.868551,  324858.592, 403503.235502, 42828.375816, 126712764.1,
                                 37940584.8418, 5794556.4,  6836527.10058, 975.5};
    const std::string_view target = headerEntry(header, "Target body name");
    for (std::size_t k = 0; k < systems.size(); ++k) {
        if (target.ends_with("Barycenter (" + std::to_string(k + 1) + ')')) return systems[k];
    }
    return 0;
}

/// What all the ephemerides of one system must have in common.
struct EphemerisSetting {
    std::string_view centre, date;
    std::array<std::string_view, 2> axes;
    double julianDate = 0;

    EphemerisSetting(std::string_view header, std::string_view data)
        : centre(headerEntry(header, "Center body name")),
          axes{headerEntry(header, "Reference frame"), headerEntry(header, "Coordinate systm")},
          julianDate(leadingNumber(data).value_or(0)) {
        constexpr std::size_t dateLength = std::string_view("A.D. 2025-Jan-01 00:00:00").size();
        const std::string_view first = firstLineOf(data);
        const std::size_t era = std::min(first.find("A.D."), first.find("B.C."));
        date = first.substr(era == nowhere ? 0 : era, dateLength);
    }

    Status require(const EphemerisSetting& earlier) const {
        if (centre != earlier.centre)
            return badInput("this ephemeris has another centre than the one before it"_tr);
        if (axes != earlier.axes)
            return badInput("this ephemeris has another reference frame than the one before it"_tr);
        if (julianDate == earlier.julianDate && (julianDate > 0 || date == earlier.date)) return {};
        return badInput(
            "this ephemeris starts on %1, and the one before it on %2; ask Horizons for one date"_tr, date,
            earlier.date);
    }
};

/// Pairs such as "VX=-1.9E-05", up to where the next date's begin.
Fields labelledFields(std::string_view data) {
    Fields fields;
    for (std::size_t equals = data.find('='); equals != nowhere; equals = data.find('=')) {
        const std::string_view before = trimmed(data.substr(0, equals));
        const std::string_view label = before.substr(before.find_last_of(" \t\n") + 1);
        data = trimmed(data.substr(equals + 1));
        if (parseNumber(label) && !fields.empty()) break;
        fields.emplace(label, data.substr(0, data.find_first_of(" \t\n")));
    }
    return fields;
}

/// The first record's values under the names that the header ends with, with or without commas.
Fields listedFields(std::string_view header, std::string_view data) {
    const std::size_t at = header.rfind("JD");
    if (at == nowhere) return {};
    const std::string_view names = header.substr(at, header.find('*', at) - at);
    const char delimiter = firstLineOf(data).find(',') == nowhere ? ' ' : ',';
    RecordReader labels(names, delimiter), values(data, delimiter);
    Fields fields;
    while (labels.next() && values.next()) {
        const std::size_t count = std::min(labels.cells().size(), values.cells().size());
        for (std::size_t k = 0; k < count; ++k) fields.emplace(labels.cells()[k], values.cells()[k]);
    }
    return fields;
}

template <std::size_t count>
Result<std::array<double, count>> numbersOf(const Fields& fields,
                                            const std::array<std::string_view, count>& labels) {
    std::array<double, count> numbers{};
    for (std::size_t k = 0; k < count; ++k) {
        const auto found = fields.find(labels[k]);
        if (found == fields.end()) {
            return badInput("the ephemeris has no %1; ask Horizons for state vectors or for elements"_tr,
                            labels[k]);
        }
        const auto number = parseNumber(found->second);
        if (!number) return badInput("\"%1\" is not a number"_tr, found->second.substr(0, 60)).in(labels[k]);
        numbers[k] = *number;
    }
    return numbers;
}

/// In the file's own units.
Result<OrbitState> stateOfFields(const Fields& fields, std::string_view header) {
    if (!fields.contains("EC")) {
        KT_ASSIGN(const auto n, numbersOf<6>(fields, {"X", "Y", "Z", "VX", "VY", "VZ"}));
        return OrbitState{{n[0], n[1], n[2]}, {n[3], n[4], n[5]}};
    }
    KT_ASSIGN(const auto n, numbersOf<8>(fields, {"QR", "EC", "IN", "OM", "W", "TA", "N", "A"}));
    const double degree = radiansPerDegree, meanMotion = n[6] * degree;
    const double mu = n[1] == 1 ? leadingNumber(headerEntry(header, "Keplerian GM")).value_or(0)
                                : meanMotion * meanMotion * std::pow(std::abs(n[7]), 3);
    return stateOf({n[0], n[1], n[2] * degree, n[3] * degree, n[4] * degree, n[5] * degree}, mu);
}

Result<Body> readEphemeris(std::string_view header, std::string_view data, double gravitation) {
    Fields fields = labelledFields(data);
    if (!fields.contains("X") && !fields.contains("EC")) fields = listedFields(header, data);
    KT_ASSIGN(const OrbitState state, stateOfFields(fields, header));
    const std::string_view units = headerEntry(header, "Output units");
    const double au = units.starts_with("KM") ? 1 / kilometresPerAu : 1;
    const double perDay = units.starts_with("KM-S") ? secondsPerDay : 1;
    if (!(length(state.position) + length(state.velocity) < 1e50))
        return badInput("these elements give no finite place"_tr);

    // The mass that gives the body its true pull under the system's G.
    const double gm = gmOf(header) * secondsPerDay * secondsPerDay / std::pow(kilometresPerAu, 3);
    const double radius = physicalConstant(header, {"RAD=", "ean radius", "ean Radius", "Radius"});
    return Body{.mass = gm / (gravitation > 0 ? gravitation : solarGravitation),
                .radius = radius / kilometresPerAu,
                .position = state.position * au,
                .velocity = state.velocity * (au * perDay)};
}

/// "Moon (301)" is the Moon.
std::string targetName(std::string_view header) {
    const std::string_view entry = headerEntry(header, "Target body name");
    const std::string_view name = trimmed(entry.substr(0, entry.find('(')));
    return std::string(name.empty() ? entry : name);
}

}  // namespace

Result<BodyTable> readHorizons(std::string_view text, double gravitation) {
    BodyTable table{.form = TableForm::Horizons};
    std::size_t line = 1;
    std::optional<EphemerisSetting> earlier;
    for (std::size_t start = text.find(startMark); start != nowhere; start = text.find(startMark)) {
        const std::string_view header = text.substr(0, start);
        line += static_cast<std::size_t>(std::ranges::count(header, '\n'));
        const Message place("line %1"_tr, line + 1);
        const std::size_t end = text.find(endMark, start + startMark.size());
        if (end == nowhere) return badInput("the ephemeris is cut off before its $$EOE"_tr).in(place);
        const std::string_view data = text.substr(start + startMark.size(), end - start - startMark.size());
        const Result<Body> body = readEphemeris(header, trimmed(data), gravitation);
        if (!body) return body.error().in(place);
        const EphemerisSetting setting(header, trimmed(data));
        if (const Status same = earlier ? setting.require(*earlier) : Status(); !same)
            return same.error().in(place);
        earlier = setting;
        table.heliocentric = setting.centre.starts_with("Sun") || setting.centre.starts_with("Solar System");
        if (body->mass == 0)
            table.warnings.emplace_back("%1 has no mass in this file, so it pulls nothing"_tr,
                                        targetName(header));
        table.bodies.push_back(*body);
        table.names.push_back(targetName(header));
        table.lines.push_back(line + 1);
        line += static_cast<std::size_t>(std::ranges::count(data, '\n'));
        text.remove_prefix(end + endMark.size());
    }
    return table;
}

}  // namespace kinetake::orbits
