#pragma once

#include <cstddef>

// The two inner loops of gravity, in the widest vector instructions that the processor has. G is 1.

namespace kinetake::orbits {

/// In floats. The loops read whole vectors and read ahead, so each column needs `columnSlack` beyond its end.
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

/// Adds the pulls of every pair (i, j) with `begin` <= i < `end` and i < j to both bodies.
/// Returns the sum of m(i)·m(j) / distance over those pairs.
double sumPairs(const MassColumns<double>& bodies, std::size_t begin, std::size_t end,
                double squaredSoftening, const VectorColumns<double>& accelerations);

/// Writes the pull of all sources on each of the first `targets` of them, and each one's sum of mass /
/// distance.
void sumOverSources(const MassColumns<float>& sources, std::size_t targets, float squaredSoftening,
                    const VectorColumns<float>& accelerations, float* depths);

}  // namespace kinetake::orbits
