#include "views/panels/problem_list.h"

#include "model/document/simulation_model.h"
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
    clear();
    for (const Problem& problem : problems_) {
        addItem(new QListWidgetItem(
            problem.stopsSimulation ? icon("error", &Theme::danger) : icon("warning", &Theme::warning),
            problem.text));
    }
    if (!problems_.empty()) return;
    addItem(
        new QListWidgetItem(icon("check", &Theme::good), QObject::tr("Nothing is wrong with this scene.")));
    item(0)->setFlags(Qt::ItemIsEnabled);
}

}  // namespace kinetake
