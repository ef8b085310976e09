#include "views/modules/rigid/editor/rigid_editor.h"

#include "views/modules/rigid/editor/connect_tool.h"
#include "views/tools/tool_modes.h"
#include "views/tools/viewport.h"

namespace kinetake {

void installRigidEditor(Workbench& bench) {
    bench.viewport().addTool<ConnectTool>(ToolPriority::EditModes);
    addToolMode(bench,
                {tool_mode::connect, QObject::tr("Connect Tool"), "type-joint", Qt::Key_J, 31,
                 QObject::tr("Click a rigid body and then what holds it, to add a joint or a spring.")});
}

}  // namespace kinetake
