#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <memory>
#include <string>
#include <vector>
#include "scene.h"

// The installed library stays compatible, so its headers show none of the model's own types.

namespace kinetake::api {

/// Numbers in row-major order.
struct Array {
    std::vector<std::size_t> shape;
    std::vector<double> values;
};

/// Steps a scene, with the same results as `kinetake run`. One thread at a time may use it.
/// Every failure but a lack of memory is an Error.
class Simulation {
public:
    /// Stands at frame 0 of a scene file or of "example:ID". Each assignment is "NAME.PROPERTY=JSON".
    explicit Simulation(const std::string& scenePath, const std::vector<std::string>& assignments = {});
    explicit Simulation(const Scene& scene);
    Simulation(Simulation&&) noexcept;
    Simulation& operator=(Simulation&&) noexcept;
    ~Simulation();

    /// Goes on one frame, also past the scene's duration. After a failure it stays at the last good frame.
    void step();

    /// Changes a property from this frame on, as the window does while it runs: one that takes keys gets
    /// them. One that would change the past is refused.
    void set(const std::string& object, const std::string& property, const std::string& value);
    /// As in a Scene. Only a timed object can be added, and it starts now unless it says otherwise.
    std::string add(const std::string& type, const std::string& name = {},
                    const std::string& properties = "{}", const std::string& parent = {});
    /// With all the changes, so running it gives the same frames.
    Scene scene() const;

    std::int64_t frame() const;
    /// The frame at which the scene's duration ends.
    std::int64_t lastFrame() const;
    double time() const;

    /// The names of the objects that have values in this frame.
    std::vector<std::string> objects() const;

    // For an object that has not begun, such as an emitter in frame 0, these three give empty results.

    /// The names that `attribute` takes for this object.
    std::vector<std::string> attributes(const std::string& object) const;
    /// [element, component], or [x, y, z] and [x, y, z, component] for a grid. Positions are in the world.
    /// Bodies and particles come and go, so their "id" tells which is in each row. A mesh also has
    /// "triangles", and a rigid body "centre".
    Array attribute(const std::string& object, const std::string& name) const;
    /// Numbers about the whole object, such as its energy.
    std::map<std::string, double> diagnostics(const std::string& object) const;

    /// Problems that did not stop the simulation.
    std::vector<std::string> warnings() const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace kinetake::api
