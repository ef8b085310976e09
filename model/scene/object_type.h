#pragma once

#include <bitset>
#include <cstdint>
#include <string>
#include <string_view>
#include <typeinfo>
#include <vector>

#include "model/scene/descriptor.h"

namespace kinetake {

enum class Trait : std::uint8_t;

/// A kind of object. Each is a static, made by a TypeBuilder, so types compare by address.
struct ObjectType {
    std::string name;
    Phrase label;
    Phrase help;
    std::vector<Descriptor> properties;
    /// The type whose child it must be; if empty it may stand anywhere.
    std::string parentType;
    /// A reference that must name an object of that type may name one of this type too.
    std::string baseType;
    /// It acts only between its `start` and `end`, so adding one leaves the frames up to `start` valid.
    bool timed = false;
    const std::type_info* settingsType = nullptr;
    std::bitset<64> traits;

    /// See traits.h.
    bool has(Trait trait) const { return traits.test(static_cast<std::size_t>(trait)); }
    bool mayBeNamedBy(const Descriptor& reference) const {
        return reference.targetType.empty() || reference.targetType == name ||
               reference.targetType == baseType;
    }
    const Descriptor* find(std::string_view property) const;
    /// As `find`, but an unknown name is refused with the nearest spelling.
    Result<const Descriptor*> require(std::string_view property) const;
    /// False for a type such as a camera, whose properties are all for display.
    bool affectsSimulation() const;
};

}  // namespace kinetake
