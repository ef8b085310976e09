#pragma once

#include <QListWidget>

#include "views/panels/problems.h"

namespace kinetake {

/// Errors and warnings. A click selects the object; a double click on a missing file asks where it is.
class ProblemList : public QListWidget {
public:
    explicit ProblemList(Workbench& bench);

private:
    void refresh();

    Workbench& bench_;
    std::vector<Problem> problems_;
};

}  // namespace kinetake
