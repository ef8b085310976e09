#include <set>

#include "model/catalog/catalog.h"
#include "model/core/spelling.h"
#include "model/io/files/examples.h"
#include "model/io/files/files.h"
#include "model/io/files/json_document.h"
#include "model/io/files/limits.h"
#include "model/io/scene/property_json.h"
#include "model/io/scene/scene_file.h"
#include "model/scene/validation.h"

namespace kinetake {
namespace {

/// Entry k rewrites a scene of format k + 1 as one of format k + 2.
constexpr std::array<void (*)(Json& scene), sceneFormat - 1> migrations{};

/// 0 for anything but a whole number from 1.
double countingNumber(const Json& json) {
    const double number = json.is_number() ? json.get<double>() : 0;
    return number >= 1 && number == std::floor(number) ? number : 0;
}

Status migrateScene(JsonDocument& document) {
    const auto format = document.root.find("format");
    const double version = format == document.root.end() ? 1 : countingNumber(*format);
    if (version == 0) return document.at(*format, badInput("\"format\" must be a whole number from 1"_tr));
    if (version > sceneFormat) {
        return document.at(
            *format,
            badInput(
                "it was written by a newer version of Kinetake: its format is %1, and this version reads up to %2"_tr,
                version, sceneFormat));
    }
    for (const auto migrate : std::span(migrations).subspan(static_cast<std::size_t>(version) - 1)) {
        migrate(document.root);
        document.lines.clear();
    }
    return {};
}

/// `null` asks for the default.
Status setFromJson(Object& object, const Descriptor& descriptor, const Json& json,
                   const std::string& folder) {
    if (json.is_null()) {
        object.unset(descriptor.name);
        return {};
    }
    KT_ASSIGN(Property property, propertyFromJson(descriptor, json));
    if (descriptor.namesFile() && !folder.empty()) {
        property.constant = resolvePath(folder, std::get<std::string>(property.constant));
    }
    object.set(descriptor.name, std::move(property));
    return {};
}

class SceneParser {
public:
    explicit SceneParser(std::string folder) : folder_(std::move(folder)) {}

    /// Checks each value, but not how the objects fit together.
    Result<Scene> parse(std::string_view text) {
        if (text.find_first_not_of(" \t\r\n") == std::string_view::npos)
            return badInput("the file is empty"_tr);
        KT_ASSIGN(document_, JsonDocument::parse(text));
        const Json& json = document_.root;
        if (!json.is_object()) return document_.at(json, badInput("a scene must start with \"{\""_tr));
        KT_TRY(migrateScene(document_));
        Scene scene;
        KT_TRY(readMembers(scene.root, json, {"objects", "format", "$schema"}));
        assignIds(scene);
        return scene;
    }

    /// An error of `validate`, which starts with the object or property at fault, led by that one's line.
    Error located(const Error& error) const {
        const std::string said = error.message.english();
        for (std::size_t end = said.rfind(": "); end != std::string::npos && end > 0;
             end = said.rfind(": ", end - 1)) {
            const auto place = places_.find(said.substr(0, end));
            if (place != places_.end()) return document_.at(*place->second, error);
        }
        return error;
    }

private:
    static constexpr double largestId = 0x1p31;

    /// `reserved` are the members that are no properties; the first of them lists the children.
    Status readMembers(Object& object, const Json& json, const Names& reserved) {
        const std::string prefix = object.name.empty() ? "" : object.name + '.';
        for (const Descriptor& descriptor : object.type->properties) {
            if (descriptor.required) places_[prefix + descriptor.name] = &json;
        }
        for (const auto& [name, value] : json.get_ref<const Json::object_t&>()) {
            if (std::ranges::find(reserved, name) != reserved.end()) continue;
            const Descriptor* descriptor = object.type->find(name);
            if (!descriptor) return document_.at(value, unknownMember(object, name, reserved));
            if (descriptor->kind == Kind::Reference) places_[prefix + name] = &value;
            if (const Status status = setFromJson(object, *descriptor, value, folder_); !status) {
                return document_.at(value, status.error().in(prefix + name));
            }
        }
        const auto children = json.find(reserved.front());
        if (children == json.end()) return {};
        if (!children->is_array()) {
            return document_.at(*children, badInput("\"%1\" must be a list of objects"_tr, reserved.front()));
        }
        for (const Json& child : *children) KT_TRY(readObject(object.children.emplace_back(), child));
        return {};
    }

    static Error unknownMember(const Object& object, const std::string& name, Names known) {
        for (const Descriptor& descriptor : object.type->properties) known.push_back(descriptor.name);
        const Error error = badInput("%1 has no property \"%2\"; the nearest is \"%3\""_tr, object.type->name,
                                     name, nearestSpelling(name, known));
        return object.name.empty() ? error : error.in(object.name);
    }

    Result<std::string> identifier(const Json& object, const char* member) const {
        const Json& value = object.contains(member) ? object[member] : object;
        const auto* text = value.get_ptr<const std::string*>();
        if (!text || text->empty())
            return document_.at(value, badInput("an object needs a \"%1\", as text in quotes"_tr, member));
        if (text->size() > limits::nameBytes) {
            return document_.at(value,
                                badInput("its \"%1\" is longer than %2 bytes"_tr, member, limits::nameBytes));
        }
        return *text;
    }

