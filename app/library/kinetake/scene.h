#pragma once

#include "error.h"

#include <cstdint>
#include <functional>
#include <memory>
#include <string>
#include <vector>

namespace kinetake::api {

/// Such as "1.1.0".
std::string version();

/// The JSON Schema of scene files, which describes every type and property.
std::string schema();

/// Told the frame that is reached, and the last. Returning false stops the run.
using Progress = std::function<bool(std::int64_t frame, std::int64_t lastFrame)>;

/// A scene to build, edit, save and run. Values are JSON, as in a scene file. The empty name stands for the
/// scene itself.
class Scene {
public:
    Scene();
    /// From a scene file, or "example:ID".
    explicit Scene(const std::string& path);
    Scene(const Scene& other);
    Scene& operator=(const Scene& other);
    ~Scene();

    /// Parents come before their children.
    std::vector<std::string> objects() const;
    std::string typeOf(const std::string& object) const;
    std::string parentOf(const std::string& object) const;

    /// `properties` is a JSON object. Without a parent, a type that needs one gets the first, or a new one.
    /// Gives the object's name.
    std::string add(const std::string& type, const std::string& name = {},
                    const std::string& properties = "{}", const std::string& parent = {});
    /// With its children, and whatever can't do without it.
    void remove(const std::string& object);
    void rename(const std::string& object, const std::string& name);

    /// "null" where it has no value of its own, as when a fabric gives it.
    std::string get(const std::string& object, const std::string& property) const;
    /// "null" restores the default. References are checked when the scene is saved or run.
    void set(const std::string& object, const std::string& property, const std::string& value);

    void save(const std::string& path) const;
    /// Records a take as `kinetake run --force` does, or with `resume` as `--resume` does. Gives the
    /// warnings.
    std::vector<std::string> run(const std::string& takePath, bool resume = false,
                                 const Progress& progress = {}) const;

private:
    friend struct Access;
    struct State;
    std::unique_ptr<State> state_;
};

}  // namespace kinetake::api
