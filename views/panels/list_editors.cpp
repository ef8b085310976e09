#include <QHeaderView>
#include <QInputDialog>
#include <QMenu>
#include <QPushButton>
#include <QRegularExpression>
#include <QTreeWidget>
#include <QWidgetAction>
#include <set>

#include "model/animation/rig_names.h"
#include "model/scene/traits.h"
#include "model/sim/collider.h"
#include "views/panels/value_editor.h"
#include "views/widgets/messages.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// A button that sums up a list, with a menu of what can be done to it.
class ListEditor : public ValueEditor {
public:
    explicit ListEditor(EditTarget& edited) : ValueEditor(edited) {
        fillWith(button_);
        button_->setProperty("opensMenu", true);
        connect(button_, &QPushButton::clicked, this, [this] {
            QMenu menu;
            fill(menu);
            menu.exec(button_->mapToGlobal(button_->rect().bottomLeft()));
        });
    }

    void display(const ShownValues& shown) override {
        value_ = shown.values.back();
        button_->setText(shown.mixed() ? "—" : escapedForMenu(summary()));
    }

protected:
    virtual QString summary() const = 0;
    virtual void fill(QMenu& menu) = 0;

    template <class T>
    const T& list() const {
        return std::get<T>(value_);
    }

private:
    QPushButton* button_ = fieldButton();
    Value value_;
};

class VerticesEditor : public ListEditor {
public:
    using ListEditor::ListEditor;

protected:
    QString summary() const override {
        const std::size_t count = list<Indices>().size() / (paired() ? 2 : 1);
        if (count == 0) return QObject::tr("None");
        if (listsEdges()) return asText(", ").chopped(2);
        if (paired()) return count == 1 ? QObject::tr("1 pair") : QObject::tr("%1 pairs").arg(count);
        return count == 1 ? QObject::tr("1 vertex") : QObject::tr("%1 vertices").arg(count);
    }

    void fill(QMenu& menu) override {
        const bool any = !list<Indices>().empty();
        if (!listsEdges()) addSelectionEntries(menu, any);
        menu.addAction(QObject::tr("Type the Numbers…"), this, &VerticesEditor::editAsText);
        menu.addAction(QObject::tr("Clear"), this, [this] { target().set(Indices()); })->setEnabled(any);
    }

private:
    bool paired() const { return target().descriptor().kind == Kind::VertexPairs; }
    bool listsEdges() const { return target().descriptor().kind == Kind::Edges; }

    void addSelectionEntries(QMenu& menu, bool any) {
        const VertexSelection& selection = target().document().vertexSelection();
        const Indices chosen = selection.object == meshOwner() ? selection.vertices : Indices();
        if (!paired()) {
            menu.addAction(QObject::tr("Use the Selected Vertices"), this,
                           [this, chosen] { target().set(chosen); })
                ->setEnabled(!chosen.empty());
            menu.addAction(QObject::tr("Add the Selected Vertices"), this,
                           [this, chosen] { target().set(joinedWith(chosen)); })
                ->setEnabled(!chosen.empty());
        }
        menu.addAction(QObject::tr("Select Them"), this,
                       [this] {
                           target().document().selectVertices({meshOwner(), joinedWith({})});
                       })
            ->setEnabled(any);
    }

    /// The object itself if it has a mesh, and otherwise the one that it must refer to.
    ObjectId meshOwner() const {
        const Object& object = target().activeObject();
        for (const Descriptor& descriptor : object.type->properties) {
            if (descriptor.kind != Kind::Reference || !descriptor.required ||
                object.type->has(Trait::MeshSource))
                continue;
            return target().document().scene()->findByName(object.value<std::string>(descriptor.name))->id;
        }
        return object.id;
    }

    Indices joinedWith(const Indices& more) const {
        std::set<std::uint32_t> all(more.begin(), more.end());
        all.insert(list<Indices>().begin(), list<Indices>().end());
        return {all.begin(), all.end()};
    }

    QString asText(const char* separator) const {
        QString text;
        for (std::size_t k = 0; k < list<Indices>().size(); ++k) {
            text += QString::number(list<Indices>()[k]) + (paired() && k % 2 == 1 ? "\n" : separator);
        }
        return text;
    }

    void editAsText() {
        QString text = asText(" ");
        const QString prompt = paired() ? QObject::tr("Two vertex numbers on each line, counted from 0:")
                               : listsEdges() ? QObject::tr("Edge numbers, counted from 0:")
                                              : QObject::tr("Vertex numbers, counted from 0:");
        for (bool accepted = true;;) {
            text = QInputDialog::getMultiLineText(window(), translated(target().descriptor().label), prompt,
                                                  text, &accepted);
            if (!accepted || setFromText(text)) return;
        }
    }

    bool setFromText(const QString& text) {
        static const QRegularExpression separators(R"([\s,;\[\]，、]+)");
        Indices vertices;
        for (const QString& word : text.split(separators, Qt::SkipEmptyParts)) {
            bool valid = false;
            vertices.push_back(word.toUInt(&valid));
            if (valid) continue;
            MessageDialog(window(),
                          (listsEdges() ? QObject::tr("“%1” is not an edge number.")
                                        : QObject::tr("“%1” is not a vertex number."))
                              .arg(word),
                          {})
                .exec();
            return false;
        }
        if (const Status checked = target().descriptor().check({vertices}); !checked) {
            MessageDialog(window(), sentence(checked.error().message), {}).exec();
            return false;
        }
        target().set(vertices);
        return true;
    }
};

