#pragma once

#include <numbers>

#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {

inline constexpr double pi = std::numbers::pi;

inline Value word(const char* text) {
    return std::string(text);
}

/// The bodies of a frame that holds one star system.
struct Stars {
    ObjectFrame part;

    const std::vector<std::uint32_t>& ids() const { return std::get<PointsGeometry>(part.geometry).ids; }
    std::size_t size() const { return ids().size(); }
    Vec3 position(std::size_t k) const { return part.attribute("position")->vector(k); }
    Vec3 velocity(std::size_t k) const { return part.attribute("velocity")->vector(k); }
    double mass(std::size_t k) const { return part.attribute("mass")->number(k); }
    double radius(std::size_t k) const { return part.attribute("radius")->number(k); }
    double diagnostic(const char* name) const { return part.diagnostic(name)->value; }

    template <class Term>
    auto sum(const Term& term) const {
        decltype(term(0)) total{};
        for (std::size_t k = 0; k < size(); ++k) total += term(k) * mass(k);
        return total;
    }
    double totalMass() const {
        return sum([](std::size_t) { return 1.0; });
    }
    Vec3 momentum() const {
        return sum([&](std::size_t k) { return velocity(k); });
    }
    Vec3 centre() const {
        return sum([&](std::size_t k) { return position(k); }) / totalMass();
    }
    double kineticEnergy() const {
        return sum([&](std::size_t k) { return squaredLength(velocity(k)) / 2; });
    }

    /// With G = 1, and independently of the solver's own figure.
    double energy() const {
        double total = kineticEnergy();
        for (std::size_t a = 0; a < size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                total -= mass(a) * mass(b) / length(position(a) - position(b));
        }
        return total;
    }

    double leastGap() const {
        double least = infinity;
        for (std::size_t a = 0; a < size(); ++a) {
            for (std::size_t b = 0; b < a; ++b)
                least = std::min(least, length(position(a) - position(b)) - radius(a) - radius(b));
        }
        return least;
    }
};

/// A scene of one system named "system", with bodies named b0, b1 and so on.
struct StarSystem {
    explicit StarSystem(const std::vector<Setting>& settings = {})
        : id(stage.add("orbits", "system", settings)) {}

    ObjectId add(double mass, Vec3 position, Vec3 velocity = {}, double radius = 0,
                 const std::vector<Setting>& more = {}) {
        const ObjectId body = stage.add(
            "body", "b" + std::to_string(count++),
            {{"mass", mass}, {"position", position}, {"velocity", velocity}, {"radius", radius}}, id);
        stage.set(body, more);
        return body;
    }

    void addFigureEight(double nudge = 0) {
        const Vec3 place{0.97000436, -0.24308753, 0}, speed{-0.93240737, -0.86473146, 0};
        add(1, {place.x * (1 + nudge), place.y, 0}, speed * -0.5);
        add(1, -place, speed * -0.5);
        add(1, {}, speed);
    }

    /// Every frame of one second of the timeline, in which this much model time passes.
    std::vector<Stars> evolve(double time, double frames = 1) {
        stage.set(id, {{"time_scale", time}});
        stage.set(sceneId, {{"fps", frames}});
        std::vector<Stars> states;
        for (const Frame& frame : stage.run(1)) states.push_back({*frame.find(id)});
        return states;
    }

    Stage stage;
    ObjectId id;
    int count = 0;
};

}  // namespace kinetake::test
