#pragma once

#include <Eigen/Geometry>

#include "model/core/vec3.h"

// Meshes, frames and checkpoints hold Vector3, which is packed and trivially copyable as Eigen's types are
// not.

namespace kinetake {

template <class T>
Eigen::Vector3<T> toEigen(Vector3<T> vector) {
    return {vector.x, vector.y, vector.z};
}

template <class Derived>
Vector3<typename Derived::Scalar> fromEigen(const Eigen::MatrixBase<Derived>& expression) {
    const Eigen::Vector3<typename Derived::Scalar> vector = expression;
    return {vector.x(), vector.y(), vector.z()};
}

}  // namespace kinetake
