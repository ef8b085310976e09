#pragma once

#include <QTreeWidget>
#include <map>
#include <vector>

#include "model/scene/scene.h"
#include "views/widgets/workbench.h"

namespace kinetake {

/// The scene's tree: select, rename, hide, lock, and drag to reorder or reparent.
class Outliner : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, LockColumn, EyeColumn, ColumnCount };

    explicit Outliner(Workbench& bench);

    /// Null if the object is not listed.
    QTreeWidgetItem* itemOf(ObjectId id) const;

protected:
    void closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;
    void startDrag(Qt::DropActions actions) override;
    void dragMoveEvent(QDragMoveEvent* event) override;
    void dropEvent(QDropEvent* event) override;
    void paintEvent(QPaintEvent* event) override;

private:
    /// All that a row shows. The tree is left alone while these stay the same, as they do during a drag.
    struct Row {
        ObjectId id = sceneId, parent = sceneId;
        std::string name;
        const ObjectType* type = nullptr;
        bool visible = true, locked = false;

        friend bool operator==(const Row&, const Row&) = default;
    };
    struct DropPlace {
        ObjectId parent = sceneId;
        std::size_t index = 0;
    };

    static void collectRows(const Object& parent, std::vector<Row>& rows);
    void followScene();
    void rebuild();
    void showRow(const Row& row);
    void followSelection();
    void publishSelection();
    void rename(QTreeWidgetItem* item);
    bool toggleFlagAt(QPoint point);
    DropPlace dropPlaceAt(QPoint point) const;

    Workbench& bench_;
    std::vector<Row> rows_;
    std::map<ObjectId, QTreeWidgetItem*> items_;
    bool updating_ = false;
};

}  // namespace kinetake
