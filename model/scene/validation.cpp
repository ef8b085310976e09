#include "model/scene/validation.h"

#include <set>

namespace kinetake {
namespace {

class Validator {
public:
    explicit Validator(const Scene& scene) : scene_(scene) {}

    Status run() {
        std::set<ObjectId> ids{sceneId};
        for (const Object* object : scene_.objects()) {
            if (object->name.empty()) return badInput("an object needs a name"_tr).in(object->type->name);
            if (!byName_.emplace(object->name, object).second) {
                return badInput("two objects are named \"%1\""_tr, object->name);
            }
            if (!ids.insert(object->id).second) {
                return badInput("another object has the id %1"_tr, object->id).in(object->name);
            }
        }
        return checkTree(scene_.root);
    }

private:
    static constexpr std::size_t longestReferenceChain = 256;

    Status checkTree(const Object& object) {
        for (const Descriptor& descriptor : object.type->properties) {
            if (const Status status = checkProperty(object, descriptor); !status) {
                return object.id == sceneId ? status.error().in(descriptor.name)
                                            : status.error().in(object, descriptor.name);
            }
        }
        for (const Object& child : object.children) {
            const std::string& parentType = child.type->parentType;
            if (!parentType.empty() && parentType != object.type->name) {
                return badInput("an object of type %1 must be a child of one of type %2"_tr, child.type->name,
                                parentType)
                    .in(child);
            }
            KT_TRY(checkTree(child));
        }
        return {};
    }

    Status checkProperty(const Object& object, const Descriptor& descriptor) {
        if (!object.isSet(descriptor.name) && !descriptor.required) return {};
        KT_TRY(descriptor.check(object.get(descriptor.name)));
        if (descriptor.kind != Kind::Reference) return {};
        for (const std::string& name : namesReferredTo(object, descriptor)) {
            const auto target = byName_.find(name);
            if (target == byName_.end()) return scene_.require(name).error();
            if (!target->second->type->mayBeNamedBy(descriptor)) {
                return badInput("\"%1\" is not of type %2"_tr, name, descriptor.targetType);
            }
        }
        return followReferences(object, 0);
    }

    static Names namesReferredTo(const Object& object, const Descriptor& descriptor) {
        const Property& property = object.get(descriptor.name);
        Names names;
        if (property.keys.empty()) names.push_back(std::get<std::string>(property.constant));
        for (const Key<Value>& key : property.keys) names.push_back(std::get<std::string>(key.value));
        std::erase(names, "");
        return names;
    }

    /// A depth-first search, in which meeting an object that is still open is a cycle.
    Status followReferences(const Object& object, std::size_t depth) {
        if (closed_.contains(&object)) return {};
        if (!open_.insert(&object).second) {
            return badInput("the references from \"%1\" lead back to it"_tr, object.name);
        }
        if (depth > longestReferenceChain) {
            return badInput("more than %1 references form a chain"_tr, longestReferenceChain);
        }
        for (const Descriptor& descriptor : object.type->properties) {
            if (descriptor.kind != Kind::Reference || !descriptor.check(object.get(descriptor.name)))
                continue;
            for (const std::string& name : namesReferredTo(object, descriptor)) {
                const auto target = byName_.find(name);
                if (target != byName_.end()) KT_TRY(followReferences(*target->second, depth + 1));
            }
        }
        closed_.insert(&object);
        return {};
    }

    const Scene& scene_;
    std::map<std::string, const Object*> byName_;
    std::set<const Object*> open_, closed_;
};

}  // namespace

Status validate(const Scene& scene) {
    return Validator(scene).run();
}

}  // namespace kinetake
