#include "app/gui/project_commands.h"

#include <QFileInfo>
#include <QMainWindow>
#include <QMenu>
#include <QPushButton>
#include <QStatusBar>

#include <QCoreApplication>
#include <utility>
#include "app/gui/project_files.h"
#include "model/document/opening.h"
#include "model/io/files/files.h"
#include "model/io/import/mesh_file.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/unpack.h"
#include "model/playback/simulation_model.h"
#include "model/playback/take_copies.h"
#include "model/scene/edits.h"
#include "model/sim/instruments.h"
#include "views/dialogs/import_dialog.h"
#include "views/dialogs/recent_files.h"
#include "views/tools/viewport.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/messages.h"
#include "views/widgets/progress.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

void commitTyping(const QWidget& window) {
    if (QWidget* focused = window.focusWidget(); focused && focused->inherits("QLineEdit"))
        focused->clearFocus();
}

/// A take that is written after it was copied would have to be copied again.
void finishRecording(SimulationModel& simulation) {
    if (simulation.isEndless()) return;
    simulation.pause();
    simulation.seek(std::min(simulation.playhead(), simulation.recordedFrames() - 1));
    // Getting ready for an export closes the take.
    static_cast<void>(simulation.exportSource());
}

/// A name that another object has already stays in English.
void translateExampleNames(Scene& scene) {
    for (const Object* object : std::as_const(scene).objects()) {
        const QString name = QCoreApplication::translate("Example", object->name.c_str());
        static_cast<void>(renameObject(scene, object->id, name.toStdString()));
        if (object->type != &noteType()) continue;
        const QString text =
            QCoreApplication::translate("Example", object->value<std::string>("text").c_str());
        scene.find(object->id)->setValue("text", text.toStdString());
    }
}

/// The slow part comes first and leaves the project as it is, so it can be cancelled.
Status saveWithTakes(Workbench& bench, const QString& path) {
    const std::string target = absolutePathOf(path.toStdString());
    std::vector<std::string> takes;
    std::optional<TakeCopies> copies;
    const auto listTakes = [&] {
        takes = bench.simulation().unsavedTakes();
        if (target == bench.document().path()) return;
        takes.clear();
        for (const TakeSummary& take : bench.simulation().takes()) takes.push_back(take.path);
    };
    if (listTakes(); !takes.empty()) {
        finishRecording(bench.simulation());
        listTakes();
        copies.emplace(target);
    }
    Scene scene = *bench.document().scene();
    const std::shared_ptr<Assets> assets = bench.document().assets();
    KT_TRY(runWithProgress(&bench.window(), ProjectCommands::tr("Saving %1…").arg(QFileInfo(path).fileName()),
                           [&](JobControl& job) -> Status {
                               if (copies) KT_TRY(copies->make(takes, job.progress, job.stop));
                               // The meshes of an opened take. The saving then finds them there.
                               KT_TRY(unpackFiles(scene, *assets, target));
                               return job.stop ? Status(cancelled()) : Status();
                           }));
    return bench.document().saveAs(target);
}

}  // namespace

ProjectCommands::ProjectCommands(Workbench& bench) : QObject(&bench.window()), bench_(bench) {
    addActions();
    connect(&bench.simulation(), &SimulationModel::transportChanged, this, [this] {
        QStatusBar& bar = *bench_.window().statusBar();
        if (bench_.simulation().isPlaying() && bar.currentMessage().endsWith(greeting()) &&
            !greeting().isEmpty())
            bar.clearMessage();
    });
}

