#include "model/sim/solver.h"

namespace kinetake {

Module worldModule() {
    return {"World"_tr, {&colliderType(), &windType(), &repellerType()}};
}

}  // namespace kinetake
