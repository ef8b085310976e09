#pragma once

#include <QObject>
#include <vector>

#include "views/widgets/workbench.h"

namespace kinetake {

/// Places a window's docks, and remembers where a person has moved them.
class DockLayout : public QObject {
    Q_OBJECT

public:
    DockLayout(QMainWindow& window, ActionRegistry& actions);

    QDockWidget* add(const DockSpec& spec, QWidget* content);
    /// Call it once every dock has been added.
    void restore();
    void save() const;

private:
    struct Entry {
        DockSpec spec;
        QDockWidget* dock = nullptr;
    };

    void arrangeByDefault();
    /// Qt would take a dock's room from the outliner beside it, and give it back there.
    void shareWithViewport(QDockWidget& dock);
    void fitTitleBars();

    QMainWindow& window_;
    ActionRegistry& actions_;
    std::vector<Entry> entries_;
};

}  // namespace kinetake
