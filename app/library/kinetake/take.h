#pragma once

#include "simulation.h"

#include <map>

namespace kinetake::api {

/// Pixels from the top row down, in sRGB with straight alpha.
struct Picture {
    std::size_t width = 0, height = 0;
    std::vector<std::uint8_t> rgba;
};

/// Reads a recorded take, a frame at a time. Any thread may use it.
class Take {
public:
    explicit Take(const std::string& path);
    Take(Take&&) noexcept;
    Take& operator=(Take&&) noexcept;
    ~Take();

    std::int64_t frames() const;
    double fps() const;
    /// Its paths name the files inside the take, so it is for reading only.
    Scene scene() const;

    // As those of a Simulation that stands at this frame.
    std::vector<std::string> objects(std::int64_t frame) const;
    std::vector<std::string> attributes(const std::string& object, std::int64_t frame) const;
    Array attribute(const std::string& object, const std::string& name, std::int64_t frame) const;
    std::map<std::string, double> diagnostics(const std::string& object, std::int64_t frame) const;
    /// Of its points, in the order of their rows; empty where one has none.
    std::vector<std::string> names(const std::string& object, std::int64_t frame) const;
    /// One value for each frame; NaN while the object is absent.
    std::vector<double> diagnostic(const std::string& object, const std::string& name) const;

    // These run the program `kinetake` with these of its options, such as {"--size", "640x360"}. The first
    // two give its warnings.
    std::vector<std::string> exportTo(const std::string& path,
                                      const std::vector<std::string>& options = {}) const;
    std::vector<std::string> renderTo(const std::string& path,
                                      const std::vector<std::string>& options = {}) const;
    Picture render(std::int64_t frame, const std::vector<std::string>& options = {}) const;

private:
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace kinetake::api