void ProjectCommands::addActions() {
    ActionRegistry& actions = bench_.actions();
    QWidget* window = &bench_.window();
    actions.add({"file.new", tr("&New"), "new", QKeySequence::New, {Menu::File, 0, Bar::Main}}, [this] {
        if (!mayDiscard()) return;
        bench_.document().reset();
        bench_.notify(tr("Add objects from the Add menu, or drop a mesh on the window."));
    });
    actions.add(
        {"file.open", tr("&Open…"), "open", QKeySequence::Open, {Menu::File, 1, Bar::Main}}, [this, window] {
            const QString filter = tr("Projects and takes (*.kinetake *.take)") + ";;" + meshFileFilter();
            if (const QString path = chooseFileToOpen(window, tr("Open"), filter); !path.isEmpty())
                open(path);
        });
    auto* recent = new QMenu(tr("Open &Recent"), window);
    connect(recent, &QMenu::aboutToShow, this, [this, recent] { fillRecentMenu(*recent); });
    actions.adopt("file.recent", recent->menuAction(), {Menu::File, 2});
    actions.add({"file.save", tr("&Save"), "save", QKeySequence::Save, {Menu::File, 5, Bar::Main}},
                [this] { save(); });
    actions.add({"file.save_as", tr("Save &As…"), {}, {"Ctrl+Shift+S"}, {Menu::File, 6}},
                [this] { saveAs(); });
    actions
        .add({"file.collect", tr("&Copy Files into the Project"), {}, {}, {Menu::File, 6}},
             [this] {
                 if (bench_.document().path().empty()) {
                     saveAs();
                 } else if (collectFilesInto(bench_, toQt(bench_.document().path()))) {
                     save();
                 }
             })
        ->setStatusTip(
            tr("Copies the meshes, images and tables that it reads into its folder, and saves it."));
    actions.add({"file.restore_files", tr("Restore &Missing Files from Takes"), {}, {}, {Menu::File, 8}},
                [this] {
                    if (!restoreMissingFiles(bench_))
                        bench_.notify(tr("No take holds a file that is missing."));
                });
    QAction* import =
        actions.add({"file.import", tr("&Import Mesh…"), "import", {"Ctrl+I"}, {Menu::File, 30, Bar::Main}},
                    [this, window] {
                        const QString path = chooseFileToOpen(window, tr("Import Mesh"), meshFileFilter());
                        if (!path.isEmpty()) importMesh(path);
                    });
    import->setIconText(tr("Import"));
    import->setPriority(QAction::HighPriority);
    actions.add({"file.quit", tr("&Quit"), {}, {"Ctrl+Q"}, {Menu::File, 99}}, [window] { window->close(); });
}

void ProjectCommands::fillRecentMenu(QMenu& menu) {
    menu.clear();
    for (const QString& path : recentFiles()) {
        const QFileInfo file(path);
        menu.addAction(escapedForMenu(file.fileName() + '\t' + shortFolderOf(path)), this,
                       [this, path] { open(path); });
    }
    if (menu.isEmpty()) {
        menu.addAction(tr("No recent projects"))->setEnabled(false);
        return;
    }
    menu.addSeparator();
    menu.addAction(tr("Clear the List"), this, &clearRecentFiles);
}

bool ProjectCommands::open(const QString& path) {
    const std::string file = path.toStdString();
    if (isMeshPath(file)) return importMesh(path);
    if (!mayDiscard()) return false;
    const QString name = QFileInfo(path).fileName();
    Result<ReadProject> project = readWithProgress<ReadProject>(
        &bench_.window(), tr("Opening %1…").arg(name),
        [file](JobControl& job) { return readProjectAndFiles(file, job.stop); });
    if (!project) {
        bench_.showError(tr("“%1” could not be opened.").arg(name), project.error());
        return false;
    }
    if (isBuiltInPath(file)) translateExampleNames(project->scene);
    showProject(bench_.document(), *std::move(project));
    if (!isBuiltInPath(file)) noteRecentFile(path);
    if (!restoreMissingFiles(bench_)) bench_.notify(greeting());
    return true;
}

QString ProjectCommands::greeting() const {
    const QAction* play = bench_.actions().find("playback.play");
    if (play->shortcut().isEmpty()) return {};
    return tr("Press %1 to play.").arg(play->shortcut().toString(QKeySequence::NativeText));
}

