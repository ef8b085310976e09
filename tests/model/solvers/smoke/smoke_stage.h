#pragma once

#include "model/core/function_ref.h"
#include "model/geometry/cell_box.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {

using Settings = std::vector<Setting>;

/// One frame of a smoke object.
struct SmokeShot {
    double operator[](std::string_view diagnostic) const { return part.diagnostic(diagnostic)->value; }

    /// Calls `visit(centre, mass)` for every cell.
    void forEachCell(FunctionRef<void(Vec3, double)> visit) const {
        const auto& grid = std::get<GridGeometry>(part.geometry);
        const auto& density = std::get<std::vector<float>>(part.attribute("density")->values);
        const CellBox box{{}, Vector3<std::uint32_t>{grid.cells[0], grid.cells[1], grid.cells[2]}.as<int>()};
        box.forEach([&](Cell cell) {
            visit(grid.lowCorner + centreOf(cell) * grid.cellSize,
                  density[box.placeOf(cell)] * std::pow(grid.cellSize, 3));
        });
    }

    double shareWhere(FunctionRef<bool(Vec3)> counts) const {
        double sum = 0;
        forEachCell([&](Vec3 centre, double mass) { sum += counts(centre) ? mass : 0; });
        return sum / (*this)["mass"];
    }

    Vec3 centre() const {
        Vec3 sum;
        forEachCell([&](Vec3 centre, double mass) { sum += centre * mass; });
        return sum / (*this)["mass"];
    }

    ObjectFrame part;
};

/// A unit cube of air about the origin, at 24 frames a second.
struct SmokeStage : Stage {
    explicit SmokeStage(const Settings& settings = {}) {
        set(sceneId, {{"fps", 24.0}});
        smoke = add("smoke", "smoke", {{"resolution", 24.0}});
        set(smoke, settings);
    }

    ObjectId addChild(const char* type, const Settings& settings) { return add(type, type, settings, smoke); }
    /// Gives off a sphere of density 1 during the first frame.
    ObjectId addPuff(Vec3 position, double radius = 0.12) {
        return addChild("smoke_source",
                        {{"position", position}, {"radius", radius}, {"rate", 24.0}, {"end", 1.0 / 24}});
    }

    SmokeShot stepTo(Engine& engine, double seconds) const {
        while (engine.frame() < std::llround(seconds * scene.settings().fps)) must(engine.step());
        return {*engine.publish().find(smoke)};
    }
    SmokeShot at(double seconds) const {
        Engine engine = must(start());
        return stepTo(engine, seconds);
    }

    ObjectId smoke = sceneId;
};

}  // namespace kinetake::test
