#include "model/io/scene/property_json.h"

#include <charconv>

#include "model/core/spelling.h"

namespace kinetake {
namespace {

/// The start of a value's text, to quote in a message.
std::string jsonExcerpt(const Json& json) {
    std::size_t end = 40;
    std::string text = compactJson(json);
    if (text.size() <= end) return text;
    while ((text[end] & 0xC0) == 0x80) --end;
    return text.substr(0, end) + "…";
}

Error notA(Phrase wanted, const Json& json) {
    return badInput("expected %1, but found %2"_tr, wanted, jsonExcerpt(json));
}

template <class T>
Result<T> plainFromJson(const Json& json, Phrase wanted) {
    const bool fits = std::is_same_v<T, bool>     ? json.is_boolean()
                      : std::is_same_v<T, double> ? json.is_number()
                                                  : json.is_string();
    if (fits) return json.get<T>();
    return notA(wanted, json);
}

Result<Vec3> vectorFromJson(const Json& json, Phrase wanted = "three numbers, [x, y, z]"_tr) {
    if (!json.is_array() || json.size() != 3) return notA(wanted, json);
    Vec3 vector;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        KT_ASSIGN(vector[axis], plainFromJson<double>(json[axis], "a number"_tr));
    }
    return vector;
}

Result<Vec3> colorFromJson(const Json& json) {
    if (const auto* text = json.get_ptr<const std::string*>();
        text && text->size() == 7 && text->front() == '#') {
        unsigned rgb = 0;
        if (std::from_chars(text->data() + 1, text->data() + 7, rgb, 16).ptr == text->data() + 7) {
            return Vector3<unsigned>{rgb >> 16, (rgb >> 8) & 255, rgb & 255}.as<double>() / 255;
        }
    }
    return vectorFromJson(json, "a colour, [red, green, blue] from 0 to 1 or \"#rrggbb\""_tr);
}

Result<Vec3> planePointFromJson(const Json& json) {
    if (!json.is_array() || json.size() != 2 || !json[0].is_number() || !json[1].is_number())
        return notA("two numbers, [x, y]"_tr, json);
    return Vec3{json[0].get<double>(), json[1].get<double>(), 0};
}

Result<std::uint32_t> indexFromJson(const Json& json, Phrase wanted) {
    const double number = json.is_number() ? json.get<double>() : -1;
    if (number < 0 || number >= 0x1p32 || number != std::floor(number)) {
        return notA(wanted, json);
    }
    return static_cast<std::uint32_t>(number);
}

Result<std::uint32_t> vertexFromJson(const Json& json) {
    return indexFromJson(json, "a vertex number from 0"_tr);
}

Result<std::uint32_t> edgeFromJson(const Json& json) {
    return indexFromJson(json, "an edge number from 0"_tr);
}

template <class T, class Read>
Result<std::vector<T>> listFromJson(const Json& json, Phrase wanted, const Read& readItem) {
    if (!json.is_array()) return notA(wanted, json);
    std::vector<T> items(json.size());
    for (std::size_t k = 0; k < items.size(); ++k) {
        KT_ASSIGN(items[k], readItem(json[k]));
    }
    return items;
}

Result<Indices> pairsFromJson(const Json& json) {
    if (!json.is_array()) return notA("a list of pairs of vertex numbers"_tr, json);
    Indices vertices;
    for (const Json& item : json) {
        if (!item.is_array() || item.size() != 2) return notA("a pair of vertex numbers, [a, b]"_tr, item);
        for (const Json& vertex : item) {
            KT_ASSIGN(vertices.emplace_back(), vertexFromJson(vertex));
        }
    }
    return vertices;
}

template <class T>
Result<Value> asValue(Result<T> result) {
    if (!result) return result.error();
    return Value(*std::move(result));
}

Result<Value> valueFromJson(Kind kind, const Json& json) {
    const auto readText = [](const Json& item) {
        return plainFromJson<std::string>(item, "text in quotes"_tr);
    };
    switch (kind) {
        case Kind::Flag:
            return asValue(plainFromJson<bool>(json, "true or false"_tr));
        case Kind::Integer:
        case Kind::Number:
            return asValue(plainFromJson<double>(json, "a number"_tr));
        case Kind::Scale:
            if (json.is_number()) return Value(Vec3{1, 1, 1} * json.get<double>());
            return asValue(vectorFromJson(json, "one number or three"_tr));
        case Kind::Vector:
            return asValue(vectorFromJson(json));
        case Kind::Color:
            return asValue(colorFromJson(json));
        case Kind::Vertices:
            return asValue(listFromJson<std::uint32_t>(json, "a list of vertex numbers"_tr, vertexFromJson));
        case Kind::VertexPairs:
            return asValue(pairsFromJson(json));
        case Kind::Points:
            return asValue(listFromJson<Vec3>(json, "a list of points"_tr,
                                              [](const Json& item) { return vectorFromJson(item); }));
        case Kind::PlanePoints:
            return asValue(listFromJson<Vec3>(json, "a list of points"_tr, planePointFromJson));
        case Kind::Edges:
            return asValue(listFromJson<std::uint32_t>(json, "a list of edge numbers"_tr, edgeFromJson));
        case Kind::Parts:
        case Kind::Materials:
        case Kind::Bones:
            if (json.is_string()) return Value(Names{json.get<std::string>()});
            return asValue(listFromJson<std::string>(json, "a name or a list of names"_tr, readText));
        default:
            return asValue(readText(json));
    }
}

Result<Key<Value>> keyFromJson(Kind kind, const Json& json) {
    if (!json.is_array() || json.size() < 2 || json.size() > 3)
        return notA("a key, [time, value] or [time, value, ease]"_tr, json);
    Key<Value> key;
    KT_ASSIGN(key.time, plainFromJson<double>(json[0], "a time in seconds"_tr));
    KT_ASSIGN(key.value, valueFromJson(kind, json[1]));
    if (json.size() == 2) return key;
    KT_ASSIGN(const std::string ease, plainFromJson<std::string>(json[2], "text in quotes"_tr));
    const Names eases(easeNames.begin(), easeNames.end());
    const auto found = std::ranges::find(eases, ease);
    if (found == eases.end()) {
        return badInput("\"%1\" is not a choice; the nearest is \"%2\""_tr, ease,
                        nearestSpelling(ease, eases));
    }
    key.ease = static_cast<Ease>(found - eases.begin());
    return key;
}

Json valueToJson(Kind kind, const Value& value) {
    if (const auto* flag = std::get_if<bool>(&value)) return *flag;
    if (const auto* number = std::get_if<double>(&value)) return *number;
    if (const auto* text = std::get_if<std::string>(&value)) return *text;
    if (const auto* vector = std::get_if<Vec3>(&value)) {
        const bool uniform = kind == Kind::Scale && vector->x == vector->y && vector->y == vector->z;
        return uniform ? Json(vector->x) : toJson(*vector);
    }
    if (const auto* points = std::get_if<PointList>(&value)) {
        Json list = Json::array();
        for (const Vec3& point : *points)
            list.push_back(kind == Kind::PlanePoints ? Json::array({point.x, point.y}) : toJson(point));
        return list;
    }
    if (const auto* names = std::get_if<Names>(&value)) {
        return names->size() == 1 ? Json(names->front()) : Json(*names);
    }
    const auto& vertices = std::get<Indices>(value);
    if (kind != Kind::VertexPairs) return vertices;
    Json pairs = Json::array();
    for (std::size_t k = 0; k + 1 < vertices.size(); k += 2) pairs.push_back({vertices[k], vertices[k + 1]});
    return pairs;
}

}  // namespace

