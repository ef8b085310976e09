#include "model/catalog/catalog.h"

#include "model/core/spelling.h"

namespace kinetake {

Result<const ObjectType*> findType(std::string_view name) {
    Names names;
    for (const Module& family : modules()) {
        for (const ObjectType* type : family.types) {
            if (type->name == name) return type;
            names.push_back(type->name);
        }
    }
    return badInput("there is no type \"%1\"; the nearest is \"%2\""_tr, name, nearestSpelling(name, names));
}

const Quantity* findQuantity(const ObjectType& type, std::string_view name) {
    for (const Module& family : modules()) {
        if (std::ranges::find(family.types, &type) == family.types.end()) continue;
        const auto found = std::ranges::find(family.quantities, name, &Quantity::name);
        if (found != family.quantities.end()) return &*found;
    }
    return nullptr;
}

}  // namespace kinetake
