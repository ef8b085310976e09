#include "views/tools/tool.h"

namespace kinetake {

void addParticleTools(Tools& /*tools*/, Viewport& /*viewport*/) {}

}  // namespace kinetake
