#pragma once

#include "model/frame/frame.h"
#include "model/solvers/orbits/bodies.h"

namespace kinetake::orbits {

/// The quantities that gravity conserves.
struct Totals {
    double kinetic = 0, potential = 0;
    Vec3 momentum, spin;
    /// Sums of the bodies' magnitudes, against which a change in the totals is measured.
    double momentumScale = 0, spinScale = 0;

    static Totals of(const Bodies& bodies, double potential);
    double energy() const { return kinetic + potential; }
};

/// Which totals nothing but the integrator's error could change during a tick.
struct Conserved {
    bool energy = false, momentum = false, spin = false;
};

/// Adds up the integrator's errors, leaving out what impacts, walls and edits rightly change.
class ErrorLedger {
public:
    void enter(const Totals& totals, Conserved conserved);
    std::vector<Diagnostic> diagnostics() const;

private:
    Totals last_;
    double energyError_ = 0;
    Vec3 momentumError_, spinError_;
    double momentumScale_ = 0, spinScale_ = 0;
};

}  // namespace kinetake::orbits
