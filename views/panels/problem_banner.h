#pragma once

#include <QWidget>

#include "model/playback/problem_list_model.h"
#include "views/widgets/workbench.h"

class QLabel;
class QPushButton;

namespace kinetake {

/// Says above the viewport why the simulation has stopped. It is hidden while nothing stops it.
class ProblemBanner : public QWidget {
    Q_OBJECT

public:
    explicit ProblemBanner(Workbench& bench);

protected:
    void paintEvent(QPaintEvent* event) override;

private:
    void refresh();

    Workbench& bench_;
    ProblemListModel* problems_;
    Problem problem_;
    QLabel* text_;
    QPushButton* fixButton_;
};

}  // namespace kinetake
