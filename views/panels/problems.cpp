#include "views/panels/problems.h"

#include <QDir>
#include <QMainWindow>

#include "model/playback/simulation_model.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/file_reading.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

struct FileUse {
    ObjectId object = sceneId;
    Kind kind = Kind::MeshPath;
};

FileUse firstUseOf(const Scene& scene, const std::string& path) {
    for (const Object* object : scene.objects()) {
        for (const auto& [name, property] : object->properties) {
            if (property.constant == Value(path)) return {object->id, object->type->find(name)->kind};
        }
    }
    return {};
}

}  // namespace

std::vector<Problem> problemsOf(Workbench& bench) {
    const Scene& scene = *bench.document().scene();
    std::vector<Problem> problems;
    if (const std::optional<Error>& error = bench.simulation().error()) {
        for (const std::string& path : bench.document().missingFiles()) {
            problems.push_back({QObject::tr("The file %1 is missing.").arg(toQt(path)),
                                firstUseOf(scene, path).object, true, path});
        }
        if (problems.empty()) problems.push_back({sentence(error->message), error->object, true});
    }
    for (const Warning& warning : bench.simulation().warnings())
        problems.push_back({sentence(warning.message), warning.object});
    return problems;
}

void locateMissingFile(Workbench& bench, const std::string& path) {
    const QFileInfo lost(toQt(path));
    const QString found = chooseFileToOpen(&bench.window(), QObject::tr("Locate %1").arg(lost.fileName()),
                                           QObject::tr("Files of this kind (*.%1)").arg(lost.suffix()));
    if (found.isEmpty()) return;
    Document& document = bench.document();
    const auto relocate = [&](const std::string& from, const QFileInfo& file) -> Status {
        const std::string to = file.absoluteFilePath().toStdString();
        KT_TRY(readAhead(&bench.window(), document.assets(), to, firstUseOf(*document.scene(), from).kind));
        return document.relocate(from, to);
    };
    document.beginGesture();
    Status outcome = relocate(path, QFileInfo(found));
    for (const std::string& other : document.missingFiles()) {
        const QFileInfo beside(QFileInfo(found).dir(), QFileInfo(toQt(other)).fileName());
        if (outcome && beside.isFile()) outcome = relocate(other, beside);
    }
    document.endGesture();
    if (!outcome) bench.showError(QObject::tr("That file can't be used."), outcome.error());
}

}  // namespace kinetake
