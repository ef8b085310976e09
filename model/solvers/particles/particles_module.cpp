#include "model/solvers/particles/particles_module.h"

#include "model/solvers/particles/particle_solver.h"
#include "model/solvers/particles/particle_types.h"

namespace kinetake {

Module particlesModule() {
    return {"Particles"_tr,
            {&emitterType(), &ballsType(), &ballType(), &liquidType(), &pendulumType(), &moversType(),
             &walkersType(), &pointerType()},
            {{"position", "Position"_tr, "m"},
             {"velocity", "Velocity"_tr, "m/s"},
             {"mass", "Mass"_tr, "kg"},
             {"radius", "Radius"_tr, "m"},
             {"force", "Force"_tr, "N"},
             {"anchor", "Anchor"_tr, "m"},
             {"opacity", "Opacity"_tr, ""},
             {"count", "Living particles"_tr, ""},
             {"angle", "Angle"_tr, "°"},
             {"angular_velocity", "Angular velocity"_tr, "°/s"},
             {"kinetic_energy", "Kinetic energy"_tr, "J"},
             {"potential_energy", "Potential energy"_tr, "J"},
             {"energy", "Energy"_tr, "J"},
             {"momentum", "Momentum"_tr, "kg·m/s"},
             {"mean_speed", "Mean speed"_tr, "m/s"},
             {"rms_distance", "RMS distance from the start"_tr, "m"}},
            makeParticleSolver};
}

}  // namespace kinetake
