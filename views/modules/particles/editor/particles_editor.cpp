#include "views/modules/particles/editor/particles_editor.h"

#include "views/modules/particles/editor/bob_tool.h"
#include "views/modules/particles/editor/glyph_tool.h"
#include "views/modules/particles/editor/pointer_tool.h"
#include "views/tools/viewport.h"
#include "views/widgets/workbench.h"

namespace kinetake {

void installParticlesEditor(Workbench& bench) {
    bench.viewport().addTool<BobTool>(ToolPriority::Glyphs);
    addGlyphTool(bench.viewport());
    bench.viewport().addTool<PointerTool>(ToolPriority::Glyphs);
}

}  // namespace kinetake
