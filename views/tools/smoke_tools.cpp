#include "views/tools/tool.h"

namespace kinetake {

void addSmokeTools(Tools& /*tools*/, Viewport& /*viewport*/) {}

}  // namespace kinetake
