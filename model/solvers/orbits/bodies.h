#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/core/bytes.h"
#include "model/core/vec3.h"

namespace kinetake::orbits {

struct BodyFlags {
    std::uint8_t pinned = 0;  ///< Kinematic: no force or impact changes its velocity.
    std::uint8_t attractor = 0;
};

struct Body {
    std::uint32_t id = 0;
    double mass = 0;
    double radius = 0;
    Vec3 position;
    Vec3 velocity;
    BodyFlags flags;
};

/// The bodies of a system as a structure of arrays, sorted by id.
struct Bodies {
    std::vector<std::uint32_t> ids;
    std::vector<double> mass, radius;
    std::vector<Vec3> position, velocity;
    std::vector<BodyFlags> flags;

    std::size_t size() const { return ids.size(); }
    Body at(std::size_t k) const { return {ids[k], mass[k], radius[k], position[k], velocity[k], flags[k]}; }
    std::optional<std::size_t> find(std::uint32_t id) const;
    bool anyPinned() const;
    bool finite() const;

    /// Keeps the ids sorted.
    void insert(const Body& body);
    /// Removes the bodies whose flag is not zero.
    void remove(const std::vector<std::uint8_t>& removed);

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);
};

/// Area in 2D and volume in 3D, without the constant factor.
inline double volumeOf(double radius, int dimensions) {
    return dimensions == 2 ? radius * radius : radius * radius * radius;
}

inline double radiusOfVolume(double volume, int dimensions) {
    return dimensions == 2 ? std::sqrt(volume) : std::cbrt(volume);
}

}  // namespace kinetake::orbits
