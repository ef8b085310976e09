#include "views/panels/outliner.h"

#include <QDrag>
#include <QDropEvent>
#include <QHeaderView>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>

#include "model/document/document.h"
#include "model/scene/arrangement.h"
#include "model/scene/edits.h"
#include "views/widgets/icons.h"
#include "views/widgets/rename_delegate.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

ObjectId idOfItem(const QTreeWidgetItem* item) {
    return item ? item->data(Outliner::NameColumn, Qt::UserRole).toUInt() : sceneId;
}

}  // namespace

Outliner::Outliner(Workbench& bench) : bench_(bench) {
    setObjectName("outliner");
    // Rows keep the height that the first has when it is made, so the style must be in place.
    ensurePolished();
    setColumnCount(ColumnCount);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setIndentation(14);
    setViewportMargins(4, 2, 2, 0);
    setRootIsDecorated(false);
    setIconSize({16, 16});
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setItemDelegate(new RenameDelegate(this));
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);

    connect(this, &QTreeWidget::itemSelectionChanged, this, &Outliner::publishSelection);
    connect(this, &QTreeWidget::itemChanged, this, &Outliner::rename);
    connect(&bench.document(), &Document::opened, this, [this] {
        items_.clear();
        rows_.clear();
        rebuild();
        followScene();
    });
    connect(&bench.document(), &Document::sceneChanged, this, &Outliner::followScene);
    connect(&bench.document(), &Document::selectionChanged, this, &Outliner::followSelection);
    bench.actions().add({"edit.rename", tr("Re&name"), "rename", {Qt::Key_F2}, {Menu::Edit, 15}}, [this] {
        const std::vector<ObjectId>& selection = bench_.document().selection();
        if (selection.empty() || selection.back() == sceneId) return;
        parentWidget()->show();
        parentWidget()->raise();
        editItem(itemOf(selection.back()), NameColumn);
    });
    rebuild();
    followScene();
}

QTreeWidgetItem* Outliner::itemOf(ObjectId id) const {
    const auto found = items_.find(id);
    return found == items_.end() ? nullptr : found->second;
}

void Outliner::collectRows(const Object& parent, std::vector<Row>& rows) {
    for (const Object& child : parent.children) {
        rows.push_back({child.id, parent.id, child.name, child.type, child.isVisible(), child.isLocked()});
        collectRows(child, rows);
    }
}

void Outliner::followScene() {
    std::vector<Row> rows;
    collectRows(bench_.document().scene()->root, rows);
    if (rows == rows_) return;
    const auto placeOf = [](const Row& row) { return std::pair(row.id, row.parent); };
    const bool sameTree = std::ranges::equal(rows, rows_, {}, placeOf, placeOf);
    // New rows would take the editor from under a name that is being typed, so they wait for it.
    if (!sameTree && state() == EditingState) return;
    rows_ = std::move(rows);
    if (!sameTree) rebuild();
    for (const Row& row : rows_) showRow(row);
    followSelection();
}

void Outliner::rebuild() {
    const QScopedValueRollback guard(updating_, true);
    const int scrolled = verticalScrollBar()->value();
    std::map<ObjectId, bool> expanded{{sceneId, true}};
    for (const auto& [id, item] : items_) {
        if (item->childCount() > 0) expanded.emplace(id, item->isExpanded());
    }
    // What only holds key controls and the like starts folded.
    for (const Row& row : rows_) {
        if (row.type->affectsSimulation()) expanded.emplace(row.parent, true);
    }
    clear();
    auto* root = new QTreeWidgetItem({translated(sceneType().label)});
    root->setIcon(NameColumn, typeIcon(sceneType()));
    root->setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled);
    items_ = {{sceneId, root}};
    for (const Row& row : rows_) {
        auto* item = items_[row.id] = new QTreeWidgetItem(items_[row.parent]);
        item->setData(NameColumn, Qt::UserRole, row.id);
        item->setFlags(root->flags() | Qt::ItemIsEditable | Qt::ItemIsDragEnabled);
    }
    addTopLevelItem(root);
    for (const auto& [id, item] : items_) item->setExpanded(expanded[id]);
    verticalScrollBar()->setValue(scrolled);
}

void Outliner::showRow(const Row& row) {
    const QScopedValueRollback guard(updating_, true);
    QTreeWidgetItem& item = *items_.at(row.id);
    item.setText(NameColumn, toQt(row.name));
    item.setIcon(NameColumn, icon(typeIconName(*row.type), row.visible ? &Theme::accent : &Theme::dimText));
    item.setToolTip(NameColumn, plainToolTip(toQt(row.name) + '\n' + translated(row.type->label)));
    const auto showFlag = [&](Column column, const char* flag, const QIcon& sign, const QString& offer) {
        const bool present = row.type->find(flag) != nullptr;
        item.setIcon(column, present ? sign : QIcon());
        item.setToolTip(column, present ? offer : QString());
        item.setData(column, Qt::AccessibleTextRole, item.toolTip(column));
    };
    showFlag(LockColumn, "locked", row.locked ? icon("locked") : icon("unlocked-faint", &Theme::dimText),
             row.locked ? tr("Unlock") : tr("Lock"));
    showFlag(EyeColumn, "visible", row.visible ? icon("visible", &Theme::dimText) : icon("hidden"),
             row.visible ? tr("Hide") : tr("Show"));
}

