#include "model/solvers/orbits/table_units.h"

#include <array>
#include <charconv>
#include <cmath>
#include <span>
#include <string>

#include "model/core/file_names.h"
#include "model/core/units.h"

namespace kinetake::orbits {
namespace {

struct Spellings {
    std::string_view words;  ///< Between spaces, as `lettersOf` leaves them.
    double size;
};

// The planets' and the Sun's figures are the IAU's nominal ones of 2015.
constexpr double metresPerParsec = metresPerAu * 648'000 / std::numbers::pi;
constexpr std::array<Spellings, 10> lengthUnits{{
    {" m metre metres meter meters ", 1},
    {" cm ", 0.01},
    {" km kilometre kilometres kilometer kilometers ", 1000},
    {" au ", metresPerAu},
    {" ly lyr ", 299'792'458 * secondsPerYear},
    {" pc parsec parsecs ", metresPerParsec},
    {" kpc ", 1000 * metresPerParsec},
    {" rsun rsol solrad solarradius solarradii ", 6.957e8},
    {" rearth earthradius earthradii ", 6.3781e6},
    {" rjup rjupiter jupiterradius jupiterradii ", 7.1492e7},
}};
constexpr std::array<Spellings, 5> massUnits{{
    {" kg kilogram kilograms ", 1},
    {" g gram grams ", 0.001},
    {" sun suns sol solar msun msol solmass solarmass solarmasses m☉ m⊙ ", kilogramsPerSun},
    {" earth earths mearth earthmass earthmasses m⊕ ", 3.986004e14 / siGravitation},
    {" jup jupiter mj mjup mjupiter jupitermass jupitermasses ", 1.2668653e17 / siGravitation},
}};
constexpr std::array<Spellings, 5> timeUnits{{
    {" s sec second ", 1},
    {" h hr hour ", 3600},
    {" d day ", secondsPerDay},
    {" y yr year ", secondsPerYear},
    {" myr ", 1e6 * secondsPerYear},
}};
constexpr std::array<Spellings, 2> angleUnits{{
    {" rad radian radians ", 1},
    {" deg degree degrees ° ", radiansPerDegree},
}};

std::optional<double> sizeOfUnit(std::span<const Spellings> units, std::string_view word) {
    for (const Spellings& unit : units) {
        if (unit.words.find(' ' + std::string(word) + ' ') != std::string_view::npos) return unit.size;
    }
    return std::nullopt;
}

/// "km s^-1" and "km per s" are "kms".
std::string lettersOf(std::string_view text) {
    std::string letters = lowerCase(text);
    for (const std::string_view filler : {"-1", "⁻¹", "·", " per ", "_per_"}) {
        if (const std::size_t at = letters.find(filler); at != std::string::npos)
            letters.erase(at, filler.size());
    }
    std::erase_if(letters,
                  [](unsigned char c) { return c < 0x80 && (c < 'a' || c > 'z') && (c < '0' || c > '9'); });
    return letters;
}

/// Takes "10^24" or "1e24" off the front.
double takePowerOfTen(std::string_view& text) {
    for (const std::string_view lead : {"10^", "x10^", "×10^", "10**", "1e", "1E"}) {
        int exponent = 0;
        if (!text.starts_with(lead)) continue;
        const auto [end, problem] =
            std::from_chars(text.data() + lead.size(), text.data() + text.size(), exponent);
        if (problem != std::errc() || std::abs(exponent) > 50) break;
        text.remove_prefix(end - text.data());
        return std::pow(10.0, exponent);
    }
    return 1;
}

}  // namespace

std::optional<TableUnit> parseUnit(std::string_view text, Dimension dimension) {
    constexpr std::size_t longest = 64;
    if (text.size() > longest || dimension == Dimension::None) return std::nullopt;
    const double power = takePowerOfTen(text);
    const std::string word = lettersOf(text);
    if (dimension != Dimension::Speed) {
        const auto size = dimension == Dimension::Length ? sizeOfUnit(lengthUnits, word)
                          : dimension == Dimension::Mass ? sizeOfUnit(massUnits, word)
                                                         : sizeOfUnit(angleUnits, word);
        return size ? std::optional(TableUnit{power * *size}) : std::nullopt;
    }
    for (std::size_t split = 1; split < word.size(); ++split) {
        const auto metres = sizeOfUnit(lengthUnits, word.substr(0, split));
        const auto seconds = sizeOfUnit(timeUnits, word.substr(split));
        if (metres && seconds) return TableUnit{power * *metres, *seconds};
    }
    return std::nullopt;
}

std::optional<SystemUnits> SystemUnits::named(double gravitation) {
    // People round G to three digits.
    constexpr double tolerance = 0.002;
    for (const SystemUnits units :
         {SystemUnits(), SystemUnits{.seconds = secondsPerYear}, SystemUnits{1, 1, 1},
          SystemUnits{1000, 1, 1}, SystemUnits{0.01, 0.001, 1}}) {
        const double own =
            siGravitation * units.kilograms * units.seconds * units.seconds / std::pow(units.metres, 3);
        if (std::abs(gravitation / own - 1) < tolerance) return units;
    }
    return std::nullopt;
}

SystemUnits SystemUnits::of(double gravitation, double metres, double kilograms) {
    if (const std::optional<SystemUnits> known = named(gravitation)) return *known;
    if (!(gravitation > 0)) return {metres, kilograms};
    return {metres, kilograms, std::sqrt(gravitation * std::pow(metres, 3) / (siGravitation * kilograms))};
}

}  // namespace kinetake::orbits
