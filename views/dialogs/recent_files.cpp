#include "views/dialogs/recent_files.h"

#include <QDir>
#include <QSettings>

namespace kinetake {
namespace {

constexpr const char* recentSetting = "recent";

}  // namespace

QStringList recentFiles() {
    QStringList paths = QSettings().value(recentSetting).toStringList();
    paths.removeIf([](const QString& path) { return !QFileInfo::exists(path); });
    return paths;
}

void noteRecentFile(const QString& path) {
    constexpr qsizetype mostKept = 10;
    QSettings settings;
    QStringList paths = settings.value(recentSetting).toStringList();
    paths.prepend(QFileInfo(path).absoluteFilePath());
    paths.removeDuplicates();
    settings.setValue(recentSetting, paths.mid(0, mostKept));
}

void clearRecentFiles() {
    QSettings().remove(recentSetting);
}

QString shortFolderOf(const QString& path) {
    constexpr qsizetype longest = 36;
    QString folder = QFileInfo(path).absolutePath();
    if ((folder + '/').startsWith(QDir::homePath() + '/')) folder.replace(0, QDir::homePath().size(), '~');
    return folder.size() > longest ? "…" + folder.right(longest - 1) : folder;
}

}  // namespace kinetake
