#pragma once

#include <algorithm>
#include <vector>

#include "model/scene/value.h"

namespace kinetake {

/// How a value goes from a key to the next. Only numbers and vectors blend; the rest always hold.
enum class Ease { Linear, Hold, Smooth };

template <class T>
struct Key {
    double time = 0;
    T value{};
    Ease ease = Ease::Linear;

    friend bool operator==(const Key&, const Key&) = default;
};

Value blend(const Value& from, const Value& to, double fraction);

template <class T>
T blend(const T& from, const T& to, double fraction) {
    if constexpr (std::is_same_v<T, double> || std::is_same_v<T, Vec3>) {
        return from == to ? from : from + (to - from) * fraction;
    } else {
        return from;
    }
}

/// A constant, or keys in rising time that are held outside their range.
template <class T>
struct Animated {
    T constant{};  ///< Unused while there are keys.
    std::vector<Key<T>> keys;

    /// The first key after this time.
    auto keyAfter(double time) const { return std::ranges::upper_bound(keys, time, {}, &Key<T>::time); }

    T at(double time) const {
        if (keys.empty()) return constant;
        const auto next = keyAfter(time);
        if (next == keys.begin()) return next->value;
        const Key<T>& last = *(next - 1);
        if (next == keys.end() || last.ease == Ease::Hold) return last.value;
        const double fraction = (time - last.time) / (next->time - last.time);
        return blend(last.value, next->value,
                     last.ease == Ease::Smooth ? fraction * fraction * (3 - 2 * fraction) : fraction);
    }

    friend bool operator==(const Animated& a, const Animated& b) {
        return a.keys == b.keys && (!a.keys.empty() || a.constant == b.constant);
    }
};

/// A property as a scene holds it.
using Property = Animated<Value>;

/// Adds a key, or replaces the one at its time.
void setKey(Property& property, Key<Value> key);

/// A live edit: nothing changes up to `from`, and the property has the new value from `to` on.
/// Later keys are dropped. Inside a smooth segment the past can't be kept exactly, and is recomputed.
void recordChange(Property& property, double from, double to, Value value);

/// The latest time up to which both give the same bits: -infinity if they never do, infinity if always.
double agreeUntil(const Property& a, const Property& b);

}  // namespace kinetake
