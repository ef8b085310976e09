#pragma once

#include <QString>
#include <string>

#include "model/playback/row_list_model.h"
#include "model/scene/descriptor.h"
#include "model/scene/object.h"

namespace kinetake {

class Document;
class SimulationModel;

/// Something that a person should know about the open scene.
struct Problem {
    QString text;
    ObjectId object = sceneId;
    bool stopsSimulation = false;
    std::string missingFile;         ///< If that is the cause.
    Kind fileKind = Kind::MeshPath;  ///< Of the property that names the missing file.

    friend bool operator==(const Problem&, const Problem&) = default;
};

/// One for each file that the scene names and that does not exist.
std::vector<Problem> missingFileProblems(const Document& document);

/// What stops the simulation, and then the warnings.
class ProblemListModel : public RowListModel<Problem> {
    Q_OBJECT

public:
    ProblemListModel(const Document& document, const SimulationModel& simulation, QObject* parent = nullptr);

    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;

Q_SIGNALS:
    /// After the last change to the rows that one change to the problems brings.
    void refreshed();

private:
    void refresh();

    const Document& document_;
    const SimulationModel& simulation_;
};

}  // namespace kinetake
