#include <QScopedValueRollback>
#include <algorithm>

#include "model/document/object_tree_model.h"

// How an ObjectTreeModel's rows follow the scene.

namespace kinetake {
namespace {

/// Marks a longest increasing subsequence of the numbers that are not negative.
std::vector<bool> longestIncreasingSubsequence(const std::vector<int>& numbers) {
    std::vector<int> tails;  // For each length, the index of the least number that ends such a subsequence.
    std::vector<int> previous(numbers.size(), -1);
    for (int k = 0; k < std::ssize(numbers); ++k) {
        if (numbers[k] < 0) continue;
        const auto tail =
            std::ranges::lower_bound(tails, numbers[k], {}, [&](int at) { return numbers[at]; });
        if (tail != tails.begin()) previous[k] = *(tail - 1);
        if (tail == tails.end()) {
            tails.push_back(k);
        } else {
            *tail = k;
        }
    }
    std::vector<bool> marked(numbers.size());
    for (int k = tails.empty() ? -1 : tails.back(); k >= 0; k = previous[k]) marked[k] = true;
    return marked;
}

}  // namespace

void ObjectTreeModel::reload() {
    {
        const QScopedValueRollback guard(updating_, true);
        beginResetModel();
        nodes_.clear();
        addSubtree(document_.scene()->root, sceneId, 0);
        endResetModel();
    }
    Q_EMIT structureChanged();
}

void ObjectTreeModel::addSubtree(const Object& object, ObjectId parent, int row) {
    Node& node = nodes_[object.id] = {Content::of(object), parent, row};
    for (const Object& child : object.children) {
        addSubtree(child, object.id, static_cast<int>(node.children.size()));
        node.children.push_back(child.id);
    }
}

void ObjectTreeModel::followScene() {
    const ScenePtr scene = document_.scene();
    const bool restructured = !hasSameStructure(scene->root);
    {
        const QScopedValueRollback guard(updating_, true);
        if (restructured) {
            // Removing comes last, since an object may outlive its old parent.
            placeChildren(scene->root);
            removeSurplusChildren(scene->root);
        }
        updateContent(scene->root);
    }
    if (restructured) Q_EMIT structureChanged();
}

bool ObjectTreeModel::hasSameStructure(const Object& object) const {
    return std::ranges::equal(nodes_.at(object.id).children, object.children, {}, {}, &Object::id) &&
           std::ranges::all_of(object.children,
                               [this](const Object& child) { return hasSameStructure(child); });
}

void ObjectTreeModel::updateContent(const Object& object) {
    Content& shown = nodes_.at(object.id).content;
    if (Content content = Content::of(object); content != shown) {
        shown = std::move(content);
        Q_EMIT dataChanged(indexOf(object.id), indexOf(object.id, ColumnCount - 1));
    }
    for (const Object& child : object.children) updateContent(child);
}

/// Brings each object of the subtree under its parent, in order. Rows that belong elsewhere or nowhere are
/// left between them. Working from the top, no row is ever moved into itself.
void ObjectTreeModel::placeChildren(const Object& parent) {
    const std::span<const Object> wanted = parent.children;
    const auto nodeOf = [&](std::size_t k) -> const Node* {
        const auto found = nodes_.find(wanted[k].id);
        return found == nodes_.end() ? nullptr : &found->second;
    };
    // As many rows as possible stay, so that dragging one row past a thousand is one move.
    std::vector<int> rows(wanted.size(), -1);
    for (std::size_t k = 0; k < wanted.size(); ++k) {
        if (const Node* node = nodeOf(k); node && node->parent == parent.id) rows[k] = node->row;
    }
    const std::vector<bool> stays = longestIncreasingSubsequence(rows);
    const auto continuesRun = [&](std::size_t k) {
        const Node *last = nodeOf(k - 1), *next = nodeOf(k);
        if (!last || !next) return !last && !next;
        return !stays[k] && next->parent == last->parent && next->row == last->row + 1;
    };
    for (std::size_t first = 0, end = 0; first < wanted.size(); first = end) {
        end = first + 1;
        if (stays[first]) continue;
        while (end < wanted.size() && continuesRun(end)) ++end;
        const int row = first == 0 ? 0 : nodeOf(first - 1)->row + 1;
        if (nodeOf(first)) {
            moveNodes(wanted[first].id, static_cast<int>(end - first), parent.id, row);
        } else {
            insertNodes(wanted.subspan(first, end - first), parent.id, row);
        }
    }
    for (const Object& child : wanted) placeChildren(child);
}

void ObjectTreeModel::removeSurplusChildren(const Object& parent) {
    std::vector<ObjectId>& children = nodes_.at(parent.id).children;
    // From the back, each gap between two rows that stay.
    int end = static_cast<int>(children.size());
    for (std::size_t k = parent.children.size() + 1; k-- > 0;) {
        const int first = k == 0 ? 0 : nodes_.at(parent.children[k - 1].id).row + 1;
        if (first < end) {
            beginRemoveRows(indexOf(parent.id), first, end - 1);
            for (int row = first; row < end; ++row) eraseSubtree(children[row]);
            children.erase(children.begin() + first, children.begin() + end);
            renumberChildren(parent.id);
            endRemoveRows();
        }
        end = first - 1;
    }
    for (const Object& child : parent.children) removeSurplusChildren(child);
}

/// Without their children, some of which may have rows already.
void ObjectTreeModel::insertNodes(std::span<const Object> objects, ObjectId parent, int row) {
    beginInsertRows(indexOf(parent), row, row + static_cast<int>(objects.size()) - 1);
    std::vector<ObjectId> ids;
    for (const Object& object : objects) {
        nodes_[object.id].content = Content::of(object);
        ids.push_back(object.id);
    }
    std::vector<ObjectId>& children = nodes_.at(parent).children;
    children.insert(children.begin() + row, ids.begin(), ids.end());
    renumberChildren(parent);
    endInsertRows();
}

/// Moves an object and the siblings after it before the child that is now at `row`.
void ObjectTreeModel::moveNodes(ObjectId first, int count, ObjectId parent, int row) {
    const ObjectId oldParent = nodes_.at(first).parent;
    const int oldRow = nodes_.at(first).row;
    // Qt refuses a move to where the rows are.
    if (!beginMoveRows(indexOf(oldParent), oldRow, oldRow + count - 1, indexOf(parent), row)) return;
    std::vector<ObjectId>&from = nodes_.at(oldParent).children, &to = nodes_.at(parent).children;
    const std::vector ids(from.begin() + oldRow, from.begin() + oldRow + count);
    from.erase(from.begin() + oldRow, from.begin() + oldRow + count);
    if (parent == oldParent && row > oldRow) row -= count;
    to.insert(to.begin() + row, ids.begin(), ids.end());
    renumberChildren(oldParent);
    renumberChildren(parent);
    endMoveRows();
}

void ObjectTreeModel::eraseSubtree(ObjectId id) {
    for (const ObjectId child : nodes_.at(id).children) eraseSubtree(child);
    nodes_.erase(id);
}

void ObjectTreeModel::renumberChildren(ObjectId parent) {
    for (int row = 0; const ObjectId id : nodes_.at(parent).children) {
        Node& child = nodes_.at(id);
        child.parent = parent;
        child.row = row++;
    }
}

}  // namespace kinetake
