#include "views/modules/orbits/editor/body_import_action.h"

#include <QDir>
#include <QDropEvent>
#include <QFileInfo>
#include <QMainWindow>
#include <QMimeData>
#include <QTimer>

#include "model/io/files/files.h"
#include "model/playback/simulation_model.h"
#include "views/modules/orbits/editor/body_import_dialog.h"
#include "views/tools/viewport.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/progress.h"

namespace kinetake {
namespace {

Status importBodyTable(Workbench& bench, const QFileInfo& file) {
    const std::string path = file.absoluteFilePath().toStdString();
    Document& document = bench.document();
    const std::shared_ptr<Assets> assets = document.assets();
    using Table = std::pair<std::shared_ptr<const std::string>, BodyImport>;
    const auto read = [assets, path](JobControl& /*control*/) -> Result<Table> {
        Table table;
        KT_ASSIGN(table.first, assets->text(path));
        KT_ASSIGN(table.second, guessBodyImport(path, *table.first));
        return table;
    };
    KT_ASSIGN(const Table table, readWithProgress<Table>(
                                     &bench.window(), QObject::tr("Reading %1…").arg(file.fileName()), read));
    const std::shared_ptr<const std::string>& text = table.first;
    bench.simulation().pause();
    const bool untouchedExample = isBuiltInPath(document.origin()) && !document.isModified();
    BodyImportDialog dialog(table.second, text, document.scene(), assets, &bench.window());
    if (dialog.exec() != QDialog::Accepted) return {};
    // Stars next to a dress that was only there as a welcome would be a surprise.
    if (untouchedExample && dialog.import().system == sceneId) document.reset();

    ObjectId system = sceneId;
    KT_TRY(document.tryEdit(QObject::tr("Import %1").arg(file.fileName()), [&](Scene& scene) -> Status {
        KT_ASSIGN(const ImportedBodies imported, importBodies(scene, dialog.import(), *text));
        system = imported.system;
        return {};
    }));
    bench.simulation().seek(0);
    document.select({system});
    bench.viewport().setCamera(dialog.camera());
    bench.viewport().setFocus();
    return {};
}

void offerBodyTable(Workbench& bench, const QString& path) {
    const QFileInfo file(path);
    if (const Status status = importBodyTable(bench, file); !status) {
        bench.showError(QObject::tr("“%1” could not be imported.").arg(file.fileName()), status.error());
    }
}

const QStringList& bodyTablePatterns() {
    static const QStringList patterns{"*.csv", "*.tsv", "*.txt", "*.dat"};
    return patterns;
}

/// Takes a table that is dropped on the window, which would otherwise try to open it as a project.
class BodyTableDrops : public QObject {
public:
    explicit BodyTableDrops(Workbench& bench) : QObject(&bench.window()), bench_(bench) {}

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() != QEvent::Drop) return false;
        auto* drop = static_cast<QDropEvent*>(event);
        const QList<QUrl> urls = drop->mimeData()->urls();
        const auto isTable = [](const QUrl& url) {
            return url.isLocalFile() && QDir::match(bodyTablePatterns(), url.fileName());
        };
        if (urls.isEmpty() || !std::ranges::all_of(urls, isTable)) return false;
        drop->acceptProposedAction();
        QTimer::singleShot(0, this, [this, urls] {
            for (const QUrl& url : urls) offerBodyTable(bench_, url.toLocalFile());
        });
        return true;
    }

private:
    Workbench& bench_;
};

}  // namespace

void addBodyImport(Workbench& bench) {
    bench.actions().add(
        {"file.import_bodies", QObject::tr("Import &Bodies…"), "type-orbits", {}, {Menu::File, 31}},
        [&bench] {
            const QString filter =
                QObject::tr("Tables and JPL Horizons files (%1)").arg(bodyTablePatterns().join(' ')) + ";;" +
                anyFileFilter();
            const QString path = chooseFileToOpen(&bench.window(), QObject::tr("Import Bodies"), filter);
            if (!path.isEmpty()) offerBodyTable(bench, path);
        });
    bench.window().installEventFilter(new BodyTableDrops(bench));
}

}  // namespace kinetake