class PartsEditor : public ListEditor {
public:
    using ListEditor::ListEditor;

protected:
    QString summary() const override {
        const auto& names = list<Names>();
        if (names.empty()) return QObject::tr("All");
        return names.size() == 1 ? toQt(names.front())
                                 : (listsMaterials() ? QObject::tr("%1 materials") : QObject::tr("%1 parts"))
                                       .arg(names.size());
    }

    void fill(QMenu& menu) override {
        addOption(menu, QObject::tr("All"), list<Names>().empty(), {});
        // A zone of a mesh chooses among the parts of its parent's file.
        const Object* owner = &target().activeObject();
        if (!owner->type->has(Trait::MeshSource)) owner = target().document().scene()->parentOf(owner->id);
        if (!owner->type->has(Trait::MeshSource)) return;
        const auto file = target().document().assets()->mesh(owner->value<std::string>("mesh"));
        if (!file) return;
        Names names;
        if (listsMaterials()) {
            std::ranges::transform((*file)->mesh.materials, std::back_inserter(names), &Material::name);
        } else {
            std::ranges::transform((*file)->parts, std::back_inserter(names), &MeshPart::name);
        }
        menu.addSeparator();
        constexpr std::size_t maxListed = 200;
        for (const std::string& name : std::span(names).first(std::min(maxListed, names.size()))) {
            Names toggled = list<Names>();
            const bool used = std::erase(toggled, name) > 0;
            if (!used) toggled.push_back(name);
            addOption(menu, escapedForMenu(toQt(name)), used, toggled);
        }
    }

private:
    bool listsMaterials() const { return target().descriptor().kind == Kind::Materials; }

    void addOption(QMenu& menu, const QString& text, bool checked, const Names& outcome) {
        QAction* option = menu.addAction(text, this, [this, outcome] { target().set(outcome); });
        option->setCheckable(true);
        option->setChecked(checked);
    }
};

class BonesEditor : public ListEditor {
public:
    using ListEditor::ListEditor;

protected:
    QString summary() const override {
        QStringList names;
        for (const std::string& name : list<Names>()) names << toQt(name);
        if (names.empty()) return QObject::tr("None");
        return names.size() <= 2 ? names.join(", ") : QObject::tr("%1 bones").arg(names.size());
    }

    void fill(QMenu& menu) override {
        const std::shared_ptr<const Rig> rig = rigOf(target().activeObject(), *target().document().assets());
        const Names hands = rig ? handBones(*rig) : Names();
        menu.addAction(QObject::tr("None"), this, [this] { target().set(Names()); });
        menu.addAction(QObject::tr("The Hands"), this, [this, hands] { target().set(hands); })
            ->setEnabled(!hands.empty());
        menu.addSeparator();
        if (!rig) return menu.addAction(QObject::tr("The file has no bones"))->setEnabled(false);
        auto* action = new QWidgetAction(&menu);
        action->setDefaultWidget(makeTree(*rig));
        menu.addAction(action);
    }

private:
    /// It stays open while bones are ticked.
    QTreeWidget* makeTree(const Rig& rig) {
        auto* tree = new QTreeWidget;
        tree->setObjectName("bones");
        tree->setAccessibleName(QObject::tr("Bones"));
        tree->setHeaderHidden(true);
        tree->setIndentation(10);
        tree->setFixedSize(300, 340);
        tree->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
        tree->header()->setStretchLastSection(false);
        const Names skinned = rig.boneNames();
        const auto has = [](const Names& names, const std::string& name) {
            return std::ranges::find(names, name) != names.end();
        };
        // For each bone, its own item or that of the nearest listed bone above it.
        std::vector<QTreeWidgetItem*> items;
        for (const Bone& bone : rig.bones) {
            items.push_back(bone.parent == Bone::noParent ? tree->invisibleRootItem() : items[bone.parent]);
            if (!has(skinned, bone.name) && !has(list<Names>(), bone.name)) continue;
            items.back() = new QTreeWidgetItem(items.back(), {toQt(bone.name)});
            items.back()->setCheckState(0, has(list<Names>(), bone.name) ? Qt::Checked : Qt::Unchecked);
        }
        tree->expandAll();
        connect(tree, &QTreeWidget::itemChanged, this, [this](const QTreeWidgetItem* item) {
            const std::string bone = item->text(0).toStdString();
            Names names = list<Names>();
            std::erase(names, bone);
            if (item->checkState(0) == Qt::Checked) names.push_back(bone);
            target().set(names);
        });
        return tree;
    }
};

}  // namespace

ValueEditor* makeBonesEditor(EditTarget& target) {
    return new BonesEditor(target);
}

ValueEditor* makeVerticesEditor(EditTarget& target) {
    return new VerticesEditor(target);
}

ValueEditor* makePartsEditor(EditTarget& target) {
    return new PartsEditor(target);
}

}  // namespace kinetake
