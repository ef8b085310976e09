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

    bool isSet(std::string_view property) const;
    /// The property, or its default. Like every call here that takes a name, it throws `std::logic_error` if
    /// the type has no such property: ask the type's traits first.
    const Property& get(std::string_view property) const;
    template <class T>
    T value(std::string_view property, double time = 0) const {
        return std::get<T>(get(property).at(time));
    }
    /// A choice, as the enum that lists its options in the same order.
    template <class Enum>
    Enum choice(std::string_view property) const {
        const auto chosen = value<std::string>(property);
        return static_cast<Enum>(type->find(property)->choiceIndex(chosen));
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
    /// Its type must have the trait of that name.
    MeshSource meshSource() const;
    /// The origin, unless its type has a position.
    Vec3 positionAt(double time) const;
    /// Its own flags, whatever its parents' say. A type with no appearance is visible and unlocked.
    bool isVisible() const;
    bool isLocked() const;
    /// All of time, unless its type is timed.
    TimeWindow timeWindow() const;

    friend bool operator==(const Object&, const Object&) = default;

private:
    void bindTo(void* settings, const std::type_info& settingsType) const;
};

}  // namespace kinetake
