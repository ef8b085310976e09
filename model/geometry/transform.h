#pragma once

#include <array>

#include "model/core/eigen.h"

namespace kinetake {

/// Eigen's 3×4 affine map, which here starts as the identity and applies to Vec3.
class Transform : public Eigen::AffineCompact3d {
public:
    using Affine = Eigen::AffineCompact3d;

    Transform() : Affine(Identity()) {}
    Transform(const Affine& affine) : Affine(affine) {}
    /// From where the three axes go, and where the origin goes.
    explicit Transform(const std::array<Vec3, 3>& axes, Vec3 origin = {});

    /// Scales, rotates about X, then Y, then Z, and translates.
    static Transform from(Vec3 position, Vec3 rotationDegrees, Vec3 scale = {1, 1, 1});

    // Solvers call these for every vertex, and g++ does not inline Eigen's blocks and products.
    Vec3 axis(std::size_t number) const {
        const double* column = data() + 3 * number;
        return {column[0], column[1], column[2]};
    }
    Vec3 origin() const { return axis(3); }
    [[gnu::always_inline]] Vec3 direction(Vec3 vector) const {
        return axis(0) * vector.x + axis(1) * vector.y + axis(2) * vector.z;
    }
    [[gnu::always_inline]] Vec3 point(Vec3 place) const { return direction(place) + origin(); }

    // Out of line, since each file that instantiates them takes a second longer to compile.
    Transform inverse() const;
    /// `first` is applied first.
    Transform operator*(const Transform& first) const;
    bool operator==(const Transform& other) const;
};

}  // namespace kinetake
