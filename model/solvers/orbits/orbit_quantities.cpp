#include "model/solvers/orbits/orbit_quantities.h"

#include "model/solvers/orbits/prediction.h"
#include "model/solvers/orbits/table_units.h"

namespace kinetake::orbits {
namespace {

template <double (*Measure)(const OrbitState& relative, double mu)>
double ofOrbit(const Object& system, const ObjectFrame& part, std::size_t element, double time) {
    const Bodies bodies = bodiesOfFrame(system, part, time);
    const auto orbit = element < bodies.size()
                           ? orbitOf(bodies.at(element), bodies, system.value<double>("G", time))
                           : std::nullopt;
    const double value = orbit ? Measure(orbit->relative, orbit->mu) : infinity;
    return std::isfinite(value) ? value : std::numeric_limits<double>::quiet_NaN();
}

double distanceOf(const OrbitState& relative, double /*mu*/) {
    return length(relative.position);
}

double eccentricityOf(const OrbitState& relative, double mu) {
    return elementsOf(relative, mu).eccentricity;
}

double pericentreOf(const OrbitState& relative, double mu) {
    return elementsOf(relative, mu).pericentre;
}

template <double Elements::*Angle>
double degreesOf(const OrbitState& relative, double mu) {
    return elementsOf(relative, mu).*Angle / radiansPerDegree;
}

double specificEnergyOf(const OrbitState& relative, double mu) {
    return squaredLength(relative.velocity) / 2 - mu / length(relative.position);
}

}  // namespace

std::vector<DerivedQuantity> orbitalElements() {
    const ObjectType* system = &orbitsType();
    return {{"orbit_radius", system, ofOrbit<distanceOf>},
            {"semi_major_axis", system, ofOrbit<semiMajorAxisOf>},
            {"eccentricity", system, ofOrbit<eccentricityOf>},
            {"pericentre", system, ofOrbit<pericentreOf>},
            {"period", system, ofOrbit<periodOf>},
            {"inclination", system, ofOrbit<degreesOf<&Elements::inclination>>},
            {"ascending_node", system, ofOrbit<degreesOf<&Elements::node>>},
            {"pericentre_argument", system, ofOrbit<degreesOf<&Elements::argument>>},
            {"orbital_energy", system, ofOrbit<specificEnergyOf>}};
}

std::string unitInSystem(const Object& system, std::string_view unit) {
    const std::optional<SystemUnits> units = SystemUnits::named(system.value<double>("G"));
    if (!units) return std::string(unit);
    const std::map<char, const char*> symbols{{'L', units->metres == metresPerAu ? "au"
                                                    : units->metres > 1          ? "km"
                                                    : units->metres < 1          ? "cm"
                                                                                 : "m"},
                                              {'M', units->kilograms > 1   ? "M☉"
                                                    : units->kilograms < 1 ? "g"
                                                                           : "kg"},
                                              {'T', units->seconds == secondsPerYear  ? "yr"
                                                    : units->seconds == secondsPerDay ? "d"
                                                                                      : "s"}};
    std::string text;
    for (const char letter : unit)
        text += symbols.contains(letter) ? symbols.at(letter) : std::string(1, letter);
    return text;
}

}  // namespace kinetake::orbits
