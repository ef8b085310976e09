#include <array>
#include <charconv>
#include <map>

#include "model/core/units.h"
#include "model/solvers/orbits/body_table.h"
#include "model/solvers/orbits/kepler.h"
#include "model/solvers/orbits/table_text.h"

// The text that JPL's Horizons system writes: a header, then one record for each date between two marks.

namespace kinetake::orbits {
namespace {

constexpr double kilometresPerAu = 149'597'870.7, secondsPerDay = 86'400;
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

/// A physical constant, whose label is spelt differently for each kind of body. 0 if it is not known.
double physicalConstant(std::string_view header, std::initializer_list<std::string_view> labels) {
    constexpr std::size_t longestLabel = 32;
    for (const std::string_view label : labels) {
        for (std::size_t at = header.find(label); at != nowhere; at = header.find(label, at + 1)) {
            const std::string_view line = firstLineOf(header.substr(at, 4 * longestLabel));
            const std::size_t equals = line.find('=');
            if (equals > longestLabel || line.substr(0, equals).find("sigma") != nowhere) continue;
            if (const auto number = leadingNumber(line.substr(equals + 1))) return *number;
        }
    }
    return 0;
}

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
    const double gm = physicalConstant(header, {"GM=", "GM,", "GM ", "GM("}) * secondsPerDay * secondsPerDay /
                      std::pow(kilometresPerAu, 3);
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
    std::string_view centre;
    for (std::size_t start = text.find(startMark); start != nowhere; start = text.find(startMark)) {
        const std::string_view header = text.substr(0, start);
        line += static_cast<std::size_t>(std::ranges::count(header, '\n'));
        const Message place("line %1"_tr, line + 1);
        const std::size_t end = text.find(endMark, start + startMark.size());
        if (end == nowhere) return badInput("the ephemeris is cut off before its $$EOE"_tr).in(place);
        const std::string_view data = text.substr(start + startMark.size(), end - start - startMark.size());
        const Result<Body> body = readEphemeris(header, trimmed(data), gravitation);
        if (!body) return body.error().in(place);
        if (!table.bodies.empty() && centre != headerEntry(header, "Center body name")) {
            return badInput("this ephemeris has another centre than the one before it"_tr).in(place);
        }
        centre = headerEntry(header, "Center body name");
        table.heliocentric = centre.starts_with("Sun") || centre.starts_with("Solar System");
        table.bodies.push_back(*body);
        table.names.push_back(targetName(header));
        table.lines.push_back(line + 1);
        line += static_cast<std::size_t>(std::ranges::count(data, '\n'));
        text.remove_prefix(end + endMark.size());
    }
    return table;
}

}  // namespace kinetake::orbits
