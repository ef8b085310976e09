#pragma once

#include <map>

#include "model/scene/display_options.h"
#include "views/render/core/per_frame_cache.h"

namespace kinetake {

/// The paths that the points of a shot have taken. Of very many points or frames it takes an even sample.
class Trails {
public:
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

    std::map<ObjectId, PerFrameCache<Samples>> byObject_;
};

}  // namespace kinetake
