#include "views/tools/standard_tools.h"

#include "views/modules/cloth/editor/grab_tool.h"
#include "views/modules/cloth/editor/mesh_defect_tool.h"
#include "views/modules/cloth/editor/vertex_tool.h"
#include "views/tools/selection/handle_tool.h"
#include "views/tools/selection/marker_tool.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/transform/gizmo_tool.h"

namespace kinetake {

Tools makeTools(Viewport& viewport) {
    Tools tools;
    tools.push_back(std::make_unique<MeshDefectTool>(viewport));
    tools.push_back(std::make_unique<GizmoTool>(viewport));
    tools.push_back(std::make_unique<VertexTool>(viewport));
    tools.push_back(std::make_unique<HandleTool>(viewport));
    tools.push_back(std::make_unique<MarkerTool>(viewport));
    addParticleTools(tools, viewport);
    addOrbitTools(tools, viewport);
    addSmokeTools(tools, viewport);
    tools.push_back(std::make_unique<GrabTool>(viewport));
    tools.push_back(std::make_unique<SelectTool>(viewport));
    return tools;
}

}  // namespace kinetake
