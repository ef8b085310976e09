#include "views/tools/tool_modes.h"

#include "views/tools/viewport.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {

void addToolMode(Workbench& bench, const ToolModeSpec& spec) {
    QAction* action = bench.viewport().toolModeAction(spec.mode, spec.text);
    action->setIcon(icon(spec.icon));
    action->setShortcut(spec.key);
    action->setStatusTip(spec.tip);
    bench.actions().adopt("tool." + toQt(std::string(spec.mode)), action,
                          {Menu::Object, spec.order, Bar::Tools, QObject::tr("Mouse Tool")});
}

}  // namespace kinetake
