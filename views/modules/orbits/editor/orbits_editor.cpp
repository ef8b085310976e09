#include "views/modules/orbits/editor/add_body_tool.h"
#include "views/modules/orbits/editor/body_tool.h"
#include "views/tools/controls/control_tool.h"

namespace kinetake {

void addOrbitTools(Tools& tools, Viewport& viewport) {
    tools.push_back(std::make_unique<AddBodyTool>(viewport));
    tools.push_back(std::make_unique<BodyTool>(viewport));
    tools.push_back(std::make_unique<ControlTool>(viewport));
}

}  // namespace kinetake
