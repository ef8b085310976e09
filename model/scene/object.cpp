#include "model/scene/object.h"

#include <stdexcept>

#include "model/scene/traits.h"

namespace kinetake {
namespace {

const Descriptor& descriptorOf(const ObjectType& type, std::string_view property) {
    const Descriptor* descriptor = type.find(property);
    if (!descriptor) throw std::logic_error(type.name + " has no property " + std::string(property));
    return *descriptor;
}

}  // namespace

bool Object::isSet(std::string_view property) const {
    return properties.contains(descriptorOf(*type, property).name);
}

const Property& Object::get(std::string_view property) const {
    const auto found = properties.find(property);
    return found == properties.end() ? descriptorOf(*type, property).fallback : found->second;
}

void Object::set(std::string_view property, Property content) {
    const Descriptor& descriptor = descriptorOf(*type, property);
    if (!descriptor.optional && content == descriptor.fallback) {
        unset(property);
    } else {
        properties.insert_or_assign(descriptor.name, std::move(content));
    }
}

void Object::unset(std::string_view property) {
    if (const auto found = properties.find(property); found != properties.end()) properties.erase(found);
}

void Object::recordChange(std::string_view property, double from, double to, Value value) {
    Property content = get(property);
    kinetake::recordChange(content, from, to, std::move(value));
    set(property, std::move(content));
}

TimeWindow Object::timeWindow() const {
    return type->timed ? TimeWindow{value<double>("start"), value<double>("end")} : TimeWindow{-infinity};
}

Vec3 Object::positionAt(double time) const {
    return type->has(Trait::Positioned) ? value<Vec3>("position", time) : Vec3{};
}

bool Object::isVisible() const {
    return !type->has(Trait::Appearance) || value<bool>("visible");
}

bool Object::isLocked() const {
    return type->has(Trait::Appearance) && value<bool>("locked");
}

Placement Object::placement() const {
    const auto read = [&](Trait trait, std::string_view property, Animated<Vec3>& target) {
        if (!type->has(trait)) return;
        const Property& content = get(property);
        if (content.keys.empty()) target.constant = std::get<Vec3>(content.constant);
        for (const Key<Value>& key : content.keys)
            target.keys.push_back({key.time, std::get<Vec3>(key.value), key.ease});
    };
    Placement result;
    read(Trait::Positioned, "position", result.position);
    read(Trait::Rotatable, "rotation", result.rotation);
    read(Trait::Scalable, "scale", result.scale);
    return result;
}

void Object::bindTo(void* settings, const std::type_info& settingsType) const {
    if (settingsType != *type->settingsType) throw std::logic_error("wrong settings for " + type->name);
    for (const auto& [property, content] : properties) {
        if (const auto& bind = descriptorOf(*type, property).bind) bind(settings, content);
    }
}

MeshSource Object::meshSource() const {
    return {value<std::string>("mesh"), value<Names>("part"), choice<LengthUnit>("units"),
            choice<UpAxis>("up")};
}

}  // namespace kinetake
