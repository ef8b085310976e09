// Keeping a project together with the meshes, images and tables that it reads.
#pragma once

#include <QString>

namespace kinetake {

class Workbench;

/// Copies those that are elsewhere beside a project at this path, as one undo step. False if that failed.
bool collectFilesInto(Workbench& bench, const QString& projectPath);
/// Asks first, if there are any. False if it failed or the person went back.
bool offerToCollectFiles(Workbench& bench, const QString& projectPath);
/// Takes the missing ones from the project's takes, as one undo step, and says so. False if it found none.
bool restoreMissingFiles(Workbench& bench);

}  // namespace kinetake
