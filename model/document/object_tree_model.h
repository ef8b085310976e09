#pragma once

#include <QAbstractItemModel>
#include <optional>
#include <span>
#include <string>
#include <unordered_map>
#include <vector>

#include "model/document/document.h"

namespace kinetake {

/// A document's objects, under one row for the scene itself. An edit, undo or redo becomes the few
/// insertions, moves, removals and changes that it amounts to; only another project resets the model.
class ObjectTreeModel : public QAbstractItemModel {
    Q_OBJECT

public:
    /// Under Qt::EditRole they hold the name and two booleans. A type without such a property has no value.
    enum Column { NameColumn, LockedColumn, VisibleColumn, ColumnCount };

    explicit ObjectTreeModel(Document& document, QObject* parent = nullptr);

    /// Invalid if there is no such object.
    QModelIndex indexOf(ObjectId id, int column = NameColumn) const;
    /// `sceneId` for an invalid index.
    static ObjectId idAt(const QModelIndex& index) { return static_cast<ObjectId>(index.internalId()); }
    const ObjectType& typeAt(const QModelIndex& index) const { return *nodeAt(index).content.type; }
    /// Whether it is on its way to a new scene, so that a view's selection is not the person's doing.
    bool isUpdating() const { return updating_; }

    QModelIndex index(int row, int column, const QModelIndex& parent = {}) const override;
    QModelIndex parent(const QModelIndex& child) const override;
    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    Qt::ItemFlags flags(const QModelIndex& index) const override;
    QVariant data(const QModelIndex& index, int role = Qt::DisplayRole) const override;
    /// One undo step.
    bool setData(const QModelIndex& index, const QVariant& value, int role = Qt::EditRole) override;

    Qt::DropActions supportedDropActions() const override { return Qt::MoveAction; }
    QStringList mimeTypes() const override;
    QMimeData* mimeData(const QModelIndexList& indexes) const override;
    bool canDropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                         const QModelIndex& parent) const override;
    /// Moves the objects, as one undo step. Outside the scene's row they go to the end of the scene.
    bool dropMimeData(const QMimeData* data, Qt::DropAction action, int row, int column,
                      const QModelIndex& parent) override;

Q_SIGNALS:
    /// After the last insertion, move or removal of an edit, and after a reset.
    void structureChanged();
    /// The document has refused what `setData` or `dropMimeData` asked for.
    void editRefused(const kinetake::Error& error);

private:
    /// All that a row shows.
    struct Content {
        std::string name;
        const ObjectType* type = nullptr;
        std::optional<bool> locked, visible;

        static Content of(const Object& object);
        friend bool operator==(const Content&, const Content&) = default;
    };
    /// The model keeps a tree of its own, since views must see each step between two scenes.
    struct Node {
        Content content;
        ObjectId parent = sceneId;
        int row = 0;
        std::vector<ObjectId> children;
    };

    const Node& nodeAt(const QModelIndex& index) const { return nodes_.at(idAt(index)); }
    bool accepted(const Status& edit);

    void reload();
    void addSubtree(const Object& object, ObjectId parent, int row);
    void followScene();
    bool hasSameStructure(const Object& object) const;
    void updateContent(const Object& object);
    void placeChildren(const Object& parent);
    void removeSurplusChildren(const Object& parent);
    void insertNodes(std::span<const Object> objects, ObjectId parent, int row);
    void moveNodes(ObjectId first, int count, ObjectId parent, int row);
    void eraseSubtree(ObjectId id);
    void renumberChildren(ObjectId parent);

    Document& document_;
    std::unordered_map<ObjectId, Node> nodes_;
    bool updating_ = false;
};

}  // namespace kinetake
