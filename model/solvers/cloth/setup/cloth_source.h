#pragma once

#include "model/solvers/cloth/assembly.h"

namespace kinetake::cloth {

/// One object's cloth in the numbering of its own mesh, before it joins the assembly.
struct ClothSource {
    Cloth cloth;
    std::vector<Vec3> rest, start;
    std::vector<VertexIndex> welded;  ///< The vertex that stands for each; empty if each stands for itself.
    /// What is simulated in place of the mesh's faces, if it has a proxy.
    std::optional<Mesh> proxy;
    std::vector<Fabric> fabrics;
    std::vector<Face> faces;
    std::vector<RestShape> restShapes;
    Indices pins, stitches;
    std::vector<Elastic> elastics;
    SewingPlan sewing;

    ClothSource(const Object& object, const ShellSettings& settings);
    /// The mesh that `faces` belong to.
    const Mesh& simulated() const { return proxy ? *proxy : *cloth.mesh; }

    /// Of the object, or of a child of `parent`. Returns its number.
    std::uint32_t addFabric(const Object& object, const Object* parent, std::vector<Warning>& warnings);
};

Result<ClothSource> sourceOfCloth(const Object& object, const SolverSetup& setup);
/// Its panels are placed clear of the colliders and of the cloth that is already in `earlier`.
Result<ClothSource> sourceOfGarment(const Object& object, const SolverSetup& setup, const Assembly& earlier);

}  // namespace kinetake::cloth
