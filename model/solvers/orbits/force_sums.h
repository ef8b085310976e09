#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "model/core/vec3.h"
#include "model/simd/storage.h"

// Gravity solvers with G = 1. Each writes every body's acceleration, and returns the potential energy.

namespace kinetake::orbits {

struct Masses {
    std::span<const Vec3> position;
    std::span<const double> mass;
    double softening = 0;
    const std::atomic<bool>* stop = nullptr;  ///< Once set, a long sum returns early with an invalid result.

    bool stopped() const { return stop && stop->load(std::memory_order_relaxed); }
};

/// Scalar direct summation, with each body at its position plus a small displacement. The two are differenced
/// separately, so a close pair far from the origin loses no precision.
double sumFewBodies(const Masses& masses, std::span<const Vec3> displacements, std::span<Vec3> accelerations);

/// The constant law, by one sort along each axis.
double sumConstantLaw(const Masses& masses, std::span<Vec3> accelerations);

/// SIMD direct summation of each pair once, in double precision. Pairs of massless bodies are skipped.
class DirectSum {
public:
    double run(const Masses& masses, std::span<Vec3> accelerations);

private:
    std::vector<std::uint32_t> order_;
    simd::AlignedVector<double> columns_, sums_;
};

/// Barnes–Hut on a k-d tree. Each group of neighbouring bodies has one interaction list (Barnes 1990).
class BarnesHut {
public:
    double run(const Masses& masses, std::span<Vec3> accelerations);

    struct Point {
        Vec3 position;
        double mass = 0;
        std::uint32_t body = 0;
    };

    /// Nodes are stored parent first, each followed by its descendants.
    struct Node {
        Vec3 centre;  ///< Of mass.
        double mass = 0;
        double squaredOpening = 0;  ///< Beyond this distance, its monopole stands for its bodies.
        std::uint32_t first = 0, count = 0;
        std::uint32_t span = 1;  ///< Itself and its descendants.
    };

private:
    std::vector<Point> points_;
    std::vector<Node> nodes_;
};

}  // namespace kinetake::orbits
