#include "views/catalog/render_modules.h"

#include "views/modules/cloth/render/cloth_render.h"
#include "views/modules/orbits/render/orbits_render.h"
#include "views/modules/particles/render/particles_render.h"
#include "views/modules/rigid/render/rigid_render.h"
#include "views/modules/smoke/render/smoke_render.h"

namespace kinetake {

RenderModules renderModules() {
    static const std::vector<RenderModule> all{
        clothRenderModule(), rigidRenderModule(),     orbitsRenderModule(),
        smokeRenderModule(), particlesRenderModule(),
    };
    return all;
}

}  // namespace kinetake
