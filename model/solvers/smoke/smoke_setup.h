#pragma once

#include <memory>
#include <string>
#include <vector>

#include "model/sim/solver.h"
#include "model/solvers/smoke/control_fields.h"
#include "model/solvers/smoke/smoke_types.h"

namespace kinetake::smoke {

/// How the shapes that are active at one moment steer the smoke.
struct ShapeControl {
    std::vector<ControlShape> shapes;
    bool guided = false;
    double drive = 0;       ///< For each 1/24 s.
    double damping = 0;     ///< 1/s
    double stirring = 0;    ///< Box widths per s².
    double driftSpeed = 0;  ///< The smoke's drift toward the shapes, in m/s.
};

/// A smoke object and its children, read from the scene.
struct Setup {
    struct Target : SmokeTargetSettings {
        ObjectId id = sceneId;
        std::shared_ptr<const Voxeliser> voxeliser;
    };

    struct Source : SmokeSourceSettings {
        ObjectId id = sceneId, surfaceId = sceneId;
        std::shared_ptr<const Voxeliser> shape;  ///< Null unless it has a mesh.
        Aabb bounds;                             ///< Of that mesh.
    };

    /// Takes the meshes from `earlier` where they are the same, and warns only about children that it lacks.
    static Result<Setup> read(const Object& object, const SolverSetup& setup, const Setup* earlier);

    ShapeControl controlBetween(double from, double to) const;

    ObjectId id = sceneId;
    std::string name;
    SmokeSettings settings;
    Domain domain;
    std::vector<ObjectId> children;
    std::vector<Source> sources;
    std::vector<Target> targets;
    std::vector<SmokePathSettings> paths;
    std::vector<SmokeStirSettings> stirs;
};

/// A target's mesh or its lettering, before its own transform. Errors name it.
Result<Mesh> meshOfTarget(const Object& target, Assets& assets);

/// Refuses smoke that is finer than the solver goes or than fits in `available` bytes, saying what it needs.
Status checkMemory(const Scene& scene, double available);

}  // namespace kinetake::smoke
