#include "model/solvers/orbits/body_import.h"

#include <array>

#include "model/core/file_names.h"
#include "model/scene/edits.h"
#include "model/solvers/orbits/orbits_types.h"

namespace kinetake {
namespace {

constexpr double sunRadiusInAu = 0.00465;

double medianOrZero(std::vector<double> values) {
    if (values.empty()) return 0;
    const auto middle = values.begin() + static_cast<std::ptrdiff_t>(values.size() / 2);
    std::ranges::nth_element(values, middle);
    return *middle;
}

/// To two digits, as a person would type it.
double roughly(double value) {
    const double exponent = std::floor(std::log10(value)) - 1, power = std::pow(10, std::abs(exponent));
    return exponent < 0 ? std::round(value * power) / power : std::round(value / power) * power;
}

/// A typical body should go round in a few seconds, and a crowd should run at all.
void suitSystemTo(Object& system, const std::vector<orbits::Body>& bodies,
                  const std::optional<orbits::Body>& sun) {
    constexpr std::size_t crowd = 200;
    double mass = sun ? sun->mass : 0;
    Vec3 moment;
    for (const orbits::Body& body : bodies) mass += body.mass, moment += body.position * body.mass;
    const Vec3 centre = mass > 0 ? moment / mass : Vec3{};
    std::vector<double> distances;
    for (const orbits::Body& body : bodies) {
        if (body.position != centre) distances.push_back(length(body.position - centre));
    }
    const double size = medianOrZero(std::move(distances));
    const double turn = std::sqrt(size * size * size / (system.value<double>("G") * mass));
    const double timeScale = turn > 1e-6 && turn < 1e29 ? roughly(turn) : 1;
    system.setValue("time_scale", timeScale);
    system.setValue("labels", bodies.size() <= 30);
    if (bodies.size() <= crowd) return;
    system.setValue("integrator", std::string("leapfrog"));
    system.setValue("step", timeScale / 60);
    system.setValue("trail", std::string("none"));
    if (size > 0 && !sun) system.setValue("softening", roughly(size / 50));
}

Object objectOfBody(const orbits::Body& body, std::string name, bool shines, std::size_t number) {
    constexpr std::array<Vec3, 6> colors{{{1, 0.82, 0.55},
                                          {0.44, 0.66, 1},
                                          {1, 0.45, 0.36},
                                          {0.44, 0.89, 0.8},
                                          {0.76, 0.56, 1},
                                          {0.87, 0.9, 1}}};
    Object object{.name = std::move(name), .type = &bodyType()};
    object.setValue("mass", body.mass);
    object.setValue("radius", body.radius);
    object.setValue("position", body.position);
    object.setValue("velocity", body.velocity);
    object.setValue("color", colors[number % colors.size()]);
    object.setValue("emissive", shines);
    return object;
}

std::optional<orbits::Body> heaviestChildOf(const Object& system) {
    std::optional<orbits::Body> heaviest;
    for (const Object& child : system.children) {
        if (child.type != &bodyType() || (heaviest && child.value<double>("mass") <= heaviest->mass))
            continue;
        heaviest = {.mass = child.value<double>("mass"),
                    .position = child.value<Vec3>("position"),
                    .velocity = child.value<Vec3>("velocity")};
    }
    return heaviest;
}

}  // namespace

Result<BodyImport> guessBodyImport(const std::string& path, std::string_view text) {
    const orbits::Body sun{.mass = 1};
    const auto table = orbits::readBodyTable(text, {1, sun});
    if (!table) return table.error().in(path);
    constexpr std::size_t fewRows = 50;
    constexpr double weighedInKilograms = 1e15;
    BodyImport import{.path = path, .asObjects = table->bodies.size() <= fewRows};
    const orbits::Body& heaviest = *std::ranges::max_element(table->bodies, {}, &orbits::Body::mass);
    const bool states = table->form == orbits::TableForm::States;
    import.gravitation =
        table->gravitation.value_or(heaviest.mass > weighedInKilograms ? orbits::siGravitation
                                    : states && !table->namesUnits     ? 1
                                                                       : orbits::solarGravitation);
    if (!states && import.gravitation == orbits::solarGravitation) {
        import.addSun =
            std::ranges::none_of(table->bodies,
                                 [](const orbits::Body& body) { return body.position == Vec3{}; }) &&
            table->heliocentric;
    }
    return import;
}

Result<ImportedBodies> importBodies(Scene& scene, const BodyImport& import, std::string_view text) {
    const bool fresh = import.system == sceneId;
    const ObjectId id =
        fresh ? addObject(scene, {.name = stemOf(import.path), .type = &orbitsType()}).id : import.system;
    if (fresh) scene.find(id)->setValue("G", import.gravitation);
    if (import.addSun)
        addObject(scene, objectOfBody({.mass = 1, .radius = sunRadiusInAu}, "Sun", true, 0), id);
    const auto primary = heaviestChildOf(*scene.find(id));
    const auto gravitation = scene.find(id)->value<double>("G");
    Result<orbits::BodyTable> table = orbits::readBodyTable(text, {gravitation, primary});
    if (!table) return table.error().in(import.path);

    if (table->form == orbits::TableForm::Horizons && import.asObjects && gravitation > 0) {
        // With lengths in au and masses in suns, G says how many days the system's unit of time is.
        const double ratio = gravitation / orbits::solarGravitation;
        for (orbits::Body& body : table->bodies) body.mass *= ratio, body.velocity *= std::sqrt(ratio);
    }
    if (fresh) suitSystemTo(*scene.find(id), table->bodies, primary);
    if (!import.asObjects) {
        if (scene.find(id)->isSet("table"))
            return badInput("%1 has a table already"_tr, scene.find(id)->name);
        scene.find(id)->setValue("table", import.path);
    } else if (table->bodies.size() > mostRowsAsObjects) {
        return badInput("no more than %1 rows can become objects"_tr, mostRowsAsObjects).in(import.path);
    } else {
        // The lightest stars have 8% of the Sun's mass.
        const double heaviest = std::max(primary ? primary->mass : 0,
                                         std::ranges::max(table->bodies, {}, &orbits::Body::mass).mass);
        for (std::size_t k = 0; k < table->bodies.size(); ++k) {
            const orbits::Body& body = table->bodies[k];
            addObject(scene,
                      objectOfBody(body, table->names[k], body.mass > 0.08 * heaviest,
                                   scene.find(id)->children.size()),
                      id);
        }
    }
    return ImportedBodies{id, *std::move(table)};
}

}  // namespace kinetake
