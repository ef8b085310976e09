#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <vector>

#include "model/scene/object.h"

namespace kinetake {

using FrameIndex = std::int64_t;

struct SceneSettings {
    double duration = 10;
    double fps = 60;
    std::int64_t seed = 1;
    Animated<Vec3> gravity{{0, -9.81, 0}};
    Animated<double> airDensity{1.2};
    /// The viewport's camera; unset, it frames the whole scene.
    std::optional<Vec3> viewEye, viewTarget;

    /// The one formula for a frame's time: keys that must fall on a frame use it too.
    double timeOf(FrameIndex frame) const { return static_cast<double>(frame) / fps; }
    FrameIndex lastFrame() const { return std::llround(duration * fps); }
};

const ObjectType& sceneType();

/// A tree of objects. Its root holds the scene's own properties.
struct Scene {
    Object root{.type = &sceneType()};

    SceneSettings settings() const { return root.settings<SceneSettings>(); }

    /// Every object but the root, parents before their children.
    std::vector<const Object*> objects() const;
    std::vector<Object*> objects();
    std::vector<const Object*> objectsOfType(const ObjectType& type) const;

    /// Null if there is none. `sceneId` finds the root.
    const Object* find(ObjectId id) const;
    Object* find(ObjectId id);
    const Object* findByName(std::string_view name) const;
    const Object* parentOf(ObjectId id) const;
    /// As `findByName`, but an unknown name is refused with the nearest spelling.
    Result<const Object*> require(std::string_view name) const;

    friend bool operator==(const Scene&, const Scene&) = default;
};

/// Threads share scenes only through this: an edit makes a new one.
using ScenePtr = std::shared_ptr<const Scene>;

}  // namespace kinetake
