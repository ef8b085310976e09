#include "model/scene/descriptor.h"

#include "model/core/spelling.h"

namespace kinetake {
namespace {

Status checkNumber(const Descriptor& descriptor, double number) {
    const auto [low, high] = descriptor.hardRange;
    if (std::isnan(number) || (std::isinf(number) && descriptor.fallback.constant != Value(number))) {
        return badInput("%1 is not a finite number"_tr, number);
    }
    if (number < low) return badInput("%1 is less than the least allowed, %2"_tr, number, low);
    if (number > high) return badInput("%1 is more than the most allowed, %2"_tr, number, high);
    if (descriptor.kind == Kind::Integer && number != std::floor(number)) {
        return badInput("%1 is not a whole number"_tr, number);
    }
    return {};
}

Status checkVector(const Descriptor& descriptor, Vec3 vector) {
    for (std::size_t axis = 0; axis < 3; ++axis) KT_TRY(checkNumber(descriptor, vector[axis]));
    return {};
}

Status checkText(const Descriptor& descriptor, const std::string& text) {
    if (descriptor.required && text.empty()) return badInput("a value is needed"_tr);
    if (descriptor.kind != Kind::Choice || descriptor.choiceIndex(text) < descriptor.choices.size())
        return {};
    Names names;
    for (const Choice& choice : descriptor.choices) names.push_back(choice.name);
    return badInput("\"%1\" is not a choice; the nearest is \"%2\""_tr, text, nearestSpelling(text, names));
}

Status checkValue(const Descriptor& descriptor, const Value& value) {
    if (value.index() != descriptor.fallback.constant.index())
        return badInput("this is the wrong kind of value"_tr);
    if (const auto* number = std::get_if<double>(&value)) return checkNumber(descriptor, *number);
    if (const auto* vector = std::get_if<Vec3>(&value)) return checkVector(descriptor, *vector);
    if (const auto* text = std::get_if<std::string>(&value)) return checkText(descriptor, *text);
    if (const auto* points = std::get_if<PointList>(&value)) {
        for (const Vec3& point : *points) KT_TRY(checkVector(descriptor, point));
    }
    if (descriptor.kind == Kind::VertexPairs && std::get<Indices>(value).size() % 2 != 0) {
        return badInput("the last pair has only one vertex"_tr);
    }
    return {};
}

}  // namespace

std::size_t Descriptor::choiceIndex(std::string_view choice) const {
    return static_cast<std::size_t>(std::ranges::find(choices, choice, &Choice::name) - choices.begin());
}

Value Descriptor::nearestAllowed(Value value) const {
    const auto keep = [&](double& number) {
        number =
            std::clamp(kind == Kind::Integer ? std::round(number) : number, hardRange.low, hardRange.high);
    };
    if (auto* number = std::get_if<double>(&value)) keep(*number);
    if (auto* vector = std::get_if<Vec3>(&value)) {
        for (std::size_t axis = 0; axis < 3; ++axis) keep((*vector)[axis]);
    }
    return value;
}

Status Descriptor::check(const Property& property) const {
    if (property.keys.empty()) return checkValue(*this, property.constant);
    if (!takesKeys) return badInput("it can't change in time, so it takes no keys"_tr);
    double previous = -infinity;
    for (const Key<Value>& key : property.keys) {
        if (!std::isfinite(key.time) || key.time <= previous) {
            return badInput("the key at %1 s is not later than the one before it"_tr, key.time);
        }
        previous = key.time;
        KT_TRY(checkValue(*this, key.value));
    }
    return {};
}

}  // namespace kinetake
