#pragma once

#include "views/tools/tool.h"

namespace kinetake {

/// Every tool, in the order in which they are offered events.
Tools makeTools(Viewport& viewport);

}  // namespace kinetake
