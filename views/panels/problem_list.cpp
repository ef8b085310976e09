#include "views/panels/problem_list.h"

#include "model/playback/simulation_model.h"
#include "views/widgets/icons.h"

namespace kinetake {

ProblemList::ProblemList(Workbench& bench) : bench_(bench) {
    setObjectName("problems");
    setWordWrap(true);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setViewportMargins(6, 4, 6, 4);
    const auto problemAt = [this](QListWidgetItem* item) {
        const auto index = static_cast<std::size_t>(row(item));
        return index < problems_.size() ? problems_[index] : Problem();
    };
    const auto selectObject = [this, problemAt](QListWidgetItem* item) {
        const ObjectId id = problemAt(item).object;
        if (id != sceneId && bench_.document().scene()->find(id)) bench_.document().select({id});
    };
    connect(this, &QListWidget::itemClicked, this, selectObject);
    connect(this, &QListWidget::itemActivated, this, [this, problemAt, selectObject](QListWidgetItem* item) {
        selectObject(item);
        if (const std::string path = problemAt(item).missingFile; !path.empty())
            locateMissingFile(bench_, path);
    });
    connect(&bench.simulation(), &SimulationModel::problemsChanged, this, &ProblemList::refresh);
    refresh();
}

void ProblemList::refresh() {
    problems_ = problemsOf(bench_);
    // Rows are kept, since a warning may come between the press and the release of a click.
    const auto wanted = static_cast<int>(std::max<std::size_t>(problems_.size(), 1));
    while (count() > wanted) delete takeItem(wanted);
    while (count() < wanted) addItem(QString());
    for (int index = 0; const Problem& problem : problems_) {
        QListWidgetItem& line = *item(index++);
        line.setIcon(problem.stopsSimulation ? icon("error", &Theme::danger)
                                             : icon("warning", &Theme::warning));
        line.setText(problem.text);
        line.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable);
    }
    if (!problems_.empty()) return;
    clearSelection();
    item(0)->setIcon(icon("check", &Theme::good));
    item(0)->setText(QObject::tr("Nothing is wrong with this scene."));
    item(0)->setFlags(Qt::ItemIsEnabled);
}

}  // namespace kinetake
