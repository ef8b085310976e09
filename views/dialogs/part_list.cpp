#include "views/dialogs/part_list.h"

#include <QComboBox>
#include <QContextMenuEvent>
#include <QHeaderView>
#include <QMenu>

#include "views/widgets/form_fields.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

std::vector<PartRole> availableRoles() {
    if (!typeForRole(PartRole::Cloth)) return {PartRole::Collider, PartRole::Skip};
    return {PartRole::Cloth, PartRole::Collider, PartRole::Skip};
}

/// Widgets are too heavy for thousands of rows; beyond this many, the menu of a right click sets roles.
constexpr std::size_t mostRoleBoxes = 200;

std::vector<std::size_t> vertexCountsOfParts(const MeshFile& file) {
    std::vector<std::size_t> counts(file.parts.size()),
        lastSeenIn(file.mesh.vertices.size(), file.parts.size());
    for (std::size_t part = 0; part < file.parts.size(); ++part) {
        for (const std::uint32_t triangle : file.parts[part].triangles) {
            for (const VertexIndex vertex : file.mesh.triangles[triangle]) {
                if (std::exchange(lastSeenIn[vertex], part) != part) ++counts[part];
            }
        }
    }
    return counts;
}

}  // namespace

PartList::PartList(const MeshFile& file, std::vector<PartRole> roles) : roles_(std::move(roles)) {
    setObjectName("parts");
    setAccessibleName(tr("Parts"));
    setHeaderLabels({tr("Part"), tr("Vertices"), tr("Triangles"), tr("Role")});
    setRootIsDecorated(false);
    setUniformRowHeights(true);
    setSelectionMode(ExtendedSelection);
    header()->setStretchLastSection(false);
    header()->setDefaultSectionSize(76);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    setColumnWidth(RoleColumn, 100);

    const std::vector<std::size_t> vertices = vertexCountsOfParts(file);
    const auto count = [&](std::size_t number) { return locale().toString(static_cast<qulonglong>(number)); };
    for (std::size_t part = 0; part < file.parts.size(); ++part) {
        const QString name = toQt(file.parts[part].name);
        auto* item = new QTreeWidgetItem(
            this, {name, count(vertices[part]), count(file.parts[part].triangles.size())});
        item->setToolTip(NameColumn, plainToolTip(name));
        item->setSizeHint(NameColumn, {0, 28});
        if (part < mostRoleBoxes) {
            auto* box = choiceBox("role");
            box->setAccessibleName(tr("Role of %1").arg(name));
            for (const PartRole role : availableRoles()) box->addItem(nameOf(role), static_cast<int>(role));
            connect(box, &QComboBox::activated, this, [this, part, item](int index) {
                setRole(item->isSelected() ? selectedParts() : std::vector{part},
                        availableRoles()[static_cast<std::size_t>(index)]);
            });
            setItemWidget(item, RoleColumn, box);
        }
        showRole(part);
    }
}

QString PartList::nameOf(PartRole role) {
    return role == PartRole::Cloth ? tr("Cloth") : role == PartRole::Collider ? tr("Collider") : tr("Skip");
}

std::vector<std::size_t> PartList::selectedParts() const {
    std::vector<std::size_t> parts;
    for (const QModelIndex& index : selectionModel()->selectedRows())
        parts.push_back(static_cast<std::size_t>(index.row()));
    return parts;
}

void PartList::setRole(const std::vector<std::size_t>& parts, PartRole role) {
    for (const std::size_t part : parts) {
        roles_[part] = role;
        showRole(part);
    }
    Q_EMIT rolesChanged();
}

void PartList::showRole(std::size_t part) {
    QTreeWidgetItem* item = topLevelItem(static_cast<int>(part));
    if (auto* box = qobject_cast<QComboBox*>(itemWidget(item, RoleColumn))) {
        box->setCurrentIndex(box->findData(static_cast<int>(roles_[part])));
    } else {
        item->setText(RoleColumn, nameOf(roles_[part]));
    }
}

void PartList::contextMenuEvent(QContextMenuEvent* event) {
    QMenu menu;
    for (const PartRole role : availableRoles())
        menu.addAction(nameOf(role), this, [this, role] { setRole(selectedParts(), role); });
    menu.exec(event->globalPos());
}

}  // namespace kinetake
