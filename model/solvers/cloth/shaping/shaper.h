#pragma once

#include <map>
#include <memory>

#include <optional>
#include "model/sim/world.h"
#include "model/solvers/cloth/shaping/shaping_forces.h"

namespace kinetake::cloth {

class ClothSolver;

/// The world positions of some cloths' vertices.
using ClothPositions = std::map<ObjectId, std::vector<Vec3f>>;

/// Moves a scene's cloth from its starting shape with time stopped. There is no gravity and no momentum, but
/// the cloth keeps its lengths and crosses nothing.
class Shaper {
public:
    /// Goals will be for this cloth. Those of its pins that are among `freed` move too.
    static Result<std::unique_ptr<Shaper>> create(const Scene& scene, Assets& assets, ObjectId cloth,
                                                  const Indices& freed);
    ~Shaper();

    /// A few milliseconds' work. Returns whether the vertices are still getting nearer to their goals.
    Result<bool> approach(std::span<const ShapeGoal> wanted);
    /// Lets go, so that any stretch from the pull leaves the cloth.
    Status relax();
    /// Of every cloth that has moved.
    ClothPositions positions() const;

private:
    Shaper() = default;

    World world_;
    std::unique_ptr<ClothSolver> solver_;
    const Cloth* cloth_ = nullptr;
    std::optional<Vec3> flatNormal_;  ///< While the cloth may still lie in its first plane.
};

}  // namespace kinetake::cloth
