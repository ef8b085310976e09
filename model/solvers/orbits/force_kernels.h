#pragma once

#include <cstddef>

// The two SIMD kernels of gravity, on the widest target that the CPU has. G is 1.

namespace kinetake::orbits {

/// In floats. The kernels load whole vectors and read ahead, so each column needs `columnSlack` of padding.
inline constexpr std::size_t widestVector = 16, columnSlack = 2 * widestVector;

template <class T>
struct MassColumns {
    const T *x, *y, *z, *mass;
    std::size_t count;
};

template <class T>
struct VectorColumns {
    T *x, *y, *z;
};

/// Adds the accelerations of every pair (i, j) with `begin` <= i < `end` and i < j to both bodies. Returns
/// the sum of m(i)·m(j) / distance over those pairs.
double sumPairs(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                double squaredSoftening, const VectorColumns<double>& accelerations);

/// Writes the acceleration of each of the first `targets` sources by all of them, and its sum of mass /
/// distance, which is the negated potential.
void sumOverSources(const MassColumns<float>& sources, std::size_t targets, float squaredSoftening,
                    const VectorColumns<float>& accelerations, float* potentials);

}  // namespace kinetake::orbits
