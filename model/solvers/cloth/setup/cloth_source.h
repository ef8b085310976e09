#pragma once

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// One object's cloth in the numbering of its own mesh, before it joins the assembly.
struct ClothSource {
    Cloth cloth;
    std::vector<Vec3> rest, start;
    std::vector<VertexIndex> welded;  ///< The vertex that stands for each; empty if none is welded.
    std::vector<Fabric> fabrics;
    std::vector<Face> faces;
    std::vector<RestShape> restShapes;
    Indices pins, stitches;
    std::vector<Elastic> elastics;
    SewingPlan sewing;

    ClothSource(const Object& object, const ShellSettings& settings);
    /// Of the object, or of a child of `parent`. Returns its number.
    std::uint32_t addFabric(const Object& object, const Object* parent, std::vector<Warning>& warnings);
};

Result<ClothSource> sourceOfCloth(const Object& object, const SolverSetup& setup);
/// Its panels are placed clear of the colliders and of the cloth that is already in `earlier`.
Result<ClothSource> sourceOfGarment(const Object& object, const SolverSetup& setup, const Assembly& earlier);

}  // namespace kinetake::cloth
