#include "views/render/layer.h"

namespace kinetake {

void addVolumeLayers(RenderLayers& /*layers*/) {}

void stageVolumes(const Scene& /*scene*/, const Frame& /*frame*/, Staging& /*staging*/) {}

}  // namespace kinetake