void Outliner::followSelection() {
    if (updating_) return;
    const QScopedValueRollback guard(updating_, true);
    QItemSelection chosen;
    QModelIndex active;
    for (const ObjectId id : bench_.document().selection()) {
        if (!itemOf(id)) continue;
        active = indexFromItem(itemOf(id));
        chosen.select(active, active.siblingAtColumn(EyeColumn));
    }
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
    if (!active.isValid()) return;
    selectionModel()->setCurrentIndex(active, QItemSelectionModel::NoUpdate);
    scrollTo(active);
}

void Outliner::publishSelection() {
    if (updating_) return;
    const QScopedValueRollback guard(updating_, true);
    std::vector<ObjectId> ids;
    for (const QTreeWidgetItem* item : selectedItems()) ids.push_back(idOfItem(item));
    std::erase(ids, sceneId);
    std::ranges::stable_partition(ids, [&](ObjectId id) { return id != idOfItem(currentItem()); });
    bench_.document().select(std::move(ids));
}

void Outliner::rename(QTreeWidgetItem* item) {
    if (updating_) return;
    const ObjectId id = idOfItem(item);
    if (!bench_.document().scene()->find(id)) return;
    const std::string name = item->text(NameColumn).trimmed().toStdString();
    const Status renamed =
        bench_.document().tryEdit(tr("Rename"), [&](Scene& scene) { return renameObject(scene, id, name); });
    if (!renamed) bench_.notify(sentence(renamed.error().message));
    showRow(*std::ranges::find(rows_, id, &Row::id));
}

bool Outliner::toggleFlagAt(QPoint point) {
    const int column = columnAt(point.x());
    const QTreeWidgetItem* item = itemAt(point);
    if (!item || column == NameColumn) return false;
    if (item->icon(column).isNull()) return true;
    const char* flag = column == LockColumn ? "locked" : "visible";
    const ObjectId id = idOfItem(item);
    static_cast<void>(bench_.document().edit(item->toolTip(column), [&](Scene& scene) {
        scene.find(id)->setValue(flag, !scene.find(id)->value<bool>(flag));
    }));
    return true;
}

void Outliner::closeEditor(QWidget* editor, QAbstractItemDelegate::EndEditHint hint) {
    QTreeWidget::closeEditor(editor, hint);
    // Not from within whatever closed it, which may still hold a row.
    QMetaObject::invokeMethod(this, &Outliner::followScene, Qt::QueuedConnection);
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleFlagAt(event->pos())) QTreeWidget::mousePressEvent(event);
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || !toggleFlagAt(event->pos()))
        QTreeWidget::mouseDoubleClickEvent(event);
}

void Outliner::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    bench_.actions().fill(*menu.addMenu(icon("add"), ActionRegistry::title(Menu::Add)), Menu::Add);
    menu.addSeparator();
    for (const char* id :
         {"edit.rename", "edit.duplicate", "edit.cut", "edit.copy", "edit.paste", "edit.delete"}) {
        menu.addAction(bench_.actions().find(id));
    }
    menu.exec(event->globalPos());
}

void Outliner::startDrag(Qt::DropActions /*actions*/) {
    // Qt's own would remove the rows afterwards; here the scene moves them.
    auto* drag = new QDrag(this);
    drag->setMimeData(model()->mimeData(selectedIndexes()));
    drag->setPixmap(currentItem()->icon(NameColumn).pixmap(iconSize()));
    drag->exec(Qt::MoveAction);
}

Outliner::DropPlace Outliner::dropPlaceAt(QPoint point) const {
    QTreeWidgetItem* item = itemAt(point);
    const DropIndicatorPosition where = dropIndicatorPosition();
    if (!item || !item->parent() || where == OnItem) return {idOfItem(item), std::numeric_limits<int>::max()};
    return {idOfItem(item->parent()),
            static_cast<std::size_t>(item->parent()->indexOfChild(item) + (where == BelowItem ? 1 : 0))};
}

void Outliner::dragMoveEvent(QDragMoveEvent* event) {
    QTreeWidget::dragMoveEvent(event);
    const Document& document = bench_.document();
    if (!mayReparent(*document.scene(), document.selection(),
                     dropPlaceAt(event->position().toPoint()).parent))
        event->ignore();
}

void Outliner::dropEvent(QDropEvent* event) {
    const DropPlace place = dropPlaceAt(event->position().toPoint());
    stopAutoScroll();
    setState(NoState);
    viewport()->update();
    Document& document = bench_.document();
    const std::vector<ObjectId> ids = document.selection();
    if (!mayReparent(*document.scene(), ids, place.parent)) return;
    event->accept();
    const Status moved = document.edit(
        tr("Rearrange"), [&](Scene& scene) { reparentObjects(scene, ids, place.parent, place.index); });
    if (!moved) bench_.notify(sentence(moved.error().message));
}

void Outliner::paintEvent(QPaintEvent* event) {
    QTreeWidget::paintEvent(event);
    if (!rows_.empty()) return;
    QPainter painter(viewport());
    painter.setPen(theme().dimText);
    painter.drawText(viewport()->rect().adjusted(16, 48, -16, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("The scene is empty. Use the Add menu, or drop a mesh on the window."));
}

}  // namespace kinetake
