#pragma once

#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "model/scene/common_settings.h"
#include "model/scene/object_type.h"

namespace kinetake {

/// Stays with an object through renaming, saving and recording. 0 is the scene itself.
using ObjectId = std::uint32_t;
inline constexpr ObjectId sceneId = 0;

struct Object {
    ObjectId id = sceneId;
    std::string name;
    const ObjectType* type = nullptr;
    std::map<std::string, Property, std::less<>> properties;  ///< Only those that are set.
    std::vector<Object> children;

    bool isSet(std::string_view property) const { return properties.contains(property); }
    /// The property, or its default. The type must have it.
    const Property& get(std::string_view property) const;
    /// Its value at a time, or `otherwise` if the type has no such property.
    template <class T>
    T value(std::string_view property, double time = 0, T otherwise = {}) const {
        return type->find(property) ? std::get<T>(get(property).at(time)) : otherwise;
    }

    /// Setting a property to its default unsets it, unless it is optional.
    void set(std::string_view property, Property content);
    void setValue(std::string_view property, Value content) { set(property, {std::move(content)}); }
    void unset(std::string_view property);
    /// A live edit of a property that takes keys, as the function of the same name makes it.
    void recordChange(std::string_view property, double from, double to, Value value);

    /// Every property in the struct that the type was built from.
    template <class Settings>
    Settings settings() const {
        Settings result{};
        bindTo(&result, typeid(Settings));
        return result;
    }

    /// As much of `position`, `rotation` and `scale` as its type has, for things that follow it.
    Placement placement() const;
    /// All of time, unless its type is timed.
    TimeWindow timeWindow() const;

    friend bool operator==(const Object&, const Object&) = default;

private:
    void bindTo(void* settings, const std::type_info& settingsType) const;
};

}  // namespace kinetake
