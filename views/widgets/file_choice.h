#pragma once

#include <QString>

class QWidget;

// File dialogs that start in the folder last used. Each gives an empty path if it is cancelled.

namespace kinetake {

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter);
/// A name typed without an extension gets that of `suggestion`, before the question about replacing.
QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion);

/// Such as "Meshes (*.obj *.glb)".
QString meshFileFilter();
QString anyFileFilter();

}  // namespace kinetake
