#pragma once

#include <map>

#include "model/scene/display_options.h"
#include "views/render/core/per_frame_cache.h"

namespace kinetake {

/// The paths that the points of a shot have taken. Of very many points or frames it takes an even sample.
class Trails {
public:
    /// With a colour, every trail has that in place of its object's.
    explicit Trails(std::optional<Vec3> color = {}) : color_(color) {}

    /// Returns whether they are complete.
    bool draw(const Shot& shot, DebugDraw& debugDraw);

    struct Sample {
        std::uint32_t id = 0;
        Vec3f position;
        float opacity = 1;
    };
    using Samples = std::vector<Sample>;

private:
    bool drawObject(const Shot& shot, const Object& object, const ObjectFrame& part, DebugDraw& debugDraw);

    std::optional<Vec3> color_;
    std::map<ObjectId, PerFrameCache<Samples>> byObject_;
};

/// Of the trails that a shot shows, from a sample of its earlier frames.
Aabb boundsOfTrails(const Shot& shot);

}  // namespace kinetake
