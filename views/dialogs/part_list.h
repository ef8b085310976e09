#pragma once

#include <QTreeWidget>
#include <vector>

#include "model/io/import/mesh_import.h"

namespace kinetake {

/// A mesh file's parts with their counts, and a role for each.
class PartList : public QTreeWidget {
    Q_OBJECT

public:
    enum Column { NameColumn, VerticesColumn, TrianglesColumn, RoleColumn };

    PartList(const MeshFile& file, std::vector<PartRole> roles);

    const std::vector<PartRole>& roles() const { return roles_; }
    std::vector<std::size_t> selectedParts() const;

Q_SIGNALS:
    void rolesChanged();

protected:
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    static QString nameOf(PartRole role);
    void setRole(const std::vector<std::size_t>& parts, PartRole role);
    void showRole(std::size_t part);

    std::vector<PartRole> roles_;
};

}  // namespace kinetake
