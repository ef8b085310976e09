#include "model/sim/world_module.h"

#include "model/sim/camera_type.h"
#include "model/sim/control.h"

namespace kinetake {

Module worldModule() {
    return {"World"_tr, {&colliderType(), &windType(), &repellerType(), &controlType(), &cameraType()}};
}

}  // namespace kinetake
