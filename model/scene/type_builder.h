#pragma once

#include <optional>
#include <utility>

#include "model/scene/common_settings.h"
#include "model/scene/traits.h"

namespace kinetake {

/// Refines a descriptor that a TypeBuilder has just added.
class DescriptorBuilder {
public:
    explicit DescriptorBuilder(Descriptor& descriptor) : descriptor_(descriptor) {}

    DescriptorBuilder& unit(const char* unit) { return set(descriptor_.unit, unit); }
    DescriptorBuilder& kind(Kind kind) { return set(descriptor_.kind, kind); }
    DescriptorBuilder& effect(Effect effect) { return set(descriptor_.effect, effect); }
    DescriptorBuilder& handle(Handle handle) { return set(descriptor_.handle, handle); }
    DescriptorBuilder& range(double low, double high) {
        return soft(low, high).set(descriptor_.hardRange, Range{low, high});
    }
    DescriptorBuilder& soft(double low, double high) { return set(descriptor_.softRange, Range{low, high}); }
    DescriptorBuilder& required() { return set(descriptor_.required, true); }
    /// For a display property; one with a member takes keys if that is Animated.
    DescriptorBuilder& keyed() { return set(descriptor_.takesKeys, true); }
    DescriptorBuilder& choices(std::vector<Choice> choices) {
        return kind(Kind::Choice).set(descriptor_.choices, std::move(choices));
    }
    DescriptorBuilder& hidden() { return set(descriptor_.hidden, true); }
    DescriptorBuilder& reference(const char* targetType = "") {
        return kind(Kind::Reference).set(descriptor_.targetType, targetType);
    }
    DescriptorBuilder& shownWhen(const char* choice, const char* value) {
        return set(descriptor_.shownWhen, choice).set(descriptor_.shownWhenIs, value);
    }
    DescriptorBuilder& overrides(const char* choice, std::vector<double> values) {
        return set(descriptor_.presetChoice, choice).set(descriptor_.presetValues, std::move(values));
    }
    DescriptorBuilder& implied(decltype(Descriptor::implied) value) {
        return set(descriptor_.implied, std::move(value));
    }

private:
    template <class Field, class T>
    DescriptorBuilder& set(Field& field, T&& value) {
        field = std::forward<T>(value);
        return *this;
    }

    Descriptor& descriptor_;
};

namespace binding {

template <class T>
struct Member {
    using Plain = T;
};
template <class T>
struct Member<Animated<T>> {
    using Plain = T;
};
template <class T>
struct Member<std::optional<T>> {
    using Plain = T;
};

template <class T>
constexpr bool isInteger = std::is_integral_v<T> && !std::is_same_v<T, bool>;

template <class T>
Value toValue(const T& plain, const Names& choices) {
    if constexpr (std::is_enum_v<T>) {
        return choices.at(static_cast<std::size_t>(plain));
    } else if constexpr (isInteger<T>) {
        return static_cast<double>(plain);
    } else {
        return plain;
    }
}

template <class T>
T fromValue(const Value& value, const Names& choices) {
    if constexpr (std::is_enum_v<T>) {
        return static_cast<T>(std::ranges::find(choices, std::get<std::string>(value)) - choices.begin());
    } else if constexpr (isInteger<T>) {
        return static_cast<T>(std::get<double>(value));
    } else {
        return std::get<T>(value);
    }
}

}  // namespace binding

/// The part of TypeBuilder that needs no settings struct.
class TypeBuilderBase {
public:
    /// Heads the properties that follow.
    void section(Phrase heading) { section_ = heading; }
    void childOf(const char* parentType) { type_.parentType = parentType; }
    void kindOf(const char* baseType) { type_.baseType = baseType; }
    void trait(Trait trait) { type_.traits.set(static_cast<std::size_t>(trait)); }
    /// Adds a display property. It has no member: views read it from the scene by name.
    DescriptorBuilder display(const char* name, Value fallback, Phrase label, Phrase help);
    /// Adds `color`, `visible` and `locked`.
    void appearance(Vec3 color);

    ObjectType build() { return std::move(type_); }

protected:
    TypeBuilderBase(const char* name, Phrase label, Phrase help, const std::type_info& settings);
    Descriptor& append(const char* name, Value fallback, Phrase label, Phrase help);

