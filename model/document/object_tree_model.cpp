#include "model/document/object_tree_model.h"

#include <QMimeData>
#include <limits>

#include "model/document/qt_text.h"
#include "model/scene/arrangement.h"
#include "model/scene/edits.h"
#include "model/scene/traits.h"

// What views read and ask for. How the rows follow the scene is in object_tree_update.cpp.

namespace kinetake {
namespace {

constexpr const char* objectIdsMimeType = "application/x-kinetake-object-ids";

std::vector<ObjectId> draggedIds(const QMimeData& data) {
    std::vector<ObjectId> ids;
    for (const QByteArray& number : data.data(objectIdsMimeType).split(' ')) {
        if (const ObjectId id = number.toUInt(); id != sceneId) ids.push_back(id);
    }
    return ids;
}

/// The name of the command that gives a flag this value.
QString flagCommand(int column, bool value) {
    if (column == ObjectTreeModel::LockedColumn)
        return value ? ObjectTreeModel::tr("Lock") : ObjectTreeModel::tr("Unlock");
    return value ? ObjectTreeModel::tr("Show") : ObjectTreeModel::tr("Hide");
}

}  // namespace

ObjectTreeModel::Content ObjectTreeModel::Content::of(const Object& object) {
    if (!object.type->has(Trait::Appearance)) return {object.name, object.type};
    return {object.name, object.type, object.isLocked(), object.isVisible()};
}

ObjectTreeModel::ObjectTreeModel(Document& document, QObject* parent)
    : QAbstractItemModel(parent), document_(document) {
    connect(&document, &Document::replaced, this, &ObjectTreeModel::reload);
    connect(&document, &Document::sceneChanged, this, &ObjectTreeModel::followScene);
    reload();
}

QModelIndex ObjectTreeModel::indexOf(ObjectId id, int column) const {
    const auto found = nodes_.find(id);
    return found == nodes_.end() ? QModelIndex() : createIndex(found->second.row, column, quintptr{id});
}

QModelIndex ObjectTreeModel::index(int row, int column, const QModelIndex& parent) const {
    if (!hasIndex(row, column, parent)) return {};
    return createIndex(row, column, quintptr{parent.isValid() ? nodeAt(parent).children[row] : sceneId});
}

QModelIndex ObjectTreeModel::parent(const QModelIndex& child) const {
    // A view may still hold the index of a row that has gone.
    const auto found = nodes_.find(idAt(child));
    return idAt(child) == sceneId || found == nodes_.end() ? QModelIndex() : indexOf(found->second.parent);
}

int ObjectTreeModel::rowCount(const QModelIndex& parent) const {
    if (!parent.isValid()) return 1;
    return parent.column() == NameColumn ? static_cast<int>(nodeAt(parent).children.size()) : 0;
}

int ObjectTreeModel::columnCount(const QModelIndex& /*parent*/) const {
    return ColumnCount;
}

Qt::ItemFlags ObjectTreeModel::flags(const QModelIndex& index) const {
    if (!index.isValid()) return Qt::ItemIsDropEnabled;
    Qt::ItemFlags flags = Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsDropEnabled;
    flags.setFlag(Qt::ItemIsDragEnabled, idAt(index) != sceneId);
    flags.setFlag(Qt::ItemIsEditable, idAt(index) != sceneId && index.column() == NameColumn);
    return flags;
}

QVariant ObjectTreeModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) return {};
    const Content& content = nodeAt(index).content;
    const bool isScene = idAt(index) == sceneId;
    if (index.column() == NameColumn) {
        if (role == Qt::DisplayRole || role == Qt::EditRole)
            return isScene ? translated(content.type->label) : toQt(content.name);
        if (role == Qt::ToolTipRole && !isScene)
            return plainToolTip(toQt(content.name) + '\n' + translated(content.type->label));
        return {};
    }
    const std::optional<bool> flag = index.column() == LockedColumn ? content.locked : content.visible;
    if (!flag) return {};
    if (role == Qt::EditRole) return *flag;
    if (role == Qt::ToolTipRole || role == Qt::AccessibleTextRole) return flagCommand(index.column(), !*flag);
    return {};
}

bool ObjectTreeModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const ObjectId id = idAt(index);
    // A view commits the editor of a row that is being removed.
    if (role != Qt::EditRole || updating_ || id == sceneId || !document_.scene()->find(id)) return false;
    if (index.column() == NameColumn) {
        const std::string name = value.toString().trimmed().toStdString();
        return accepted(
            document_.tryEdit(tr("Rename"), [&](Scene& scene) { return renameObject(scene, id, name); }));
    }
    if (!data(index, Qt::EditRole).isValid()) return false;
    const char* property = index.column() == LockedColumn ? "locked" : "visible";
    return accepted(document_.edit(flagCommand(index.column(), value.toBool()), [&](Scene& scene) {
        scene.find(id)->setValue(property, value.toBool());
    }));
}

bool ObjectTreeModel::accepted(const Status& edit) {
    if (!edit) Q_EMIT editRefused(edit.error());
    return static_cast<bool>(edit);
}

QStringList ObjectTreeModel::mimeTypes() const {
    return {objectIdsMimeType};
}

QMimeData* ObjectTreeModel::mimeData(const QModelIndexList& indexes) const {
    QByteArrayList ids;
    for (const QModelIndex& index : indexes) {
        if (index.column() == NameColumn) ids << QByteArray::number(idAt(index));
    }
    auto* data = new QMimeData;
    data->setData(objectIdsMimeType, ids.join(' '));
    return data;
}

bool ObjectTreeModel::canDropMimeData(const QMimeData* data, Qt::DropAction action, int /*row*/,
                                      int /*column*/, const QModelIndex& parent) const {
    if (!data || action != Qt::MoveAction) return false;
    const std::vector<ObjectId> ids = draggedIds(*data);
    return !ids.empty() && mayReparent(*document_.scene(), ids, idAt(parent));
}

bool ObjectTreeModel::dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                                   const QModelIndex& parent) {
    if (!canDropMimeData(data, action, row, column, parent)) return false;
    const std::vector<ObjectId> ids = draggedIds(*data);
    const ObjectId target = idAt(parent);
    const std::size_t place = parent.isValid() && row >= 0 ? row : std::numeric_limits<int>::max();
    return accepted(
        document_.edit(tr("Rearrange"), [&](Scene& scene) { reparentObjects(scene, ids, target, place); }));
}

}  // namespace kinetake
