#include "views/modules/smoke/editor/smoke_editor.h"

#include "views/modules/smoke/editor/stir_tool.h"
#include "views/widgets/workbench.h"

namespace kinetake {

void installSmokeEditor(Workbench& bench) {
    addStirTool(bench.viewport());
}

}  // namespace kinetake
