#include "views/modules/orbits/editor/orbits_editor.h"

#include "views/modules/orbits/editor/add_body_tool.h"
#include "views/modules/orbits/editor/body_import_action.h"
#include "views/modules/orbits/editor/body_tool.h"
#include "views/modules/orbits/editor/burn_tool.h"
#include "views/tools/tool_modes.h"
#include "views/tools/viewport.h"
#include "views/widgets/workbench.h"

namespace kinetake {

void installOrbitsEditor(Workbench& bench) {
    bench.viewport().addTool<AddBodyTool>(ToolPriority::Points);
    bench.viewport().addTool<BodyTool>(ToolPriority::Points);
    bench.viewport().addTool<BurnTool>(ToolPriority::Handles);
    addToolMode(bench, {tool_mode::addBody, QObject::tr("Add Body Tool"), "add-body", Qt::Key_B, 30,
                        QObject::tr("Click to add a star or a planet, and drag to set its velocity.")});
    addBodyImport(bench);
}

}  // namespace kinetake
