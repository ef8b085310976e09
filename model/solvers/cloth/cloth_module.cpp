#include "model/solvers/cloth/cloth_module.h"

#include "model/solvers/cloth/cloth_types.h"

namespace kinetake {

Module clothModule() {
    return {"Cloth"_tr,
            {&clothType(), &grabType()},
            {{"strain", "Strain"_tr, ""},
             {"contact", "Contact pressure"_tr, "Pa"},
             {"energy", "Total energy"_tr, "J"},
             {"kinetic_energy", "Kinetic energy"_tr, "J"},
             {"peak_strain", "Peak strain"_tr, ""},
             {"contacts", "Contacts"_tr, ""}}};
}

}  // namespace kinetake
