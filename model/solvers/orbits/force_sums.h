#pragma once

#include <atomic>
#include <cstdint>
#include <span>
#include <vector>

#include "model/core/vec3.h"
#include "model/simd/storage.h"

// Ways to sum gravity with G = 1. Each writes every body's acceleration, and returns the potential energy.

namespace kinetake::orbits {

struct Masses {
    std::span<const Vec3> position;
    std::span<const double> mass;
    double softening = 0;
    const std::atomic<bool>* stop = nullptr;  ///< Once set, a long sum ends early and is of no use.

    bool stopped() const { return stop && stop->load(std::memory_order_relaxed); }
};

/// For a few bodies, each at its position plus a small shift. Positions and shifts are subtracted apart,
/// so a close pair far from the origin loses no digits.
double sumFewBodies(const Masses& masses, std::span<const Vec3> shifts, std::span<Vec3> accelerations);

/// The constant law, by one sort along each axis.
double sumConstantLaw(const Masses& masses, std::span<Vec3> accelerations);

/// Every pair once, in double precision. Pairs of massless bodies cost nothing.
class DirectSum {
public:
    double run(const Masses& masses, std::span<Vec3> accelerations);

private:
    std::vector<std::uint32_t> order_;
    simd::AlignedVector<double> columns_, sums_;
};

/// Barnes and Hut's method on a binary tree. Neighbouring bodies share one list of sources (Barnes 1990).
class TreeSum {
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
        double squaredOpening = 0;  ///< From farther than this, it may stand for its bodies.
        std::uint32_t first = 0, count = 0;
        std::uint32_t span = 1;  ///< Itself and its descendants.
    };

private:
    std::vector<Point> points_;
    std::vector<Node> nodes_;
};

}  // namespace kinetake::orbits
