#include "model/io/scene/reference.h"

#include "model/catalog/catalog.h"
#include "model/io/files/number_text.h"
#include "model/io/scene/property_json.h"
#include "model/io/scene/scene_file.h"

namespace kinetake {
namespace {

Json schemaOfType(const char* type) {
    return {{"type", type}};
}

Json schemaLink(const std::string& definition) {
    return {{"$ref", "#/definitions/" + definition}};
}

Json listSchema(Json item) {
    return {{"type", "array"}, {"items", std::move(item)}};
}

Json tupleSchema(Json items, int least, int most) {
    return {{"type", "array"}, {"items", std::move(items)}, {"minItems", least}, {"maxItems", most}};
}

Json eitherSchema(Json first, Json second) {
    return {{"anyOf", Json::array({std::move(first), std::move(second)})}};
}

Json valueSchema(const Descriptor& descriptor) {
    Json number = schemaOfType(descriptor.kind == Kind::Integer ? "integer" : "number");
    if (std::isfinite(descriptor.hardRange.low)) number["minimum"] = descriptor.hardRange.low;
    if (std::isfinite(descriptor.hardRange.high)) number["maximum"] = descriptor.hardRange.high;
    Json vector = tupleSchema(number, 3, 3), text = schemaOfType("string");
    const Json vertex = {{"type", "integer"}, {"minimum", 0}};
    Names choices;
    for (const Choice& choice : descriptor.choices) choices.emplace_back(choice.name);
    switch (descriptor.kind) {
        case Kind::Flag:
            return schemaOfType("boolean");
        case Kind::Integer:
        case Kind::Number:
            return number;
        case Kind::Vector:
            return vector;
        case Kind::Scale:
            return eitherSchema(number, vector);
        case Kind::Color:
            return eitherSchema(vector, {{"type", "string"}, {"pattern", "^#[0-9a-fA-F]{6}$"}});
        case Kind::Choice:
            return {{"enum", choices}};
        case Kind::Vertices:
        case Kind::Edges:
            return listSchema(vertex);
        case Kind::VertexPairs:
            return listSchema(tupleSchema(vertex, 2, 2));
        case Kind::Points:
            return listSchema(vector);
        case Kind::PlanePoints:
            return listSchema(tupleSchema(number, 2, 2));
        case Kind::Parts:
        case Kind::Materials:
        case Kind::Bones:
            return eitherSchema(text, listSchema(text));
        default:
            return text;
    }
}

bool hasPlainDefault(const Descriptor& descriptor) {
    return !descriptor.optional && !descriptor.required && descriptor.fallback.constant != Value(infinity);
}

Json propertySchema(const Descriptor& descriptor) {
    Json schema = valueSchema(descriptor);
    if (descriptor.takesKeys) {
        const Json key = tupleSchema(Json::array({schemaOfType("number"), schema, schemaLink("ease")}), 2, 3);
        Json keyed = {{"type", "object"}, {"required", Json::array({"keys"})}, {"maxProperties", 1}};
        keyed["properties"]["keys"] = listSchema(key);
        schema = eitherSchema(schema, keyed);
    }
    schema["description"] =
        descriptor.help.english() + (descriptor.unit.empty() ? "" : " (" + descriptor.unit + ')');
    if (hasPlainDefault(descriptor)) schema["default"] = propertyToJson(descriptor, descriptor.fallback);
    return schema;
}

/// `members` are those that are no properties.
void addObjectSchema(Json& schema, const ObjectType& type, Json members) {
    Names required;
    for (const Descriptor& descriptor : type.properties) {
        members[descriptor.name] = propertySchema(descriptor);
        if (descriptor.required) required.emplace_back(descriptor.name);
    }
    schema["description"] = type.help.english();
    schema["additionalProperties"] = false;
    if (!required.empty()) schema["required"] = required;
    schema["properties"] = std::move(members);
}

std::string inCode(const std::string& text) {
    return '`' + text + '`';
}

std::string allowedValues(const Descriptor& descriptor) {
    // In the order of Kind.
    constexpr std::array kindNames{"true or false",
                                   "whole number",
                                   "number",
                                   "[x, y, z]",
                                   "one number or three",
                                   "colour",
                                   "text",
                                   "",
                                   "mesh file",
                                   "text file",
                                   "object name",
                                   "vertex numbers",
                                   "pairs of vertex numbers",
                                   "points",
                                   "part name or names",
                                   "PC2 file or OBJ sequence",
                                   "clip name",
                                   "bone name or names",
                                   "material name or names",
                                   "PNG or JPEG file",
                                   "[x, y] points",
                                   "edge numbers"};
    std::string text = kindNames.at(static_cast<std::size_t>(descriptor.kind));
    for (const Choice& choice : descriptor.choices) text += (text.empty() ? "" : ", ") + inCode(choice.name);
    if (!descriptor.targetType.empty()) text = "name of a " + inCode(descriptor.targetType);
    const auto [low, high] = descriptor.hardRange;
    if (descriptor.kind != Kind::Color && std::isfinite(low)) appendNumber(text += " from ", low);
    if (descriptor.kind != Kind::Color && std::isfinite(high)) appendNumber(text += " to ", high);
    return descriptor.takesKeys ? text + "; keys" : text;
}

std::string defaultValue(const Descriptor& descriptor) {
    if (hasPlainDefault(descriptor)) return inCode(propertyToText(descriptor, descriptor.fallback));
    if (descriptor.required) return "required";
    if (!descriptor.presetChoice.empty()) return "by " + inCode(descriptor.presetChoice);
    return descriptor.optional ? "unset" : "never";
}

std::string markdownRow(const Names& cells) {
    std::string row = "|";
    for (const std::string& cell : cells) {
        row += ' ';
        for (const char c : cell) row += c == '|' ? "\\|" : std::string(1, c);
        row += " |";
    }
    return row + '\n';
}

std::string markdownHead(const Names& cells) {
    return '\n' + markdownRow(cells) + markdownRow(Names(cells.size(), "---"));
}

std::string presetTables(const ObjectType& type) {
    std::string text;
    for (const Descriptor& preset : type.properties) {
        std::string rows;
        for (const Descriptor& descriptor : type.properties) {
            if (descriptor.presetChoice != preset.name) continue;
            Names cells{inCode(descriptor.name)};
            for (const double value : descriptor.presetValues) appendNumber(cells.emplace_back(), value);
            rows += markdownRow(cells);
        }
        Names head{"By " + inCode(preset.name)};
        for (const Choice& choice : preset.choices) head.push_back(inCode(choice.name));
        if (!rows.empty()) text += markdownHead(head) + rows;
    }
    return text;
}

std::string typeReference(const ObjectType& type) {
    constexpr std::array effectNames{"display", "live", "restart"};
    std::string text = type.help.english();
    if (!type.parentType.empty()) text += " Its parent must be of type " + inCode(type.parentType) + '.';
    text += '\n' + markdownHead({"Property", "Values", "Default", "Unit", "Effect", "Meaning"});
    for (const Descriptor& descriptor : type.properties) {
        text += markdownRow({inCode(descriptor.name), allowedValues(descriptor), defaultValue(descriptor),
                             descriptor.unit, effectNames.at(static_cast<std::size_t>(descriptor.effect)),
                             descriptor.help.english()});
    }
    return text + presetTables(type);
}

}  // namespace

std::string propertyReference() {
    std::string text = R"(# Property reference

`kinetake reference` writes this page from the descriptors. [Scenes](scenes.md) gives the syntax.

The effect says what an edit recomputes: *display* nothing, *live* the frames from its first changed value,
*restart* everything since its object's start.

## The scene

)" + typeReference(sceneType());
    for (const Module& family : modules()) {
        text += std::string("\n## ") + family.label.english() + '\n';
        for (const ObjectType* type : family.types)
            text += "\n### " + inCode(type->name) + "\n\n" + typeReference(*type);
        if (family.quantities.empty()) continue;
        text += "\n### Recorded quantities\n" + markdownHead({"Name", "Meaning", "Unit"});
        for (const Quantity& quantity : family.quantities)
            text += markdownRow({inCode(quantity.name), quantity.label.english(), quantity.unit});
    }
    return text;
}