bool ProjectCommands::importMesh(const QString& path) {
    Document& document = bench_.document();
    const QString name = QFileInfo(path).fileName();
    const std::string file = QFileInfo(path).absoluteFilePath().toStdString();
    const Result<ImportSource> source =
        readImportSource(&bench_.window(), file, document.scene(), document.assets());
    if (!source) {
        bench_.showError(tr("“%1” could not be imported.").arg(name), source.error());
        return false;
    }
    bench_.simulation().pause();
    ImportDialog dialog(*source, *document.scene(),
                        isBuiltInPath(document.origin()) && document.path().empty(), &bench_.window());
    if (dialog.exec() != QDialog::Accepted) return false;

    // The project takes over the dialog's reading. If the file has changed since, it reads it again here,
    // which the edit below would otherwise wait for.
    ReadProject fresh;
    (dialog.startsNewProject() ? *fresh.assets : document.projectAssets()).shareMesh(file, *source->assets);
    const std::shared_ptr<Assets> assets = dialog.startsNewProject() ? fresh.assets : document.assets();
    const Status read = runDetachable(&bench_.window(), tr("Importing %1…").arg(name),
                                      [assets, file](JobControl& /*job*/) -> Status {
                                          KT_TRY(assets->mesh(file));
                                          return {};
                                      });
    if (!read) {
        bench_.showError(tr("“%1” could not be imported.").arg(name), read.error());
        return false;
    }
    if (dialog.startsNewProject()) {
        if (!mayDiscard()) return false;
        showProject(document, std::move(fresh));
    }

    std::vector<ObjectId> added;
    const Status imported =
        document.edit(tr("Import %1").arg(name), [&](Scene& scene) { added = dialog.importInto(scene); });
    if (!imported) {
        bench_.showError(tr("“%1” could not be imported.").arg(name), imported.error());
        return false;
    }
    bench_.simulation().seek(0);
    document.select({added.front()});
    bench_.viewport().frameBounds(dialog.sceneBounds());
    bench_.viewport().setFocus();
    bench_.notify((dialog.notes() << greeting()).join(' '));
    return true;
}

bool ProjectCommands::mayDiscard() {
    commitTyping(bench_.window());
    const bool edited = bench_.document().isModified();
    if (!edited && !bench_.simulation().wouldLoseTakes()) return true;
    bench_.simulation().pause();
    const QString headline = edited ? tr("Save the changes to “%1”?") : tr("Save the takes of “%1”?");
    MessageDialog question(&bench_.window(), headline.arg(bench_.document().title()),
                           tr("They will be lost if you don't."));
    question.setStandardButtons(QMessageBox::Save | QMessageBox::Discard | QMessageBox::Cancel);
    question.button(QMessageBox::Discard)->setText(tr("Do&n't Save"));
    question.setDefaultButton(QMessageBox::Save);
    const int answer = question.exec();
    return answer == QMessageBox::Discard || (answer == QMessageBox::Save && save());
}

bool ProjectCommands::save() {
    Document& document = bench_.document();
    commitTyping(bench_.window());
    if (document.path().empty()) return saveAs();
    if (document.changedOnDisk()) {
        MessageDialog question(&bench_.window(),
                               tr("Another program has changed “%1”.").arg(document.title()),
                               tr("Overwriting the file loses those changes."));
        question.setDefaultButton(question.addButton(tr("Save As…"), QMessageBox::AcceptRole));
        question.addButton(tr("Overwrite"), QMessageBox::DestructiveRole);
        question.addButton(QMessageBox::Cancel);
        question.exec();
        const QMessageBox::ButtonRole answer = question.buttonRole(question.clickedButton());
        if (answer != QMessageBox::DestructiveRole) return answer == QMessageBox::AcceptRole && saveAs();
    }
    return reportSaving(saveWithTakes(bench_, toQt(document.path())));
}

bool ProjectCommands::saveAs() {
    Document& document = bench_.document();
    const QString extension = toQt(std::string(sceneExtension));
    const QString suggestion =
        document.path().empty() ? document.title().replace('/', ' ') + extension : toQt(document.path());
    QString path =
        chooseFileToSave(&bench_.window(), tr("Save As"), tr("Kinetake projects (*.kinetake)"), suggestion);
    if (path.isEmpty()) return false;
    // A name such as "dress v1.2" seems to have an extension already, so the dialog has added none.
    if (!path.endsWith(extension, Qt::CaseInsensitive)) {
        path += extension;
        if (QFileInfo::exists(path) && !confirmReplacing(&bench_.window(), path)) return false;
    }
    return offerToCollectFiles(bench_, path) && reportSaving(saveWithTakes(bench_, path));
}

bool ProjectCommands::reportSaving(const Status& outcome) {
    if (!outcome) {
        bench_.showError(tr("The project could not be saved."), outcome.error());
        return false;
    }
    const QString path = toQt(bench_.document().path());
    noteRecentFile(path);
    if (const Status& takes = bench_.simulation().takeSavingOutcome(); !takes) {
        bench_.showError(
            tr("The project was saved, but a take was not. Make room and save again, or save elsewhere."),
            takes.error());
        return false;
    }
    bench_.notify(tr("Saved %1").arg(path));
    return true;
}

}  // namespace kinetake