    ObjectType type_;

private:
    Phrase section_;
};

/// Describes a type by binding each property to a member of its settings struct.
/// The member's type gives the kind, and its initial value the default. An Animated member takes keys
/// and is live; an optional one may be unset; an enum needs `choices`, in the enum's order.
template <class Settings>
class TypeBuilder : public TypeBuilderBase {
public:
    TypeBuilder(const char* name, Phrase label, Phrase help)
        : TypeBuilderBase(name, label, help, typeid(Settings)) {}

    template <class M, class Owner>
    DescriptorBuilder add(M Owner::*member, const char* name, Phrase label, Phrase help,
                          const std::vector<Choice>& choices = {}) {
        using T = typename binding::Member<M>::Plain;
        constexpr bool animated = std::is_same_v<M, Animated<T>>;
        constexpr bool optional = std::is_same_v<M, std::optional<T>>;
        Names names;
        for (const Choice& choice : choices) names.push_back(choice.name);

        T fallback{};
        if constexpr (animated) {
            fallback = (defaults_.*member).constant;
        } else if constexpr (!optional) {
            fallback = defaults_.*member;
        }
        Descriptor& descriptor = append(name, binding::toValue(fallback, names), label, help);
        descriptor.choices = choices;
        descriptor.takesKeys = animated;
        descriptor.optional = optional;
        descriptor.effect = animated ? Effect::Live : Effect::Restart;
        if (std::is_enum_v<T>) descriptor.kind = Kind::Choice;
        if (binding::isInteger<T>) descriptor.kind = Kind::Integer;
        descriptor.bind = [member, names](void* settings, const Property& property) {
            M& target = static_cast<Settings*>(settings)->*member;
            if constexpr (animated) {
                if (property.keys.empty()) target.constant = binding::fromValue<T>(property.constant, names);
                for (const Key<Value>& key : property.keys) {
                    target.keys.push_back({key.time, binding::fromValue<T>(key.value, names), key.ease});
                }
            } else {
                target = binding::fromValue<T>(property.constant, names);
            }
        };
        return DescriptorBuilder(descriptor);
    }

    /// Adds `position` from the member of that name.
    void position() {
        trait(Trait::Positioned);
        add(&Settings::position, "position", "Position"_tr, "Where it is in the world."_tr)
            .unit("m")
            .range(-1e9, 1e9)
            .soft(-5, 5);
    }

    /// Adds `position`, `rotation` and `scale`, as in Placement.
    void placement() {
        section("Transform"_tr);
        position();
        trait(Trait::Rotatable);
        trait(Trait::Scalable);
        add(&Settings::rotation, "rotation", "Rotation"_tr, "Turns about X, then Y, then Z."_tr)
            .unit("°")
            .range(-1e9, 1e9)
            .soft(-180, 180);
        add(&Settings::scale, "scale", "Scale"_tr, "Stretches it along its own axes."_tr)
            .kind(Kind::Scale)
            .range(1e-6, 1e6)
            .soft(0.1, 10);
    }

    /// Adds the properties of a MeshSource.
    void meshSource(bool required) {
        trait(Trait::MeshSource);
        section("Mesh"_tr);
        auto path = add(&Settings::mesh, "mesh", "Mesh"_tr, "An OBJ, glTF, FBX, PLY, STL or DAE file."_tr);
        path.kind(Kind::MeshPath);
        if (required) path.required();
        add(&Settings::parts, "part", "Parts"_tr, "The parts of the file to use; all if none is named."_tr);
        add(&Settings::units, "units", "Units"_tr, "The length of one unit in the file."_tr,
            {{"m", "Metres"_tr},
             {"cm", "Centimetres"_tr},
             {"mm", "Millimetres"_tr},
             {"in", "Inches"_tr},
             {"dm", "Decimetres"_tr}});
        add(&Settings::up, "up", "Up axis"_tr, "The axis that points up in the file."_tr,
            {{"y", "Y up"_tr}, {"z", "Z up"_tr}});
    }

    /// Adds the properties of a TimeWindow.
    void timeWindow() {
        type_.timed = true;
        section("Timing"_tr);
        add(&Settings::start, "start", "Start"_tr, "When it begins to act."_tr)
            .unit("s")
            .range(0, infinity)
            .soft(0, 10);
        add(&Settings::end, "end", "End"_tr, "When it stops acting; never by default."_tr)
            .unit("s")
            .range(0, infinity)
            .soft(0, 10)
            .effect(Effect::Live);
    }

private:
    Settings defaults_{};
};

}  // namespace kinetake
