#include "model/scene/edits.h"

#include <set>

namespace kinetake {
namespace {

using NameSet = std::set<std::string, std::less<>>;

NameSet namesIn(const Scene& scene) {
    NameSet names;
    for (const Object* object : scene.objects()) names.insert(object->name);
    return names;
}

std::string nameOutside(const NameSet& taken, std::string_view wanted) {
    if (!taken.contains(wanted)) return std::string(wanted);
    const std::size_t stemEnd = wanted.find_last_not_of("0123456789");
    if (stemEnd != std::string_view::npos && wanted[stemEnd] == ' ') wanted = wanted.substr(0, stemEnd);
    for (int number = 2;; ++number) {
        std::string name = std::string(wanted) + ' ' + std::to_string(number);
        if (!taken.contains(name)) return name;
    }
}

/// Rewrites every reference in this tree that `names` lists.
void redirectReferences(Object& object, const std::map<std::string, std::string>& names) {
    const auto redirect = [&](Value& value) {
        const auto found = names.find(std::get<std::string>(value));
        if (found != names.end()) value = found->second;
    };
    for (const Descriptor& descriptor : object.type->properties) {
        if (descriptor.kind != Kind::Reference || !object.isSet(descriptor.name)) continue;
        Property property = object.get(descriptor.name);
        if (property.keys.empty()) redirect(property.constant);
        for (Key<Value>& key : property.keys) redirect(key.value);
        object.set(descriptor.name, std::move(property));
    }
    for (Object& child : object.children) redirectReferences(child, names);
}

/// A curve is the object's name, a dot, and a quantity that has no dot before its element.
void redirectCurves(Object& root, const std::string& from, const std::string& to) {
    for (const char* property : {"plot_y", "plot_x"}) {
        if (!root.isSet(property)) continue;
        auto curves = root.value<Names>(property);
        for (std::string& curve : curves) {
            if (!curve.starts_with(from + '.')) continue;
            const std::size_t next = curve.find_first_of(".[", from.size() + 1);
            if (next == std::string::npos || curve[next] == '[') curve.replace(0, from.size(), to);
        }
        root.setValue(property, curves);
    }
}

bool lacksRequiredReference(const Object* object) {
    return std::ranges::any_of(object->type->properties, [&](const Descriptor& descriptor) {
        return descriptor.kind == Kind::Reference && descriptor.required && !object->isSet(descriptor.name);
    });
}

}  // namespace

Object& addObject(Scene& scene, Object object, ObjectId parent) {
    NameSet taken = namesIn(scene);
    ObjectId lastId = sceneId;
    for (const Object* existing : scene.objects()) lastId = std::max(lastId, existing->id);

    Scene incoming;
    Object& added = incoming.root.children.emplace_back(std::move(object));
    std::map<std::string, std::string> renamed;
    for (Object* member : incoming.objects()) {
        const std::string name = nameOutside(taken, member->name.empty() ? member->type->name : member->name);
        if (!member->name.empty()) renamed[member->name] = name;
        taken.insert(name);
        member->name = name;
        member->id = ++lastId;
    }
    redirectReferences(added, renamed);
    return scene.find(parent)->children.emplace_back(std::move(added));
}

void removeObject(Scene& scene, ObjectId id) {
    const Object* parent = scene.parentOf(id);
    if (!parent) return;
    const NameSet before = namesIn(scene);
    std::erase_if(scene.find(parent->id)->children, [&](const Object& child) { return child.id == id; });
    const NameSet after = namesIn(scene);

    std::map<std::string, std::string> cleared;
    for (const std::string& name : before) {
        if (!after.contains(name)) cleared[name] = "";
    }
    redirectReferences(scene.root, cleared);
    std::vector<ObjectId> orphans;
    for (const Object* object : scene.objects()) {
        if (lacksRequiredReference(object)) orphans.push_back(object->id);
    }
    for (const ObjectId orphan : orphans) removeObject(scene, orphan);
}

Status renameObject(Scene& scene, ObjectId id, const std::string& name) {
    if (name.empty()) return badInput("an object needs a name"_tr);
    if (const Object* holder = scene.findByName(name); holder && holder->id != id) {
        return badInput("two objects are named \"%1\""_tr, name);
    }
    Object& object = *scene.find(id);
    redirectReferences(scene.root, {{object.name, name}});
    redirectCurves(scene.root, object.name, name);
    object.name = name;
    return {};
}

}  // namespace kinetake