    Status readObject(Object& object, const Json& json) {
        if (!json.is_object()) return document_.at(json, badInput("an object must start with \"{\""_tr));
        if (names_.size() == limits::sceneObjects) {
            return document_.at(json, badInput("there are more than %1 objects"_tr, limits::sceneObjects));
        }
        KT_ASSIGN(object.name, identifier(json, "name"));
        if (!names_.insert(object.name).second) {
            return document_.at(json["name"], badInput("two objects are named \"%1\""_tr, object.name));
        }
        places_[object.name] = &json;
        KT_ASSIGN(const std::string typeName, identifier(json, "type"));
        const Result<const ObjectType*> type = findType(typeName);
        if (!type) return document_.at(json["type"], type.error().in(object.name));
        object.type = *type;

        if (const auto id = json.find("id"); id != json.end()) {
            const double number = countingNumber(*id);
            if (number == 0 || number > largestId) {
                return document_.at(*id, badInput("\"id\" must be a whole number from 1"_tr).in(object.name));
            }
            // An object that was copied in a text editor gets an id of its own.
            if (ids_.insert(static_cast<ObjectId>(number)).second) object.id = static_cast<ObjectId>(number);
        }
        return readMembers(object, json, {"children", "name", "type", "id"});
    }

    /// An object with no id takes the one after that of the object before it, if that is free.
    void assignIds(Scene& scene) {
        ObjectId previous = sceneId;
        for (Object* object : scene.objects()) {
            if (object->id == sceneId) {
                object->id = ids_.contains(previous + 1) ? *ids_.rbegin() + 1 : previous + 1;
                ids_.insert(object->id);
            }
            previous = object->id;
        }
    }

    std::string folder_;
    std::set<std::string> names_;
    std::set<ObjectId> ids_;
    JsonDocument document_;
    std::map<std::string, const Json*> places_;  ///< Of objects and properties, by name.
};

/// What follows the "=" of an assignment. Anything but JSON of a fitting kind is a bare word.
Result<Json> assignedJson(const Descriptor& descriptor, std::string_view text) {
    Result<JsonDocument> json = JsonDocument::parse(text);
    const bool bracketed = text.starts_with('[') || text.starts_with('{') || text.starts_with('"');
    if (bracketed && !json) return json.error();
    const bool wantsText = std::holds_alternative<Names>(descriptor.fallback.constant) ||
                           std::holds_alternative<std::string>(descriptor.fallback.constant);
    if (json && (bracketed || json->root.is_null() || !wantsText)) return std::move(json->root);
    return Json(std::string(text));
}

/// The object and the property of "NAME.PROPERTY".
Result<Assignment> findTarget(const Scene& scene, std::string_view target) {
    const std::size_t dot = target.rfind('.');
    const std::string_view name = dot == std::string_view::npos ? "" : target.substr(0, dot);
    const Object* object = scene.findByName(name);
    if (!object && (name.empty() || name == sceneType().name)) object = &scene.root;
    if (!object) return scene.require(name).error();
    KT_ASSIGN(const Descriptor* property, object->type->require(target.substr(dot + 1)));
    return Assignment{object->id, property};
}

Status setComponent(Object& object, const Descriptor& property, std::size_t component,
                    std::string_view text) {
    const Property& old = object.get(property.name);
    if (!std::holds_alternative<Vec3>(property.fallback.constant) || !old.keys.empty())
        return badInput("only a vector without keys can be set by its components"_tr);
    Json vector = toJson(std::get<Vec3>(old.constant));
    KT_ASSIGN(vector[component], assignedJson(property, text));
    return setFromJson(object, property, vector, {});
}

}  // namespace

Result<Scene> sceneFromText(std::string_view json, const std::string& folder) {
    SceneParser parser(folder);
    KT_ASSIGN(Scene scene, parser.parse(json));
    if (const Status status = validate(scene); !status) return parser.located(status.error());
    return scene;
}

Result<Scene> readSceneFile(const std::string& path) {
    std::string file = path;
    if (isBuiltInPath(path)) {
        KT_TRY(findExample(path.substr(builtInScheme.size())));
        file += sceneExtension;
    }
    KT_ASSIGN(const std::string text, readTextFile(file, limits::sceneFileBytes));
    Result<Scene> scene = sceneFromText(text, folderOf(file));
    if (!scene) return scene.error().in(path);
    return scene;
}

Result<std::vector<Object>> objectsFromText(std::string_view json) {
    KT_ASSIGN(Scene scene, SceneParser("").parse(json));
    return std::move(scene.root.children);
}

Result<Assignment> splitAssignment(const Scene& scene, std::string_view text) {
    std::optional<Error> firstError;
    // A name may hold "=" and ".", so each "=" is tried in turn.
    for (auto equals = text.find('='); equals != std::string_view::npos;
         equals = text.find('=', equals + 1)) {
        const std::string_view target = text.substr(0, equals);
        Result<Assignment> found = findTarget(scene, target);
        if (!found && target.size() > 2 && target[target.size() - 2] == '.' && target.back() >= 'x' &&
            target.back() <= 'z') {
            if (Result<Assignment> vector = findTarget(scene, target.substr(0, target.size() - 2))) {
                vector->component = target.back() - 'x';
                found = std::move(vector);
            }
        }
        if (found)
            return Assignment{found->object, found->property, std::string(target),
                              std::string(text.substr(equals + 1)), found->component};
        if (!firstError) firstError = found.error().in(target);
    }
    return firstError.value_or(badInput("\"%1\" is not of the form NAME.PROPERTY=VALUE"_tr, text));
}

Status setFromText(Object& object, const Descriptor& property, std::string_view json) {
    KT_ASSIGN(const Json parsed, assignedJson(property, json));
    return setFromJson(object, property, parsed, folderOf("file"));
}

Status applyAssignment(Scene& scene, std::string_view assignment) {
    KT_ASSIGN(const Assignment parts, splitAssignment(scene, assignment));
    Object& object = *scene.find(parts.object);
    const Status status = parts.component
                              ? setComponent(object, *parts.property, *parts.component, parts.value)
                              : setFromText(object, *parts.property, parts.value);
    return status ? status : status.error().in(parts.target);
}

}  // namespace kinetake
