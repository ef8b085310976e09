#pragma once

#include <algorithm>
#include <cmath>
#include <cstddef>

namespace kinetake {

/// Three packed numbers: the element of meshes, frames and checkpoints. For matrices and rotations, see
/// eigen.h.
template <class T>
struct Vector3 {
    T x = 0, y = 0, z = 0;

    constexpr T& operator[](std::size_t axis) { return axis == 0 ? x : axis == 1 ? y : z; }
    constexpr T operator[](std::size_t axis) const { return axis == 0 ? x : axis == 1 ? y : z; }

    template <class U>
    constexpr Vector3<U> as() const {
        return {static_cast<U>(x), static_cast<U>(y), static_cast<U>(z)};
    }

    constexpr Vector3& operator+=(Vector3 b) { return *this = *this + b; }
    constexpr Vector3& operator-=(Vector3 b) { return *this = *this - b; }
    constexpr Vector3& operator*=(T s) { return *this = *this * s; }

    friend constexpr bool operator==(Vector3, Vector3) = default;
    friend constexpr Vector3 operator-(Vector3 a) { return {-a.x, -a.y, -a.z}; }
    friend constexpr Vector3 operator+(Vector3 a, Vector3 b) { return {a.x + b.x, a.y + b.y, a.z + b.z}; }
    friend constexpr Vector3 operator-(Vector3 a, Vector3 b) { return {a.x - b.x, a.y - b.y, a.z - b.z}; }
    friend constexpr Vector3 operator*(Vector3 a, T s) { return {a.x * s, a.y * s, a.z * s}; }
    friend constexpr Vector3 operator*(T s, Vector3 a) { return a * s; }
    friend constexpr Vector3 operator/(Vector3 a, T s) { return {a.x / s, a.y / s, a.z / s}; }

    friend constexpr T dot(Vector3 a, Vector3 b) { return a.x * b.x + a.y * b.y + a.z * b.z; }
    friend constexpr Vector3 cross(Vector3 a, Vector3 b) {
        return {a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x};
    }
    friend constexpr T squaredLength(Vector3 a) { return dot(a, a); }
    friend T length(Vector3 a) { return std::sqrt(dot(a, a)); }
    /// The zero vector stays zero.
    friend Vector3 normalized(Vector3 a) {
        const T size = length(a);
        return size > 0 ? a / size : a;
    }
    friend constexpr Vector3 componentProduct(Vector3 a, Vector3 b) {
        return {a.x * b.x, a.y * b.y, a.z * b.z};
    }
    friend constexpr Vector3 componentMin(Vector3 a, Vector3 b) {
        return {std::min(a.x, b.x), std::min(a.y, b.y), std::min(a.z, b.z)};
    }
    friend constexpr Vector3 componentMax(Vector3 a, Vector3 b) {
        return {std::max(a.x, b.x), std::max(a.y, b.y), std::max(a.z, b.z)};
    }
    friend Vector3 componentAbs(Vector3 a) { return {std::abs(a.x), std::abs(a.y), std::abs(a.z)}; }
    friend constexpr T largestComponent(Vector3 a) { return std::max(a.x, std::max(a.y, a.z)); }
    friend constexpr T smallestComponent(Vector3 a) { return std::min(a.x, std::min(a.y, a.z)); }
    /// The axis of the largest component; of equal ones, the first.
    friend constexpr std::size_t largestAxis(Vector3 a) {
        return a.x == largestComponent(a) ? 0 : a.y >= a.z ? 1 : 2;
    }
    friend bool isFinite(Vector3 a) { return std::isfinite(a.x) && std::isfinite(a.y) && std::isfinite(a.z); }
};

using Vec3 = Vector3<double>;
using Vec3f = Vector3<float>;

}  // namespace kinetake
