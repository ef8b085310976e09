#pragma once

#include "model/solvers/orbits/gravity.h"
#include "model/solvers/orbits/kepler.h"

namespace kinetake::orbits {

/// The symplectic map of Wisdom and Holman (1991) in Jacobi coordinates, with a seventh-order corrector
/// (Wisdom 2006). From `enter` to `leave` it holds the state, and uses the bodies' positions as scratch.
class WisdomHolman {
public:
    /// Whether the Hamiltonian splits into Kepler orbits about the heaviest body and their interactions.
    static bool isApplicable(const Bodies& bodies, const Physics& physics);

    bool entered() const { return !jacobi_.empty(); }
    void enter(Bodies& bodies, Gravity& gravity, double step, bool corrected);
    void advance(Bodies& bodies, Gravity& gravity);
    /// Writes the state back to the bodies.
    void leave(Bodies& bodies, Gravity& gravity, bool corrected);

    /// Call it when bodies have been added or removed.
    void reset();
    void save(ByteWriter& out) const;
    void restore(ByteReader& in, std::size_t bodies);

private:
    void drift(const Gravity& gravity, double time);
    void kick(Bodies& bodies, Gravity& gravity, double time);
    void applyCorrector(Bodies& bodies, Gravity& gravity, double direction);
    /// Calls `visit(rank, vector)` with each vector relative to the barycentre of those inside it, and last
    /// with the whole system's.
    template <class Visit>
    void toJacobi(const Bodies& bodies, const std::vector<Vec3>& vectors, const Visit& visit) const;
    void fromJacobi(const Bodies& bodies, Vec3 OrbitState::*field, std::vector<Vec3>& vectors) const;
    void sumInteriorMasses(const Bodies& bodies);

    std::vector<std::uint32_t> order_;  ///< The heaviest body, then the others from the inside out.
    std::vector<OrbitState> jacobi_;    ///< The first is the centre of mass.
    double step_ = 0;
    double pendingDrift_ = 0;           ///< Half a drift, deferred to merge with the next.
    std::vector<double> interiorMass_;  ///< The interior mass, including each body's own.
    std::vector<Vec3> accelerations_;   ///< Scratch.
};

}  // namespace kinetake::orbits
