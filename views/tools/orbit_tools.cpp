#include "views/tools/tool.h"

namespace kinetake {

void addOrbitTools(Tools& /*tools*/, Viewport& /*viewport*/) {}

}  // namespace kinetake
