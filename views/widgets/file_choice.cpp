#include "views/widgets/file_choice.h"

#include <QDir>
#include <QFileDialog>
#include <QHeaderView>
#include <QSettings>
#include <QTreeView>

#include "model/io/import/mesh_file.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr const char* folderSetting = "folder";

QString lastFolder() {
    return QSettings().value(folderSetting, QDir::currentPath()).toString();
}

QString runFileDialog(QFileDialog& dialog) {
    dialog.resize(820, 520);
    // Only Qt's own dialog has this list, whose columns are too narrow for their text.
    if (auto* list = dialog.findChild<QTreeView*>("treeView")) {
        list->header()->setStretchLastSection(false);
        list->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        list->header()->setSectionResizeMode(0, QHeaderView::Stretch);
    }
    if (dialog.exec() != QDialog::Accepted || dialog.selectedFiles().isEmpty()) return {};
    QString path = dialog.selectedFiles().constFirst();
    QSettings().setValue(folderSetting, QFileInfo(path).absolutePath());
    return path;
}

}  // namespace

QString chooseFileToOpen(QWidget* parent, const QString& title, const QString& filter) {
    QFileDialog dialog(parent, title, lastFolder(), filter + ";;" + anyFileFilter());
    dialog.setFileMode(QFileDialog::ExistingFile);
    return runFileDialog(dialog);
}

QString chooseFileToSave(QWidget* parent, const QString& title, const QString& filter,
                         const QString& suggestion) {
    QFileDialog dialog(parent, title, QDir(lastFolder()).filePath(suggestion), filter);
    dialog.setAcceptMode(QFileDialog::AcceptSave);
    dialog.setDefaultSuffix(QFileInfo(suggestion).suffix());
    return runFileDialog(dialog);
}

QString meshFileFilter() {
    QStringList patterns;
    for (const std::string& extension : meshExtensions()) patterns << '*' + toQt(extension);
    return QObject::tr("Meshes (%1)").arg(patterns.join(' '));
}

QString anyFileFilter() {
    return QObject::tr("All files (*)");
}

}  // namespace kinetake
