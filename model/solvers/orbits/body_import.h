#pragma once

#include <string>
#include <string_view>

#include "model/scene/scene.h"
#include "model/solvers/orbits/body_table.h"

namespace kinetake {

/// More rows than this stay in their file, since a list of objects that long helps nobody.
inline constexpr std::size_t mostRowsAsObjects = 500;

/// How a table of bodies enters a scene.
struct BodyImport {
    std::string path;
    ObjectId system = sceneId;  ///< The star system to add to; `sceneId` makes a new one.
    double gravitation = 1;     ///< Of a new system.
    bool addSun = false;        ///< A body of mass 1 at the origin, for the rows to go round.
    bool asObjects = true;      ///< Each row becomes a `body`; otherwise the system refers to the file.
};

/// The choices that suit this table, for a new system.
Result<BodyImport> guessBodyImport(const std::string& path, std::string_view text);

struct ImportedBodies {
    ObjectId system = sceneId;
    orbits::BodyTable table;
};

/// A new system gets a time scale and an integrator that suit the bodies. Errors name the file.
Result<ImportedBodies> importBodies(Scene& scene, const BodyImport& import, std::string_view text);

}  // namespace kinetake
