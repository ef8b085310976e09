#pragma once

#include "model/frame/frame.h"
#include "model/solvers/orbits/bodies.h"

namespace kinetake::orbits {

/// The quantities that gravity conserves.
struct Invariants {
    double kinetic = 0, potential = 0;
    Vec3 momentum, angularMomentum;
    /// Sums of the bodies' magnitudes, which the errors are relative to.
    double momentumScale = 0, angularMomentumScale = 0;

    static Invariants of(const Bodies& bodies, double potential);
    double energy() const { return kinetic + potential; }
};

/// Which invariants only integration error can have changed during a tick.
struct Conserved {
    bool energy = false, momentum = false, angularMomentum = false;
};

/// Accumulates the integration errors, leaving out the real changes made by impacts, walls and edits.
class ConservationErrors {
public:
    void accumulate(const Invariants& invariants, Conserved conserved);
    std::vector<Diagnostic> diagnostics() const;

private:
    Invariants last_;
    double energyError_ = 0;
    Vec3 momentumError_, angularMomentumError_;
    double momentumScale_ = 0, angularMomentumScale_ = 0;
};

}  // namespace kinetake::orbits
