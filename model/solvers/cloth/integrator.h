#pragma once

#include <memory>
#include <optional>
#include <vector>

#include "model/sim/world.h"
#include "model/solvers/cloth/shell/coarse_level.h"
#include "model/solvers/cloth/shell/fabric_damping.h"
#include "model/solvers/cloth/shell/wind_occlusion.h"

namespace kinetake::cloth {

/// Moves cloth through one step under its own forces, gravity and the air, by XPBD in small substeps (Macklin
/// et al. 2019). It knows nothing of collisions: contacts are among the constraints that it is given.
class Integrator {
public:
    /// Projections that join each substep. Regions of one level are given to several threads at once.
    struct Constraints {
        /// On a partition, before the shell. The number is that of the substeps done.
        FunctionRef<void(Region, int)> afterPrediction;
        /// On any region, after the shell. The number includes this substep.
        FunctionRef<void(Region, int)> afterShell;
        /// On a partition, once its `Motion::displacement` is final.
        FunctionRef<void(Region)> atEnd;
    };

    Integrator(const Assembly& assembly, const Bending& bending, const StepSchedule& schedule,
               Motion& motion);

    Shell& shell() { return shell_; }
    FabricDamping& fabricDamping() { return fabricDamping_; }

    /// Takes the rest shape from the assembly again.
    void loadRestShape();
    /// After a timed pin has begun or ended.
    void loadPins();
    /// Call it when the schedule's substep has been multiplied by this power of two.
    void scaleSubstep(float factor);

    /// The least for cloth that is sewn (1/s).
    void setSewnDamping(double damping);
    /// `sewnFraction` of the gravity acts on cloth that is sewn.
    void setExternalForces(Team& team, Vec3 gravity, double sewnFraction, const Repulsion& repulsion);
    /// For this step of a frame.
    void setAir(Team& team, const Air& air, int step);
    void removeAir() { airDensity_ = 0, wind_ = {}; }

    void step(Team& team, const Constraints& constraints);

private:
    void updateDamping();

    const Assembly& assembly_;
    const Partitions& partitions_;
    const StepSchedule& schedule_;
    Motion& motion_;
    const ShellKernels& kernels_ = shellKernels();
    Shell shell_;
    std::unique_ptr<CoarseLevel> coarse_;
    WindOcclusion occlusion_;
    FabricDamping fabricDamping_;
    /// What a substep adds to each vertex's velocity, and then multiplies it by.
    std::vector<Float4> acceleration_, damping_;
    std::optional<Vec3> uniformAcceleration_;  ///< In m/s², if it is the same everywhere.
    double sewnDamping_ = 0, airDensity_ = 0;
    Vec3 wind_;  ///< The uniform part of it.
    bool occluded_ = false;
};

/// False for NaN too. Beyond this, products of coordinates would overflow a float.
inline bool isInRange(Vec3f vector) {
    constexpr float furthest = 1e8F;
    return squaredLength(vector) < furthest * furthest;
}

}  // namespace kinetake::cloth
