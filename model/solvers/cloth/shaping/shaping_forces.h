#pragma once

#include <vector>

#include "model/solvers/cloth/assembly.h"
#include "model/solvers/cloth/motion.h"

namespace kinetake::cloth {

/// Where a vertex is wanted, in the world.
struct ShapeGoal {
    VertexIndex vertex = 0;
    Vec3 position;
    double weight = 1;  ///< Its part in the pull, relative to the others'.
};

/// What acts on cloth while it is shaped: a pull of limited strength towards the goals, and dry friction
/// everywhere else. Without that, a drape would unfold once gravity had gone, and a loose garment drift away.
class ShapingForces {
public:
    /// The goals are in the numbering of the cloth's mesh.
    ShapingForces(const Assembly& assembly, const Cloth& cloth, std::span<const ShapeGoal> goals);

    /// For one substep, after its prediction.
    void apply(VertexIndex begin, VertexIndex end, double substep, Motion& motion) const;

private:
    /// By vertex: its goal, and in w the most acceleration towards it (m/s²), which is 0 if it has none.
    std::vector<Float4> pulls_;
};

}  // namespace kinetake::cloth
