#pragma once

#include "views/tools/tool.h"

namespace kinetake {

/// The smoke's part of the viewport's right-click menu; nothing in a scene without smoke.
void addSmokeEntries(QMenu& menu, Viewport& viewport, const Pointer& pointer);

}  // namespace kinetake
