#include <QApplication>
#include <QLocale>
#include <QMainWindow>
#include <QPushButton>

#include "model/document/autosave.h"
#include "model/playback/simulation_model.h"
#include "model/playback/take_copies.h"
#include "views/widgets/messages.h"
#include "views/widgets/progress.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

/// One at a time, newest first, until one is recovered or put off.
void offerLostWork(Workbench& bench, Autosave& autosave) {
    QWidget* parent = bench.window().isVisible() ? &bench.window() : nullptr;
    for (const LostWork& work : Autosave::lostWork()) {
        const QString headline = work.edited ? QObject::tr("Recover the unsaved changes to “%1”?")
                                             : QObject::tr("Recover the unsaved takes of “%1”?");
        MessageDialog question(parent, headline.arg(work.title),
                               QObject::tr("Kinetake ended before they were saved. It kept a copy from %1.")
                                   .arg(QLocale().toString(work.time, QLocale::ShortFormat)),
                               QMessageBox::Question);
        question.setStandardButtons(QMessageBox::Open | QMessageBox::Discard | QMessageBox::Cancel);
        question.button(QMessageBox::Open)->setText(QObject::tr("&Recover"));
        question.button(QMessageBox::Discard)->setText(QObject::tr("&Discard"));
        question.button(QMessageBox::Cancel)->setText(QObject::tr("&Later"));
        question.setDefaultButton(QMessageBox::Open);
        const int answer = question.exec();
        if (answer == QMessageBox::Discard) {
            Autosave::discard(work);
            continue;
        }
        if (answer != QMessageBox::Open) return;
        // Starting a new project asks about the changes to this one.
        const auto hasUnsavedWork = [&] {
            return bench.document().isModified() || bench.simulation().wouldLoseTakes();
        };
        if (hasUnsavedWork()) bench.actions().find("file.new")->trigger();
        if (hasUnsavedWork()) return;
        Result<ReadProject> project =
            readWithProgress<ReadProject>(parent, QObject::tr("Opening %1…").arg(work.title),
                                          [work](JobControl& job) { return Autosave::read(work, job.stop); });
        if (project) {
            autosave.recover(work, *std::move(project));
        } else {
            bench.showError(QObject::tr("The changes could not be recovered."), project.error());
        }
        return;
    }
}

}  // namespace

void recovery(Workbench& bench) {
    // It belongs to the document, which outlives a window that changes its language.
    auto* autosave = bench.document().findChild<Autosave*>();
    const bool starting = !autosave;
    if (starting) {
        autosave = new Autosave(bench.document());
        SimulationModel& simulation = bench.simulation();
        const auto followTakes = [autosave, &simulation] {
            autosave->setHasScratchTakes(simulation.hasScratchTakes());
        };
        QObject::connect(&simulation, &SimulationModel::takesChanged, autosave, followTakes);
        QObject::connect(&bench.document(), &Document::opened, autosave, followTakes);
        ScratchFolder::removeStale();
        TakeCopies::removeStale();
    }

    QObject::connect(autosave, &Autosave::failed, &bench.window(), [&bench](const Error& error) {
        // It comes unasked, so it must not take the mouse from a drag.
        auto* notice = new MessageDialog(&bench.window(),
                                         QObject::tr("Autosave is not working, so save your work soon."),
                                         sentence(error.message));
        notice->setAttribute(Qt::WA_DeleteOnClose);
        notice->setAttribute(Qt::WA_ShowWithoutActivating);
        notice->setModal(false);
        notice->show();
    });
    bench.actions().add({"file.recover", QObject::tr("Recover &Unsaved Changes…"), {}, {}, {Menu::File, 7}},
                        [&bench, autosave] {
                            if (Autosave::lostWork().empty())
                                bench.notify(QObject::tr("There is nothing to recover."));
                            offerLostWork(bench, *autosave);
                        });
    if (starting && !QApplication::arguments().contains("--present")) offerLostWork(bench, *autosave);
}

}  // namespace kinetake::features
