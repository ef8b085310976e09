#pragma once

#include <string_view>

#include "views/widgets/workbench.h"

namespace kinetake {

/// Something that the left button does while it is chosen.
struct ToolModeSpec {
    std::string_view mode;  ///< What `Viewport::toolMode` then is. The action's id is "tool." and this.
    QString text;
    QString icon;
    Qt::Key key;
    int order;  ///< In the toolbar and the menu.
    QString tip;
};

void addToolMode(Workbench& bench, const ToolModeSpec& spec);

}  // namespace kinetake