std::string sceneSchema() {
    const Json objects = listSchema(schemaLink("object"));
    Json definitions, typeNames, cases;
    for (const Module& family : modules()) {
        for (const ObjectType* type : family.types) {
            addObjectSchema(definitions[type->name], *type,
                            {{"name", true}, {"type", true}, {"id", true}, {"children", true}});
            typeNames.push_back(type->name);
            Json condition;
            condition["properties"]["type"]["const"] = type->name;
            cases.push_back({{"if", condition}, {"then", schemaLink(type->name)}});
        }
    }
    const Json common{{"name", {{"type", "string"}, {"minLength", 1}}},
                      {"type", {{"enum", typeNames}}},
                      {"id", {{"type", "integer"}, {"minimum", 1}}},
                      {"children", objects}};
    definitions["object"] = {{"type", "object"},
                             {"required", Json::array({"name", "type"})},
                             {"properties", common},
                             {"allOf", cases}};
    definitions["ease"]["enum"] = easeNames;

    Json schema{{"$schema", "http://json-schema.org/draft-07/schema#"},
                {"title", "Kinetake scene"},
                {"type", "object"}};
    addObjectSchema(schema, sceneType(),
                    {{"$schema", schemaOfType("string")},
                     {"format", {{"type", "integer"}, {"minimum", 1}, {"maximum", sceneFormat}}},
                     {"objects", objects}});
    schema["definitions"] = std::move(definitions);
    return prettyJson(schema);
}

}  // namespace kinetake
