#include "app/gui/project_files.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QPushButton>

#include "model/document/document.h"
#include "model/document/opening.h"
#include "model/document/project_assets.h"
#include "model/document/qt_text.h"
#include "model/io/scene/collect.h"
#include "model/playback/simulation_model.h"
#include "views/widgets/messages.h"
#include "views/widgets/progress.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

template <class Paths>
QString listOfFileNames(const Paths& paths) {
    constexpr qsizetype mostListed = 6;
    QStringList names;
    for (const std::string& path : paths) names << QFileInfo(toQt(path)).fileName();
    if (names.size() > mostListed) names = names.mid(0, mostListed) << "…";
    return names.join(", ");
}

}  // namespace

bool collectFilesInto(Workbench& bench, const QString& projectPath) {
    Document& document = bench.document();
    const std::string target = absolutePathOf(projectPath.toStdString());
    Scene collected = *document.scene();
    Status done = runWithProgress(&bench.window(), QObject::tr("Copying files…"), [&](JobControl& job) {
        return collectFiles(collected, document.projectAssets(), target, job.stop);
    });
    if (done)
        done = document.edit(QObject::tr("Copy files into the project"),
                             [&](Scene& scene) { scene = collected; });
    if (!done) bench.showError(QObject::tr("The files could not be copied."), done.error());
    return static_cast<bool>(done);
}

bool offerToCollectFiles(Workbench& bench, const QString& projectPath) {
    const Document& document = bench.document();
    const std::set<std::string> outside = pathsOutsideProject(*document.scene(), document.projectAssets(),
                                                              absolutePathOf(projectPath.toStdString()));
    if (outside.empty()) return true;
    MessageDialog question(
        &bench.window(), QObject::tr("Copy the project's files into its folder?"),
        QObject::tr(
            "It reads these from elsewhere: %1.\n\nWith copies, the folder can be moved or sent by itself, "
            "but later changes to the originals no longer reach it.")
            .arg(listOfFileNames(outside)),
        QMessageBox::Question);
    question.setStandardButtons(QMessageBox::Yes | QMessageBox::No | QMessageBox::Cancel);
    question.button(QMessageBox::Yes)->setText(QObject::tr("&Copy Them"));
    question.button(QMessageBox::No)->setText(QObject::tr("&Leave Them"));
    question.setDefaultButton(QMessageBox::Yes);
    const int answer = question.exec();
    return answer == QMessageBox::No || (answer == QMessageBox::Yes && collectFilesInto(bench, projectPath));
}

bool restoreMissingFiles(Workbench& bench) {
    Document& document = bench.document();
    std::vector<std::string> restored;
    document.beginGesture();
    for (const auto& [path, key] : bench.simulation().findMissingFilesInTakes()) {
        if (document.relocate(path, key)) restored.push_back(path);
    }
    document.endGesture();
    if (restored.empty()) return false;
    bench.notify(
        QObject::tr("Missing, and restored from a take: %1. Saving puts them in the project's folder.")
            .arg(listOfFileNames(restored)));
    return true;
}

}  // namespace kinetake
