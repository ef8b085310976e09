#include "model/catalog/presets.h"

#include "model/catalog/catalog.h"
#include "model/catalog/insertion.h"
#include "model/core/file_names.h"
#include "model/geometry/aabb.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

std::string meshPathOf(const Object& object) {
    return object.type->has(Trait::MeshSource) ? object.value<std::string>("mesh") : "";
}

Status fillRequiredReferences(const Scene& scene, Object& object, ObjectId near) {
    for (const Descriptor& descriptor : object.type->properties) {
        if (descriptor.kind != Kind::Reference || !descriptor.required) continue;
        const Object* chosen = nullptr;
        for (const Object* candidate : scene.objects()) {
            const bool fits = candidate->type->mayBeNamedBy(descriptor);
            if (fits && (!chosen || candidate->id == near)) chosen = candidate;
        }
        if (!chosen)
            return badInput("it needs another object for \"%1\", so add that first"_tr, descriptor.label);
        object.setValue(descriptor.name, chosen->name);
    }
    return {};
}

/// Two bodies in one place would be refused, and two of anything would look like one.
void stepAsideFromSiblings(const Object& parent, Object& object) {
    const double stride =
        parent.type->has(Trait::Container) ? 0.25 * largestComponent(parent.value<Vec3>("size")) : 1;
    auto position = object.value<Vec3>("position");
    const auto isThere = [&](const Object& sibling) {
        const bool alike = sibling.type == object.type ||
                           (sibling.type->has(Trait::Element) && object.type->has(Trait::Element));
        return sibling.id != object.id && alike && sibling.value<Vec3>("position") == position &&
               meshPathOf(sibling) == meshPathOf(object);
    };
    while (std::ranges::any_of(parent.children, isThere)) position.x += stride;
    object.setValue("position", position);
}

Status fitMeshInto(const Object& box, Object& object, Assets& assets) {
    constexpr double fractionOfBox = 0.8;
    KT_ASSIGN(const Mesh mesh, loadMesh(assets, {.mesh = object.value<std::string>("mesh")}));
    const Aabb bounds = Aabb::of(mesh.vertices);
    double scale = infinity;
    for (std::size_t axis = 0; axis < 3; ++axis)
        scale = std::min(scale, fractionOfBox * box.value<Vec3>("size")[axis] / bounds.size()[axis]);
    object.setValue("scale", Vec3{scale, scale, scale});
    object.setValue("position", box.value<Vec3>("position") - bounds.centre() * scale);
    return {};
}

}  // namespace

std::vector<Preset> presets() {
    std::vector<Preset> list;
    for (const Module& family : modules()) {
        const std::size_t first = list.size();
        for (const ObjectType* type : family.types) {
            Preset plain = Preset::plain(*type);
            for (const Preset& preset : family.presets) {
                if (preset.id == plain.id) {
                    plain = preset;
                } else if (preset.object.type == type) {
                    list.push_back(preset);
                }
            }
            list.push_back(std::move(plain));
        }
        for (std::size_t k = first; k < list.size(); ++k) list[k].family = family.label;
    }
    return list;
}

Result<ObjectId> addPreset(Scene& scene, Object object, ObjectId near, Assets& assets) {
    const ObjectType& type = *object.type;
    const std::string mesh = meshPathOf(object);
    if (object.name.empty()) {
        object.name = mesh.empty() ? type.name : stemOf(mesh);
        std::ranges::replace(object.name, '_', ' ');
    }
    KT_TRY(fillRequiredReferences(scene, object, near));
    const ObjectId id = insertObjects(scene, {std::move(object)}, near).front();
    Object& added = *scene.find(id);
    const Object& parent = *scene.parentOf(id);
    const bool contained = parent.type->has(Trait::Container);
    if (contained && !mesh.empty()) {
        KT_TRY(fitMeshInto(parent, added, assets));
    } else if (type.has(Trait::Positioned)) {
        if (contained) added.setValue("position", added.positionAt(0) + parent.positionAt(0));
        stepAsideFromSiblings(parent, added);
    }
    if (const auto adapt = moduleOf(type).adaptAdded) adapt(scene, id);
    return id;
}

}  // namespace kinetake
