#include "views/render/core/render_module.h"

namespace kinetake {

PointLook pointLookOf(RenderModules modules, const Object& object, double time) {
    for (const RenderModule& family : modules) {
        if (const auto look = family.pointLook ? family.pointLook(object, time) : std::nullopt) return *look;
    }
    return {};
}

const ColorScale* colorScaleOf(RenderModules modules, const Object& object) {
    for (const RenderModule& family : modules) {
        if (const ColorScale* scale = family.colorScale ? family.colorScale(object) : nullptr) return scale;
    }
    return nullptr;
}

std::optional<FabricLook> fabricLookOf(RenderModules modules, const Object& object) {
    for (const RenderModule& module : modules) {
        if (const auto look = module.fabricLook ? module.fabricLook(object) : std::nullopt) return look;
    }
    return {};
}

}  // namespace kinetake
