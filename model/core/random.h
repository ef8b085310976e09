#pragma once

#include <cstdint>

#include "model/core/vec3.h"

namespace kinetake {

/// Counter-based random numbers: a draw depends on its key and counter alone, so there is no state to
/// save and no order for threads to disturb.
class Random {
public:
    constexpr explicit Random(std::uint64_t seed) : key_(mix(seed)) {}

    /// An independent stream, such as one for each object or element.
    constexpr Random stream(std::uint64_t number) const { return Random(bits(number)); }

    constexpr std::uint64_t bits(std::uint64_t counter) const { return mix(key_ ^ mix(counter)); }
    /// In [0, 1).
    constexpr double uniform(std::uint64_t counter) const {
        return static_cast<double>(bits(counter) >> 11) * 0x1p-53;
    }
    constexpr double uniform(std::uint64_t counter, double low, double high) const {
        return low + (high - low) * uniform(counter);
    }
    double normal(std::uint64_t counter) const;
    /// Uniform on the unit sphere.
    Vec3 direction(std::uint64_t counter) const;

private:
    /// The SplitMix64 finaliser (Steele, Lea and Flood 2014).
    static constexpr std::uint64_t mix(std::uint64_t x) {
        x += 0x9e3779b97f4a7c15;
        x = (x ^ (x >> 30)) * 0xbf58476d1ce4e5b9;
        x = (x ^ (x >> 27)) * 0x94d049bb133111eb;
        return x ^ (x >> 31);
    }

    std::uint64_t key_;
};

}  // namespace kinetake
