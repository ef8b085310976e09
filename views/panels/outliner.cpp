#include "views/panels/outliner.h"

#include <QDrag>
#include <QHeaderView>
#include <QMenu>
#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>

#include "views/widgets/icons.h"
#include "views/widgets/rename_delegate.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

QIcon outlinerIcon(const ObjectTreeModel& objects, const QModelIndex& index) {
    if (index.column() == ObjectTreeModel::NameColumn) {
        if (ObjectTreeModel::idAt(index) == sceneId) return typeIcon(sceneType());
        const QVariant visible = index.siblingAtColumn(ObjectTreeModel::VisibleColumn).data(Qt::EditRole);
        const bool hidden = visible.isValid() && !visible.toBool();
        return icon(typeIconName(objects.typeAt(index)), hidden ? &Theme::dimText : &Theme::accent);
    }
    const QVariant flag = index.data(Qt::EditRole);
    if (!flag.isValid()) return {};
    if (index.column() == ObjectTreeModel::LockedColumn)
        return flag.toBool() ? icon("locked") : icon("unlocked-faint", &Theme::dimText);
    return flag.toBool() ? icon("visible", &Theme::dimText) : icon("hidden");
}

/// Adds the icons, which the model knows nothing of.
class ObjectDelegate : public RenameDelegate {
public:
    ObjectDelegate(const ObjectTreeModel& objects, QObject* parent)
        : RenameDelegate(parent), objects_(objects) {}

protected:
    void initStyleOption(QStyleOptionViewItem* option, const QModelIndex& index) const override {
        RenameDelegate::initStyleOption(option, index);
        option->icon = outlinerIcon(objects_, index);
        option->features.setFlag(QStyleOptionViewItem::HasDecoration, !option->icon.isNull());
    }

private:
    const ObjectTreeModel& objects_;
};

}  // namespace

Outliner::Outliner(Workbench& bench) : bench_(bench), objects_(new ObjectTreeModel(bench.document(), this)) {
    setObjectName("outliner");
    // Rows keep the height that the first has when it is laid out, so the style must be in place.
    ensurePolished();
    setItemDelegate(new ObjectDelegate(*objects_, this));
    setIconSize({16, 16});
    setModel(objects_);
    setHeaderHidden(true);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setDefaultSectionSize(24);
    header()->setSectionResizeMode(ObjectTreeModel::NameColumn, QHeaderView::Stretch);
    setIndentation(14);
    setViewportMargins(4, 2, 2, 0);
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    setEditTriggers(DoubleClicked);
    setExpandsOnDoubleClick(false);
    setDragDropMode(InternalMove);

    connect(objects_, &ObjectTreeModel::modelReset, this, [this] { parents_.clear(); });
    connect(objects_, &ObjectTreeModel::structureChanged, this, [this] {
        expandNewParents();
        followSelection();
    });
    connect(objects_, &ObjectTreeModel::editRefused, this,
            [this](const Error& error) { bench_.notify(sentence(error.message)); });
    connect(selectionModel(), &QItemSelectionModel::selectionChanged, this, &Outliner::publishSelection);
    connect(&bench.document(), &Document::selectionChanged, this, &Outliner::followSelection);
    bench.actions().add({"edit.rename", tr("Re&name"), "rename", {Qt::Key_F2}, {Menu::Edit, 15}},
                        [this] { renameActiveObject(); });
    expandNewParents();
    followSelection();
}

void Outliner::expandNewParents() {
    const std::set<ObjectId> before = std::exchange(parents_, {});
    expand(objects_->indexOf(sceneId));
    for (const Object* object : bench_.document().scene()->objects()) {
        if (object->children.empty()) continue;
        parents_.insert(object->id);
        if (before.contains(object->id)) continue;
        // What only holds key controls and the like starts folded.
        const auto simulated = [](const Object& child) { return child.type->affectsSimulation(); };
        setExpanded(objects_->indexOf(object->id), std::ranges::any_of(object->children, simulated));
    }
}

void Outliner::followSelection() {
    if (syncingSelection_) return;
    const QScopedValueRollback guard(syncingSelection_, true);
    QItemSelection chosen;
    QModelIndex active;
    for (const ObjectId id : bench_.document().selection()) {
        if (!objects_->indexOf(id).isValid()) continue;
        active = objects_->indexOf(id);
        chosen.select(active, active.siblingAtColumn(ObjectTreeModel::ColumnCount - 1));
    }
    selectionModel()->select(chosen, QItemSelectionModel::ClearAndSelect);
    if (!active.isValid()) return;
    selectionModel()->setCurrentIndex(active, QItemSelectionModel::NoUpdate);
    scrollTo(active);
}

void Outliner::publishSelection() {
    if (syncingSelection_ || objects_->isUpdating()) return;
    const QScopedValueRollback guard(syncingSelection_, true);
    std::vector<ObjectId> ids;
    for (const QModelIndex& index : selectionModel()->selectedIndexes()) {
        if (index.column() == ObjectTreeModel::NameColumn) ids.push_back(ObjectTreeModel::idAt(index));
    }
    std::erase(ids, sceneId);
    const ObjectId active = ObjectTreeModel::idAt(currentIndex());
    std::ranges::stable_partition(ids, [&](ObjectId id) { return id != active; });
    bench_.document().select(std::move(ids));
}

void Outliner::renameActiveObject() {
    const std::vector<ObjectId>& selection = bench_.document().selection();
    if (selection.empty() || selection.back() == sceneId) return;
    parentWidget()->show();
    parentWidget()->raise();
    edit(objects_->indexOf(selection.back()));
}

/// False if the click is on no flag's column. One that is selects nothing.
bool Outliner::toggleFlag(const QMouseEvent& event) {
    const QModelIndex index = indexAt(event.pos());
    if (event.button() != Qt::LeftButton || !index.isValid() || index.column() == ObjectTreeModel::NameColumn)
        return false;
    objects_->setData(index, !index.data(Qt::EditRole).toBool());
    return true;
}

void Outliner::mousePressEvent(QMouseEvent* event) {
    if (!toggleFlag(*event)) QTreeView::mousePressEvent(event);
}

void Outliner::mouseDoubleClickEvent(QMouseEvent* event) {
    if (!toggleFlag(*event)) QTreeView::mouseDoubleClickEvent(event);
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
    // Qt's own would drag a picture of the rows, which hides the place where they are to go.
    auto* drag = new QDrag(this);
    drag->setMimeData(objects_->mimeData(selectedIndexes()));
    const QModelIndex name = objects_->indexOf(ObjectTreeModel::idAt(currentIndex()));
    drag->setPixmap(outlinerIcon(*objects_, name).pixmap(iconSize()));
    drag->exec(Qt::MoveAction);
}

void Outliner::paintEvent(QPaintEvent* event) {
    QTreeView::paintEvent(event);
    if (objects_->hasChildren(objects_->indexOf(sceneId))) return;
    QPainter painter(viewport());
    painter.setPen(theme().dimText);
    painter.drawText(viewport()->rect().adjusted(16, 48, -16, 0), Qt::AlignHCenter | Qt::TextWordWrap,
                     tr("The scene is empty. Use the Add menu, or drop a mesh on the window."));
}

}  // namespace kinetake