Result<Property> propertyFromJson(const Descriptor& descriptor, const Json& json) {
    Property property;
    if (json.is_object()) {
        const auto keys = json.find("keys");
        if (keys == json.end() || json.size() != 1)
            return notA("a value or {\"keys\": [[time, value], …]}"_tr, json);
        KT_ASSIGN(property.keys, listFromJson<Key<Value>>(*keys, "a list of keys"_tr, [&](const Json& key) {
                      return keyFromJson(descriptor.kind, key);
                  }));
        if (property.keys.empty()) return badInput("the list of keys is empty"_tr);
        property.constant = descriptor.fallback.constant;
    } else {
        KT_ASSIGN(property.constant, valueFromJson(descriptor.kind, json));
    }
    KT_TRY(descriptor.check(property));
    return property;
}

Json propertyToJson(const Descriptor& descriptor, const Property& property) {
    if (property.keys.empty()) return valueToJson(descriptor.kind, property.constant);
    Json keys;
    for (const Key<Value>& key : property.keys) {
        Json entry{key.time, valueToJson(descriptor.kind, key.value)};
        if (key.ease != Ease::Linear)
            entry.emplace_back(std::string(easeNames.at(static_cast<std::size_t>(key.ease))));
        keys.emplace_back(std::move(entry));
    }
    return {{"keys", std::move(keys)}};
}

}  // namespace kinetake
