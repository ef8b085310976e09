#include "views/render/layer.h"

namespace kinetake {

void addPointLayers(RenderLayers& /*layers*/) {}

void stagePoints(const Scene& /*scene*/, const Frame& /*frame*/, Staging& /*staging*/) {}

}  // namespace kinetake
