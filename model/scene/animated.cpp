#include "model/scene/animated.h"

#include <optional>
#include <utility>

#include "model/core/units.h"

namespace kinetake {
namespace {

/// The two keys that a property blends just after this time; nothing where it stands still.
std::optional<std::pair<Key<Value>, Key<Value>>> blendAfter(const Property& property, double time) {
    const auto next = property.keyAfter(time);
    if (next == property.keys.begin() || next == property.keys.end()) return {};
    const Key<Value>& last = *(next - 1);
    if (last.ease == Ease::Hold || blend(last.value, next->value, 1) == last.value) return {};
    return {{last, {next->time, next->value}}};
}

}  // namespace

Value blend(const Value& from, const Value& to, double fraction) {
    return std::visit(
        [&]<class T>(const T& start) -> Value { return blend<T>(start, std::get<T>(to), fraction); }, from);
}

void setKey(Property& property, Key<Value> key) {
    const auto place = std::ranges::lower_bound(property.keys, key.time, {}, &Key<Value>::time);
    if (place != property.keys.end() && place->time == key.time) {
        *place = std::move(key);
    } else {
        property.keys.insert(place, std::move(key));
    }
}

void recordChange(Property& property, double from, double to, Value value) {
    Value current = property.at(from);
    property.keys.erase(property.keyAfter(from), property.keys.end());
    setKey(property, {from, std::move(current)});
    setKey(property, {to, std::move(value)});
}

double agreeUntil(const Property& a, const Property& b) {
    if (a == b) return infinity;
    // They agree up to the last key that they share, and a long drag shares all but a few.
    const auto shared = std::ranges::mismatch(a.keys, b.keys).in1 - a.keys.begin();
    const std::size_t first = shared > 0 ? shared - 1 : 0;
    std::vector<double> times{-infinity};
    for (const Property* property : {&a, &b}) {
        for (std::size_t k = first; k < property->keys.size(); ++k) times.push_back(property->keys[k].time);
    }
    std::ranges::sort(times);
    for (const double time : times) {
        if (a.at(time) != b.at(time)) return std::nextafter(time, -infinity);
        if (blendAfter(a, time) != blendAfter(b, time)) return time;
    }
    return infinity;
}

}  // namespace kinetake
