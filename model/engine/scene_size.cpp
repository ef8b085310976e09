#include "model/engine/scene_size.h"

#include <cmath>

#include "model/catalog/catalog.h"

namespace kinetake {

Status checkSceneSize(const Scene& scene, Assets& assets, double availableBytes) {
    const auto firstTooMany = [&](bool exact) -> const Object* {
        const MemoryQuery query{assets, scene.settings().duration, exact};
        double needed = 0;
        for (const Object* object : scene.objects()) {
            if (const auto estimate = moduleOf(*object->type).estimateMemory)
                needed += estimate(*object, query);
            if (needed > availableBytes) return object;
        }
        return nullptr;
    };
    const Object* object = firstTooMany(false) ? firstTooMany(true) : nullptr;
    if (!object) return {};
    return badInput("with it, the scene would need more than the %1 GB of memory that can be used here"_tr,
                    std::floor(availableBytes / 1e8) / 10)
        .in(object->name);
}

}  // namespace kinetake
