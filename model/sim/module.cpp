#include "model/sim/module.h"

#include "model/scene/relevance.h"
#include "model/scene/traits.h"

namespace kinetake {

Preset Preset::plain(const ObjectType& type, Values values) {
    Preset preset{type.name, type.label, {.type = &type}};
    for (const auto& [property, value] : values) preset.object.setValue(property, value);
    return preset;
}

Preset Preset::named(const ObjectType& type, const char* name, Phrase label, Values values) {
    Preset preset = plain(type, values);
    preset.id += std::string(".") + name;
    preset.label = label;
    preset.object.name = name;
    return preset;
}

bool Preset::needsMesh() const {
    if (!object.type->has(Trait::MeshSource) || object.isSet("mesh")) return false;
    return !isBareSphere(object) && isRelevant(*object.type->find("mesh"), object);
}

double MemoryQuery::trianglesOf(const Object& object) const {
    const auto path = object.value<std::string>("mesh");
    if (path.empty()) return 0;
    const auto file = assets.mesh(path);
    if (!file) return 0;
    if (!exact) return static_cast<double>((*file)->mesh.triangles.size());
    const Result<Mesh> mesh = selectParts(**file, object.value<Names>("part"));
    return mesh ? static_cast<double>(mesh->triangles.size()) : 0;
}

}  // namespace kinetake
