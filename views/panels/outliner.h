#pragma once

#include <QTreeView>
#include <set>

#include "model/document/object_tree_model.h"
#include "views/widgets/workbench.h"

namespace kinetake {

/// The scene's tree: select, rename, hide, lock, and drag to reorder or reparent.
class Outliner : public QTreeView {
    Q_OBJECT

public:
    explicit Outliner(Workbench& bench);

    const ObjectTreeModel& objects() const { return *objects_; }

protected:
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void paintEvent(QPaintEvent* event) override;

private:
    void expandNewParents();
    void followSelection();
    void publishSelection();
    void renameActiveObject();
    bool toggleFlag(const QMouseEvent& event);

    Workbench& bench_;
    ObjectTreeModel* objects_;
    std::set<ObjectId> parents_;  ///< Those that have children, which only the person folds and unfolds.
    bool syncingSelection_ = false;
};

}  // namespace kinetake
