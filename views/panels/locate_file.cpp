#include "views/panels/locate_file.h"

#include <QDir>
#include <QMainWindow>

#include "model/document/document.h"
#include "views/panels/asset_path.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/file_reading.h"
#include "views/widgets/text.h"

namespace kinetake {

void locateMissingFile(Workbench& bench, const Problem& problem) {
    const QFileInfo lost(toQt(problem.missingFile));
    const QString found = chooseFileToOpen(&bench.window(), QObject::tr("Locate %1").arg(lost.fileName()),
                                           QObject::tr("Files of this kind (*.%1)").arg(lost.suffix()));
    if (found.isEmpty()) return;
    Document& document = bench.document();
    const auto relocate = [&](const Problem& missing, const QFileInfo& file) -> Status {
        const std::string to = assetPathOf(file.absoluteFilePath().toStdString(), missing.fileKind);
        KT_TRY(readAhead(&bench.window(), document.assets(), to, missing.fileKind));
        return document.relocate(missing.missingFile, to);
    };
    document.beginGesture();
    Status outcome = relocate(problem, QFileInfo(found));
    for (const Problem& other : missingFileProblems(document)) {
        const QFileInfo beside(QFileInfo(found).dir(), QFileInfo(toQt(other.missingFile)).fileName());
        if (outcome && beside.isFile()) outcome = relocate(other, beside);
    }
    document.endGesture();
    if (!outcome) bench.showError(QObject::tr("That file can't be used."), outcome.error());
}

}  // namespace kinetake
