#include <QDir>
#include <QFileInfo>
#include <QMainWindow>
#include <QSettings>

#include "model/playback/simulation_model.h"
#include "views/dialogs/export_dialog.h"
#include "views/widgets/messages.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

constexpr const char* exportFolderSetting = "export/folder";

Result<ExportContext> exportOfferOf(Workbench& bench) {
    const Document& document = bench.document();
    ExportContext offer{.playhead = bench.simulation().playhead()};
    KT_ASSIGN(offer.source, bench.simulation().exportSource());
    KT_ASSIGN(offer.last, offer.source.frame(offer.source.frameCount - 1));
    if (!document.selection().empty()) offer.selected = document.selection().back();
    offer.folder = document.path().empty()
                       ? QSettings().value(exportFolderSetting, QDir::homePath()).toString()
                       : QFileInfo(toQt(document.path())).absolutePath();
    return offer;
}

void exportAnObject(Workbench& bench) {
    bench.simulation().pause();
    Result<ExportContext> offer = exportOfferOf(bench);
    if (!offer) return bench.showError(QObject::tr("There is nothing to export."), offer.error());
    ExportDialog dialog(*std::move(offer), &bench.window());
    if (!dialog.hasObjects()) {
        MessageDialog(&bench.window(), QObject::tr("There is nothing to export."),
                      QObject::tr("Add cloth, smoke, stars or particles, and play the scene to record them."),
                      QMessageBox::Information)
            .exec();
    } else if (dialog.exec() == QDialog::Accepted) {
        const QFileInfo file(toQt(dialog.request().path));
        QSettings().setValue(exportFolderSetting, file.absolutePath());
        bench.notify(QObject::tr("Exported %1").arg(file.filePath()));
    }
}

}  // namespace

void exporting(Workbench& bench) {
    bench.actions().add({"file.export",
                         QObject::tr("&Object or Data…"),
                         "export",
                         {"Ctrl+E"},
                         {Menu::File, 40, Bar::None, QObject::tr("E&xport")}},
                        [&] { exportAnObject(bench); });
}

}  // namespace kinetake::features
