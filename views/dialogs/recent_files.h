#pragma once

#include <QStringList>

namespace kinetake {

/// Absolute paths, the latest first. Files that have gone are left out, but come back with their disk.
QStringList recentFiles();
void noteRecentFile(const QString& path);
void clearRecentFiles();

/// The end of the path of its folder, to tell files of one name apart.
QString shortFolderOf(const QString& path);

}  // namespace kinetake
