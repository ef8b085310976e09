#pragma once

#include "model/solvers/smoke/channels.h"
#include "model/solvers/smoke/obstacles.h"
#include "model/solvers/smoke/smoke_setup.h"

namespace kinetake::smoke {

/// What one source does in one step.
class Emission {
public:
    /// A moving source is swept along its path. Solid cells get nothing.
    Emission(const Domain& domain, const Setup::Source& source, const Obstacles& obstacles,
             const StepContext& tick, double from, double to);

    /// Adds its smoke, colour and fuel.
    void emit(Density& smoke, Channels& channels) const;
    /// Blends the air toward its velocity and its eddies.
    void blow(FaceFields& velocity) const;

private:
    /// A travelling wave that moves the air across its own direction.
    struct Eddy {
        Vec3 number, amplitude;
        double phase = 0;
    };

    void sweep(double from, double to);
    void addSphere(double time, double weight);
    void addMesh(double time, double weight);
    void addSurface(const CollisionSurface& surface, double time);
    /// With a root mean square of about 1 in each component.
    Vec3 eddiesAt(Vec3 inCells) const;

    const Domain& domain_;
    const Setup::Source& source_;
    double time_, seconds_;
    /// With the fraction of each that it covers, over the step. Sorted, and each once.
    std::vector<std::pair<Cell, double>> cells_;
    std::vector<Eddy> eddies_;
};

}  // namespace kinetake::smoke
