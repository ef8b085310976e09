#pragma once

#include <QString>
#include <string>
#include <vector>

#include "model/scene/object.h"
#include "views/widgets/workbench.h"

namespace kinetake {

/// Something that a person should know about the open scene.
struct Problem {
    QString text;
    ObjectId object = sceneId;
    bool stopsSimulation = false;
    std::string missingFile;  ///< If that is the trouble.
};

/// Those that stop the simulation come first.
std::vector<Problem> problemsOf(Workbench& bench);

/// Asks where the file is now, and points the scene there. Other missing files beside it are found too.
void locateMissingFile(Workbench& bench, const std::string& path);

}  // namespace kinetake
