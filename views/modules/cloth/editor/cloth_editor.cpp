#include "views/modules/cloth/editor/cloth_editor.h"

#include "views/modules/cloth/editor/cloth_actions.h"
#include "views/modules/cloth/editor/crossing_tool.h"
#include "views/modules/cloth/editor/grab_tool.h"
#include "views/modules/cloth/editor/mesh_defect_tool.h"
#include "views/modules/cloth/editor/pattern/pattern_editor.h"
#include "views/modules/cloth/editor/proxy_actions.h"
#include "views/modules/cloth/editor/shape_actions.h"
#include "views/modules/cloth/editor/shape_tool.h"
#include "views/modules/cloth/editor/vertex_tool.h"
#include "views/tools/tool_modes.h"
#include "views/tools/viewport.h"
#include "views/widgets/workbench.h"

namespace kinetake {

void installClothEditor(Workbench& bench) {
    Viewport& view = bench.viewport();
    view.addTool<MeshDefectTool>(ToolPriority::Buttons);
    view.addTool<CrossingTool>(ToolPriority::Buttons);
    view.addTool<VertexTool>(ToolPriority::EditModes);
    view.addTool<ShapeTool>(ToolPriority::EditModes);
    view.addTool<GrabTool>(ToolPriority::Surfaces);
    addToolMode(bench, {tool_mode::boxVertices, QObject::tr("Vertex Box Tool"), "select-box", Qt::Key_5, 20,
                        QObject::tr("Selects a cloth's vertices, on both sides.")});
    addToolMode(bench, {tool_mode::brushVertices, QObject::tr("Vertex Brush Tool"), "brush", Qt::Key_6, 21,
                        QObject::tr("Selects a cloth's vertices, on the near side only.")});
    addToolMode(bench, {tool_mode::pin, QObject::tr("Pin Tool"), "pin", Qt::Key_7, 22,
                        QObject::tr("Pins and unpins vertices.")});
    addToolMode(bench, {tool_mode::stitch, QObject::tr("Stitch Tool"), "stitch", Qt::Key_8, 23,
                        QObject::tr("Holds two vertices at their starting distance.")});
    addToolMode(bench, {tool_mode::shape, QObject::tr("Shape Tool"), "shape", Qt::Key_9, 24,
                        QObject::tr("Moves and smooths a cloth's vertices with time stopped.")});
    addShapeActions(bench);
    addClothActions(bench);
    addProxyActions(bench);
    installPatternEditor(bench);
}

}  // namespace kinetake
