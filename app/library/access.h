#pragma once

#include "app/library/kinetake/take.h"
#include "model/frame/frame.h"

namespace kinetake::api {

struct Scene::State {
    kinetake::Scene scene;
};

/// Between the public classes and the model's.
struct Access {
    static kinetake::Scene& modelOf(Scene& scene) { return scene.state_->scene; }
    static const kinetake::Scene& modelOf(const Scene& scene) { return scene.state_->scene; }
    static Scene sceneFrom(const kinetake::Scene& model);
};

[[noreturn]] void raise(const kinetake::Error& error);

inline void require(const Status& status) {
    if (!status) raise(status.error());
}

template <class T>
T valueOf(Result<T> result) {
    if (!result) raise(result.error());
    return *std::move(result);
}

/// The root for an empty name.
const Object& objectNamed(const kinetake::Scene& scene, const std::string& name);

/// What the library tells of one frame.
struct FrameView {
    std::vector<std::string> objects() const;
    std::vector<std::string> attributes(const std::string& object) const;
    Array attribute(const std::string& object, const std::string& name) const;
    std::map<std::string, double> diagnostics(const std::string& object) const;
    /// Null for a timed object that has nothing to show now, such as an emitter before its start.
    const ObjectFrame* part(const std::string& name) const;

    const kinetake::Scene& scene;
    const Frame& frame;
};

}  // namespace kinetake::api
