#include "views/render/layer.h"

namespace kinetake {

void addLineLayers(RenderLayers& /*layers*/) {}

void stageLines(const Scene& /*scene*/, const Frame& /*frame*/, Staging& /*staging*/) {}

}  // namespace kinetake
