#include <QMainWindow>
#include <QThread>

#include "model/io/files/files.h"
#include "model/io/scene/input_files.h"
#include "model/playback/simulation_model.h"
#include "views/catalog/render_modules.h"
#include "views/dialogs/picture_dialog.h"
#include "views/plots/plot_panel.h"
#include "views/tools/viewport.h"
#include "views/viewport/screen.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/messages.h"
#include "views/widgets/progress.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

/// Has the simulation record up to this frame, and then puts the playhead back.
Status recordUpTo(Workbench& bench, FrameIndex last) {
    SimulationModel& simulation = bench.simulation();
    if (simulation.recordedFrames() > last) return {};
    std::atomic<FrameIndex> recorded = 0;
    std::atomic<bool> stuck = false;
    const auto look = [&] {
        recorded = simulation.recordedFrames();
        stuck = simulation.error().has_value();
    };
    const QObject listener;
    QObject::connect(&simulation, &SimulationModel::recordingChanged, &listener, look);
    QObject::connect(&simulation, &SimulationModel::problemsChanged, &listener, look);
    const FrameIndex playhead = simulation.playhead();
    simulation.seek(last);
    look();
    Status waited =
        runWithProgress(&bench.window(), QObject::tr("Simulating…"), [&](JobControl& job) -> Status {
            for (; recorded <= last && !stuck; QThread::msleep(20)) {
                if (job.stop) return cancelled();
                job.progress = static_cast<double>(recorded) / static_cast<double>(last + 1);
            }
            return {};
        });
    if (stuck && recorded <= last && simulation.error()) waited = *simulation.error();
    simulation.seek(playhead);
    return waited;
}

std::string choosePicturePath(Workbench& bench, PictureDialog::Output output) {
    constexpr std::array endings{".png", "_####.png", ".mp4", ".mov", ".webm"};
    const QString ending = endings[static_cast<std::size_t>(output)];
    const bool video = output >= PictureDialog::Output::Mp4,
               sequence = output == PictureDialog::Output::Sequence;
    const QString name = bench.document().title().replace('/', '_') + ending;
    const QString filter = video ? QObject::tr("Videos (*%1)").arg(ending) : QObject::tr("Pictures (*.png)");
    const QString chosen = chooseFileToSave(&bench.window(), QObject::tr("Render"), filter, name);
    std::string path = chosen.toStdString();
    if (sequence && !path.empty() && !isSequencePath(path))
        path.insert(path.size() - extensionOf(path).size(), "_####");
    return path;
}

Result<ExportSource> framesUpTo(Workbench& bench, FrameIndex last) {
    SimulationModel& simulation = bench.simulation();
    // A scene that has never been played has a first frame, but no take.
    if (const FramePtr shown = simulation.frame(); last == 0 && shown && shown->index == 0) {
        return ExportSource{
            .scene = bench.document().scene(),
            .frameCount = 1,
            .frame = [shown](FrameIndex) -> Result<FramePtr> { return shown; },
            .mayOverwrite = [inputs = bench.document().inputFiles()](
                                const std::string& path) { return inputs.checkOverwriting(path); }};
    }
    KT_TRY(recordUpTo(bench, last));
    return simulation.exportSource();
}

Status drawPictures(Workbench& bench, PictureRequest request, bool withGhost) {
    KT_ASSIGN(const ExportSource source, framesUpTo(bench, request.frames->last));
    if (withGhost) {
        KT_ASSIGN(request.ghost, bench.simulation().ghostSource());
    }
    request.makeContext = contextsLikeTheScreen();
    return runWithProgress(&bench.window(), QObject::tr("Rendering…"), [&](JobControl& job) {
        request.progress = [&](FrameIndex done, FrameIndex total) {
            job.progress = static_cast<double>(done) / static_cast<double>(total);
            return !job.stop;
        };
        return exportPictures(renderModules(), source, request);
    });
}

void renderPictures(Workbench& bench) {
    SimulationModel& simulation = bench.simulation();
    simulation.pause();
    PictureDialog dialog(bench.viewport().shot(), bench.window().findChild<PlotPanel*>()->choice(),
                         simulation.recordedFrames(), simulation.lastFrame(), &bench.window());
    if (dialog.exec() != QDialog::Accepted) return;
    PictureRequest request = dialog.request();
    request.path = choosePicturePath(bench, dialog.output());
    if (request.path.empty()) return;
    std::vector<Message> warnings;
    request.warn = [&](const Message& warning) { warnings.push_back(warning); };
    if (const Status drawn = drawPictures(bench, request, dialog.includesGhost()); drawn) {
        showWarnings(&bench.window(), QObject::tr("It was exported, with a warning."), warnings);
        bench.notify(QObject::tr("Rendered %1").arg(toQt(request.path)));
    } else {
        bench.showError(QObject::tr("The scene could not be rendered."), drawn.error());
    }
}

}  // namespace

void pictures(Workbench& bench) {
    bench.actions().add({"file.render",
                         QObject::tr("&Picture or Video…"),
                         "video",
                         {Qt::Key_F12},
                         {Menu::File, 41, Bar::None, QObject::tr("E&xport")}},
                        [&bench] { renderPictures(bench); });
}

}  // namespace kinetake::features
