#include "model/catalog/presets.h"

#include "model/catalog/catalog.h"
#include "model/catalog/insertion.h"
#include "model/geometry/aabb.h"
#include "model/io/files/files.h"
#include "model/scene/edits.h"

namespace kinetake {
namespace {

void addReadyShapes(std::vector<Preset>& list, Phrase family, const ObjectType& type) {
    const auto add = [&](const char* name, Phrase label,
                         std::initializer_list<std::pair<const char*, Value>> values) {
        Object object{.name = name, .type = &type};
        for (const auto& [property, value] : values) object.setValue(property, value);
        list.push_back({type.name + '.' + name, family, label, std::move(object)});
    };
    using Text = std::string;
    if (type.name == "cloth") {
        add("sheet", "Flat sheet"_tr,
            {{"mesh", Text("example:meshes/tablecloth.obj")}, {"part", Names{"cloth"}}});
        add("flag", "Upright sheet"_tr, {{"mesh", Text("example:meshes/flag.obj")}, {"part", Names{"flag"}}});
    } else if (type.name == "collider") {
        add("floor", "Floor"_tr, {{"shape", Text("plane")}});
        add("sphere", "Sphere"_tr,
            {{"shape", Text("sphere")}, {"radius", 0.4}, {"position", Vec3{0, 0.4, 0}}});
        add("box", "Box"_tr,
            {{"shape", Text("box")}, {"size", Vec3{0.6, 0.6, 0.6}}, {"position", Vec3{0, 0.3, 0}}});
        add("pole", "Pole"_tr, {{"mesh", Text("example:meshes/flag.obj")}, {"part", Names{"pole"}}});
    }
}

Status fillRequiredReferences(const Scene& scene, Object& object, ObjectId near) {
    for (const Descriptor& descriptor : object.type->properties) {
        if (descriptor.kind != Kind::Reference || !descriptor.required) continue;
        const Object* chosen = nullptr;
        for (const Object* candidate : scene.objects()) {
            const bool fits = descriptor.targetType.empty() || candidate->type->name == descriptor.targetType;
            if (fits && (!chosen || candidate->id == near)) chosen = candidate;
        }
        if (!chosen)
            return badInput("it needs another object for \"%1\", so add that first"_tr, descriptor.label);
        object.setValue(descriptor.name, chosen->name);
    }
    return {};
}

/// Movers with nothing to head for would stand still, so they get the mouse.
Status aimAtPointer(Scene& scene, Object& object) {
    if (object.type->name != "movers") return {};
    KT_ASSIGN(const ObjectType* pointer, findType("pointer"));
    if (scene.objectsOfType(*pointer).empty()) addObject(scene, {.type = pointer});
    object.setValue("target", scene.objectsOfType(*pointer).front()->name);
    return {};
}

/// Two bodies in one place would be refused, and two of anything would look like one.
void stepAsideFromSiblings(const Object& parent, Object& object) {
    if (!object.type->find("position")) return;
    const double stride = parent.type->find("size") ? 0.25 * largestComponent(parent.value<Vec3>("size")) : 1;
    auto position = object.value<Vec3>("position");
    const auto isThere = [&](const Object& sibling) {
        const bool alike =
            sibling.type == object.type || (sibling.type->find("mass") && object.type->find("mass"));
        return sibling.id != object.id && alike && sibling.value<Vec3>("position") == position &&
               sibling.value<std::string>("mesh") == object.value<std::string>("mesh");
    };
    while (std::ranges::any_of(parent.children, isThere)) position.x += stride;
    object.setValue("position", position);
}

Status fitMeshInto(const Object& box, Object& object, Assets& assets) {
    constexpr double shareOfBox = 0.8;
    KT_ASSIGN(const Mesh mesh, loadMesh(assets, {.mesh = object.value<std::string>("mesh")}));
    const Aabb bounds = Aabb::of(mesh.vertices);
    double scale = infinity;
    for (std::size_t axis = 0; axis < 3; ++axis)
        scale = std::min(scale, shareOfBox * box.value<Vec3>("size")[axis] / bounds.size()[axis]);
    object.setValue("scale", Vec3{scale, scale, scale});
    object.setValue("position", box.value<Vec3>("position") - bounds.centre() * scale);
    return {};
}

}  // namespace

bool Preset::needsMesh() const {
    const Descriptor* mesh = object.type->find("mesh");
    return mesh && !object.isSet("mesh") && (mesh->required || !object.isSet("shape"));
}

std::vector<Preset> presets() {
    std::vector<Preset> list;
    for (const Module& family : modules()) {
        for (const ObjectType* type : family.types) {
            addReadyShapes(list, family.label, *type);
            Object object{.type = type};
            if (type->name == "wind") {
                // Still air would seem to do nothing, and a steady wind leaves a flat sheet flat.
                object.setValue("velocity", Vec3{4, 0, 0});
                object.setValue("turbulence", 0.3);
            }
            list.push_back({type->name, family.label, type->label, std::move(object)});
        }
    }
    return list;
}

Result<ObjectId> addPreset(Scene& scene, Object object, ObjectId near, Assets& assets) {
    if (object.name.empty()) {
        object.name = object.isSet("mesh") ? stemOf(object.value<std::string>("mesh")) : object.type->name;
        std::ranges::replace(object.name, '_', ' ');
    }
    KT_TRY(fillRequiredReferences(scene, object, near));
    KT_TRY(aimAtPointer(scene, object));
    const ObjectId id = insertObjects(scene, {std::move(object)}, near).front();
    Object& added = *scene.find(id);
    const Object& parent = *scene.parentOf(id);
    const Descriptor* size = parent.type->find("size");
    if (size && size->kind == Kind::Vector && added.isSet("mesh")) {
        KT_TRY(fitMeshInto(parent, added, assets));
        return id;
    }
    if (size && added.type->find("position"))
        added.setValue("position", added.value<Vec3>("position") + parent.value<Vec3>("position"));
    stepAsideFromSiblings(parent, added);
    return id;
}

}  // namespace kinetake
