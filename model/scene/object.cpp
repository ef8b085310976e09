#include "model/scene/object.h"

#include <stdexcept>

namespace kinetake {
namespace {

const Descriptor& descriptorOf(const ObjectType& type, std::string_view property) {
    const Descriptor* descriptor = type.find(property);
    if (!descriptor) throw std::logic_error(type.name + " has no property " + std::string(property));
    return *descriptor;
}

}  // namespace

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

Placement Object::placement() const {
    const auto read = [&](std::string_view property, Animated<Vec3>& target) {
        if (!type->find(property)) return;
        const Property& content = get(property);
        if (content.keys.empty()) target.constant = std::get<Vec3>(content.constant);
        for (const Key<Value>& key : content.keys)
            target.keys.push_back({key.time, std::get<Vec3>(key.value), key.ease});
    };
    Placement result;
    read("position", result.position);
    read("rotation", result.rotation);
    read("scale", result.scale);
    return result;
}

void Object::bindTo(void* settings, const std::type_info& settingsType) const {
    if (settingsType != *type->settingsType) throw std::logic_error("wrong settings for " + type->name);
    for (const auto& [property, content] : properties) {
        if (const auto& bind = descriptorOf(*type, property).bind) bind(settings, content);
    }
}

}  // namespace kinetake
