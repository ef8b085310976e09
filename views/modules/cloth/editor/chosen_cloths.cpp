#include "views/modules/cloth/editor/chosen_cloths.h"

#include "model/solvers/cloth/garment_types.h"
#include "views/tools/viewport.h"
#include "views/widgets/workbench.h"

namespace kinetake {

std::vector<ObjectId> chosenCloths(const Document& document, Garments garments) {
    std::vector<ObjectId> all, selected;
    for (const Object* cloth : document.scene()->objects()) {
        if (garments == Garments::Included ? !isClothOrGarment(*cloth) : cloth->type != &clothType())
            continue;
        all.push_back(cloth->id);
        if (document.isSelected(cloth->id)) selected.push_back(cloth->id);
    }
    return selected.empty() ? all : selected;
}

void editCloths(Workbench& bench, const QString& label, FunctionRef<void(Object&)> change,
                Garments garments) {
    const std::vector<ObjectId> cloths = chosenCloths(bench.document(), garments);
    bench.viewport().report(bench.document().edit(label, [&](Scene& scene) {
        for (const ObjectId id : cloths) change(*scene.find(id));
    }));
}

}  // namespace kinetake
