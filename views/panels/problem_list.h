#pragma once

#include <QListView>

#include "model/playback/problem_list_model.h"
#include "views/widgets/workbench.h"

namespace kinetake {

/// Errors and warnings. A click selects the object; a double click on a missing file asks where it is.
class ProblemList : public QListView {
public:
    explicit ProblemList(Workbench& bench);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void selectObject(const QModelIndex& index);
    void activate(const QModelIndex& index);
    void describeIfEmpty();

    Workbench& bench_;
    ProblemListModel* problems_;
};

}  // namespace kinetake
