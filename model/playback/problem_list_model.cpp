#include "model/playback/problem_list_model.h"

#include "model/document/qt_text.h"
#include "model/playback/simulation_model.h"

namespace kinetake {
namespace {

/// It is laid on the first object that names the file.
Problem missingFileProblem(const Scene& scene, const std::string& path) {
    const QString text = QObject::tr("The file %1 is missing.").arg(toQt(path));
    for (const Object* object : scene.objects()) {
        for (const auto& [name, property] : object->properties) {
            if (property.constant == Value(path))
                return {text, object->id, true, path, object->type->find(name)->kind};
        }
    }
    return {text, sceneId, true, path};
}

}  // namespace

std::vector<Problem> missingFileProblems(const Document& document) {
    std::vector<Problem> problems;
    for (const std::string& path : document.missingFiles())
        problems.push_back(missingFileProblem(*document.scene(), path));
    return problems;
}

ProblemListModel::ProblemListModel(const Document& document, const SimulationModel& simulation,
                                   QObject* parent)
    : RowListModel(parent), document_(document), simulation_(simulation) {
    connect(&simulation, &SimulationModel::problemsChanged, this, &ProblemListModel::refresh);
    refresh();
}

QVariant ProblemListModel::data(const QModelIndex& index, int role) const {
    const Problem* problem = rowAt(index);
    return problem && role == Qt::DisplayRole ? problem->text : QVariant();
}

void ProblemListModel::refresh() {
    std::vector<Problem> problems;
    if (const std::optional<Error>& error = simulation_.error()) {
        // The error names only the first missing file.
        problems = missingFileProblems(document_);
        if (problems.empty()) problems.push_back({sentence(error->message), error->object, true});
    }
    for (const Warning& warning : simulation_.warnings())
        problems.push_back({sentence(warning.message), warning.object});
    updateRows(problems, &Problem::text);
    Q_EMIT refreshed();
}

}  // namespace kinetake
