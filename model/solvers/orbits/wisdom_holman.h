#pragma once

#include "model/solvers/orbits/gravity.h"
#include "model/solvers/orbits/kepler.h"

namespace kinetake::orbits {

/// The map of Wisdom and Holman (1991) in Jacobi coordinates, with a corrector of seventh order (Wisdom
/// 2006). From `enter` to `leave` it holds the state, and uses the bodies' positions as scratch.
class WisdomHolman {
public:
    /// Whether the bodies can be written as orbits about the heaviest.
    static bool suits(const Bodies& bodies, const Physics& physics);

    bool entered() const { return !jacobi_.empty(); }
    void enter(Bodies& bodies, Gravity& gravity, double step, bool corrected);
    void advance(Bodies& bodies, Gravity& gravity);
    /// Writes the state back to the bodies.
    void leave(Bodies& bodies, Gravity& gravity, bool corrected);

    /// Call it when bodies have come or gone.
    void forget();
    void save(ByteWriter& out) const;
    void restore(ByteReader& in, std::size_t bodies);

private:
    void drift(const Gravity& gravity, double time);
    void kick(Bodies& bodies, Gravity& gravity, double time);
    void applyCorrector(Bodies& bodies, Gravity& gravity, double direction);
    /// `visit(rank, vector)` hears each vector relative to the mean of those inside it, and last the whole
    /// mean.
    template <class Visit>
    void toJacobi(const Bodies& bodies, const std::vector<Vec3>& vectors, const Visit& visit) const;
    void fromJacobi(const Bodies& bodies, Vec3 OrbitState::*field, std::vector<Vec3>& vectors) const;
    void weigh(const Bodies& bodies);

    std::vector<std::uint32_t> order_;  ///< The heaviest body, then the others from the inside out.
    std::vector<OrbitState> jacobi_;    ///< The first is the centre of mass.
    double step_ = 0;
    double owedDrift_ = 0;             ///< Half a step after each kick, saved up to join the next one's half.
    std::vector<double> enclosed_;     ///< Each body's mass with all inside it.
    std::vector<Vec3> accelerations_;  ///< Scratch.
};

}  // namespace kinetake::orbits
