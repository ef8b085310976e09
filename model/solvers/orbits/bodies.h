#pragma once

#include <cstdint>
#include <optional>
#include <vector>

#include "model/core/bytes.h"
#include "model/core/vec3.h"

namespace kinetake::orbits {

struct Traits {
    std::uint8_t pinned = 0;  ///< No force or impact changes its velocity.
    std::uint8_t attractor = 0;
};

struct Body {
    std::uint32_t id = 0;
    double mass = 0;
    double radius = 0;
    Vec3 position;
    Vec3 velocity;
    Traits traits;
};

/// The living bodies of a system, by ascending id.
struct Bodies {
    std::vector<std::uint32_t> ids;
    std::vector<double> mass, radius;
    std::vector<Vec3> position, velocity;
    std::vector<Traits> traits;

    std::size_t size() const { return ids.size(); }
    Body at(std::size_t k) const { return {ids[k], mass[k], radius[k], position[k], velocity[k], traits[k]}; }
    std::optional<std::size_t> find(std::uint32_t id) const;
    bool anyPinned() const;
    bool finite() const;

    /// At its place among the ids.
    void insert(const Body& body);
    /// Removes those with a non-zero flag.
    void remove(const std::vector<std::uint8_t>& gone);

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);
};

/// Area in 2D and volume in 3D, but for a constant factor.
inline double bulkOf(double radius, int dimensions) {
    return dimensions == 2 ? radius * radius : radius * radius * radius;
}

inline double radiusOfBulk(double bulk, int dimensions) {
    return dimensions == 2 ? std::sqrt(bulk) : std::cbrt(bulk);
}

}  // namespace kinetake::orbits
