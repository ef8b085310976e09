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

const ObjectType* findTypeWith(Trait trait) {
    for (const Module& family : modules()) {
        for (const ObjectType* type : family.types) {
            if (type->has(trait)) return type;
        }
    }
    return nullptr;
}

const Module& moduleOf(const ObjectType& type) {
    static const Module none;
    const auto found = std::ranges::find_if(modules(), [&](const Module& family) {
        return std::ranges::find(family.types, &type) != family.types.end();
    });
    return found == modules().end() ? none : *found;
}

const Quantity* findQuantity(const ObjectType& type, std::string_view name) {
    const std::vector<Quantity>& quantities = moduleOf(type).quantities;
    const auto found = std::ranges::find(quantities, name, &Quantity::name);
    return found == quantities.end() ? nullptr : &*found;
}

}  // namespace kinetake
