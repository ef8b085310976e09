#include "views/modules/cloth/editor/cloth_actions.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QMenu>
#include <QWidgetAction>

#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/cloth_edits.h"
#include "views/modules/cloth/editor/crossing_tool.h"
#include "views/modules/cloth/editor/grab_tool.h"
#include "views/modules/cloth/editor/mesh_defect_tool.h"
#include "views/tools/viewport.h"
#include "views/widgets/number_field.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

enum class Garments { LeftOut, Included };

/// The selected cloths, or every cloth if none is selected.
std::vector<ObjectId> chosenCloths(const Document& document, Garments garments = Garments::LeftOut) {
    std::vector<ObjectId> all, selected;
    for (const Object* cloth : document.scene()->objects()) {
        if (garments == Garments::Included ? !isClothOrGarment(*cloth) : cloth->type != &clothType())
            continue;
        all.push_back(cloth->id);
        if (document.isSelected(cloth->id)) selected.push_back(cloth->id);
    }
    return selected.empty() ? all : selected;
}

void editCloths(Workbench& bench, const QString& label, FunctionRef<void(Object&)> change,
                Garments garments = Garments::LeftOut) {
    const std::vector<ObjectId> cloths = chosenCloths(bench.document(), garments);
    bench.viewport().report(bench.document().edit(label, [&](Scene& scene) {
        for (const ObjectId id : cloths) change(*scene.find(id));
    }));
}

/// The selected vertices, or else the one under the mouse.
VertexSelection chosenVertices(const Viewport& view) {
    if (!view.document().vertexSelection().vertices.empty()) return view.document().vertexSelection();
    const std::optional<ClothHit> hit =
        view.pointer() ? pickMeshCloth(view.shot(), *view.pointer()) : std::nullopt;
    return hit ? VertexSelection{hit->object, {hit->nearest}} : VertexSelection();
}

bool hasVertices(Workbench& bench, const VertexSelection& chosen) {
    if (chosen.vertices.empty())
        bench.notify(QObject::tr("Select some vertices of a cloth first, with the vertex box or brush."));
    return !chosen.vertices.empty();
}

void pinVertices(Workbench& bench, const VertexSelection& chosen, bool pinned) {
    if (!hasVertices(bench, chosen)) return;
    bench.viewport().report(bench.document().edit(
        pinned ? QObject::tr("Pin") : QObject::tr("Unpin"),
        [&](Scene& scene) { setPinned(*scene.find(chosen.object), chosen.vertices, pinned); }));
}

void unstitchVertices(Workbench& bench, const VertexSelection& chosen) {
    if (!hasVertices(bench, chosen)) return;
    bench.viewport().report(bench.document().edit(QObject::tr("Remove stitches"), [&](Scene& scene) {
        removeStitches(*scene.find(chosen.object), chosen.vertices);
    }));
}

void stitchVertices(Workbench& bench, const VertexSelection& chosen) {
    if (!hasVertices(bench, chosen)) return;
    Document& document = bench.document();
    const QString name = toQt(document.scene()->find(chosen.object)->name);
    ObjectId holder = sceneId;
    const Status stitched = document.tryEdit(QObject::tr("Stitch"), [&](Scene& scene) -> Status {
        KT_ASSIGN(holder, stitchToNearest(scene, *document.assets(), chosen.object, chosen.vertices));
        return {};
    });
    if (!stitched) {
        bench.showError(QObject::tr("The vertices could not be stitched."), stitched.error());
    } else if (holder != chosen.object) {
        document.selectVertices({});
        document.select({holder});
        bench.notify(
            QObject::tr(
                "%1 is now stitched to %2, and part of it. It keeps its fabric, and takes that colour.")
                .arg(name, toQt(document.scene()->find(holder)->name)));
    }
}

void attachLoosePiecesOfCloths(Workbench& bench) {
    Document& document = bench.document();
    const std::vector<ObjectId> cloths = chosenCloths(document);
    LoosePieces all;
    const Status done = document.tryEdit(QObject::tr("Attach loose pieces"), [&](Scene& scene) -> Status {
        for (const ObjectId id : cloths) {
            KT_ASSIGN(const LoosePieces own, attachLoosePieces(*scene.find(id), *document.assets()));
            all = {all.attached + own.attached, all.tooFar + own.tooFar};
        }
        return {};
    });
    if (!done) return bench.showError(QObject::tr("The loose pieces could not be attached."), done.error());
    QStringList said;
    if (all.attached > 0) said << QObject::tr("Loose pieces stitched on: %1.").arg(all.attached);
    if (all.tooFar > 0)
        said << QObject::tr("Pieces left loose, too far from any larger one: %1.").arg(all.tooFar);
    bench.notify(said.empty() ? QObject::tr("There are no small loose pieces.") : said.join(' '));
}

void useFrameAsStart(Workbench& bench) {
    const FramePtr frame = bench.viewport().shot().frame;
    editCloths(bench, QObject::tr("Set starting shape"), [&](Object& cloth) {
        const ObjectFrame* part = frame->find(cloth.id);
        if (const auto* mesh = part ? std::get_if<MeshGeometry>(&part->geometry) : nullptr) {
            setStartingShape(cloth, *mesh, frame->time);
        }
    });
    bench.simulation().pause();
    bench.simulation().seek(0);
}

/// A menu that gives a text property of the chosen cloths one of the values that `options` lists.
using TextOptions = std::vector<std::pair<std::string, QString>>;
QAction* addClothChoice(Workbench& bench, const QString& id, const char* property, const QString& title,
                        const ActionPlace& place, const std::function<TextOptions()>& options) {
    auto* menu = new QMenu(title, &bench.window());
    QObject::connect(menu, &QMenu::aboutToShow, menu, [&bench, menu, property, options] {
        menu->clear();
        const std::vector<ObjectId> cloths = chosenCloths(bench.document(), Garments::Included);
        if (cloths.empty()) return;
        const auto present = bench.document().scene()->find(cloths.front())->value<std::string>(property);
        for (const auto& [name, label] : options()) {
            QAction* entry =
                menu->addAction(escapedForMenu(label), menu, [&bench, menu, property, value = name] {
                    editCloths(
                        bench, menu->title(), [&](Object& cloth) { cloth.setValue(property, value); },
                        Garments::Included);
                });
            entry->setCheckable(true);
            entry->setChecked(name == present);
        }
    });
    return bench.actions().adopt(id, menu->menuAction(), place);
}

TextOptions pinParents(const Scene& scene) {
    TextOptions options{{"", QObject::tr("Nothing")}};
    for (const Object* object : scene.objects()) {
        const Descriptor* position = object->type->find("position");
        if (position && position->takesKeys && position->effect == Effect::Live &&
            object->type != &clothType()) {
            options.emplace_back(object->name, toQt(object->name));
        }
    }
    return options;
}

TextOptions clothColorings() {
    TextOptions options;
    for (const Choice& choice : clothType().find("color_by")->choices)
        options.emplace_back(choice.name, translated(choice.label));
    return options;
}

/// Returns what shows only while cloth can be dragged. Its room stays, so that the bar's buttons hold still.
QWidget* addSoftRadius(Workbench& bench) {
    auto* grab = bench.viewport().tool<GrabTool>();
    const Descriptor& radius = *grabType().find("radius");
    auto* field =
        new NumberField({.unit = "m", .hardRange = radius.hardRange, .softRange = radius.softRange});
    field->setObjectName("soft_radius");
    field->setAccessibleName(translated(radius.label));
    field->setFixedWidth(76);
    field->setValue(grab->softRadius());
    QObject::connect(field, &NumberField::edited, grab, &GrabTool::setSoftRadius);

    auto* row = new QWidget;
    row->setToolTip(plainToolTip(translated(radius.help)));
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(plainLabel(translated(radius.label), "hint"));
    layout->addWidget(field);
    auto* room = new QWidget;
    auto* sides = new QHBoxLayout(room);
    sides->setContentsMargins({});
    sides->addWidget(row);
    sides->addStretch(1);
    auto* action = new QWidgetAction(&bench.window());
    action->setText(translated(radius.label));
    action->setDefaultWidget(room);
    QObject::connect(action, &QAction::triggered, field, qOverload<>(&QWidget::setFocus));
    bench.actions().adopt("cloth.soft_radius", action, {Menu::None, 90, Bar::View});
    return row;
}

void addClothEntries(Workbench& bench, QMenu& menu) {
    // The menu takes the mouse away, so the vertex under it is noted now.
    const VertexSelection chosen = chosenVertices(bench.viewport());
    if (chosen.vertices.empty()) return;
    const auto add = [&](const char* id, const std::function<void()>& run) {
        const QAction* model = bench.actions().find(id);
        menu.addAction(model->icon(), model->text(), &menu, run);
    };
    add("cloth.pin", [&bench, chosen] { pinVertices(bench, chosen, true); });
    add("cloth.unpin", [&bench, chosen] { pinVertices(bench, chosen, false); });
    menu.addAction(bench.actions().find("cloth.pins_follow"));
    add("cloth.stitch", [&bench, chosen] { stitchVertices(bench, chosen); });
    add("cloth.unstitch", [&bench, chosen] { unstitchVertices(bench, chosen); });
    menu.addAction(bench.actions().find("cloth.attach_loose"));
    menu.addSeparator();
    for (const char* id : {"cloth.start_here", "cloth.clear_start", "cloth.color_by", "cloth.trouble"}) {
        if (QAction* action = bench.actions().find(id); action->isEnabled()) menu.addAction(action);
    }
}

}  // namespace

void addClothActions(Workbench& bench) {
    Viewport& view = bench.viewport();
    Document& document = bench.document();
    ActionRegistry& actions = bench.actions();
    const auto at = [](int order) { return ActionPlace{Menu::Object, order}; };
    const std::vector<QAction*> needCloth{
        actions.add({"cloth.pin", QObject::tr("Pin"), "pin", {Qt::Key_P}, at(30)},
                    [&] { pinVertices(bench, chosenVertices(view), true); }),
        actions.add({"cloth.unpin", QObject::tr("Unpin"), "unpin", {"Shift+P"}, at(31)},
                    [&] { pinVertices(bench, chosenVertices(view), false); }),
        actions.add({"cloth.unpin_all", QObject::tr("Unpin All"), {}, {}, at(32)},
                    [&] { editCloths(bench, QObject::tr("Unpin"), [](Object& one) { one.unset("pins"); }); }),
        actions.add({"cloth.stitch", QObject::tr("Stitch to Nearest Cloth"), "stitch", {}, at(34)},
                    [&] { stitchVertices(bench, chosenVertices(view)); }),
        actions.add({"cloth.unstitch", QObject::tr("Remove Stitches"), {}, {}, at(35)},
                    [&] { unstitchVertices(bench, chosenVertices(view)); }),
        actions.add(
            {"cloth.attach_loose", QObject::tr("Attach Loose Pieces to the Nearest Cloth"), {}, {}, at(36)},
            [&] { attachLoosePiecesOfCloths(bench); }),
        actions.add({"cloth.start_here", QObject::tr("Use This Frame as the Starting Shape"), {}, {}, at(40)},
                    [&] { useFrameAsStart(bench); }),
        actions.addToggle({"cloth.trouble",
                           QObject::tr("Show Mesh Defects"),
                           "mesh-defects",
                           {},
                           {Menu::View, 11, Bar::View}},
                          false, [&](bool on) { view.tool<MeshDefectTool>()->setShown(on); })};
    const std::vector<QAction*> needClothOrGarment{
        addClothChoice(bench, "cloth.pins_follow", "pins_follow", QObject::tr("Pins Follow"), at(33),
                       [&] { return pinParents(*document.scene()); }),
        addClothChoice(bench, "cloth.color_by", "color_by", QObject::tr("Colour Cloth By"), {Menu::View, 12},
                       clothColorings),
        actions.addToggle({"cloth.crossings", QObject::tr("Mark Crossings"), {}, {}, {Menu::View, 13}}, true,
                          [&](bool on) { view.tool<CrossingTool>()->setShown(on); })};
    QAction* clearStart =
        actions.add({"cloth.clear_start", QObject::tr("Clear the Starting Shape"), {}, {}, at(41)}, [&] {
            editCloths(bench, QObject::tr("Clear starting shape"),
                       [](Object& one) { one.unset("start_shape"); });
        });
    QWidget* softRadius = addSoftRadius(bench);

    const auto refresh = [&document, &view, needCloth, needClothOrGarment, clearStart, softRadius] {
        const std::vector<ObjectId> cloths = chosenCloths(document);
        for (QAction* action : needCloth) action->setEnabled(!cloths.empty());
        const bool any = !chosenCloths(document, Garments::Included).empty();
        for (QAction* action : needClothOrGarment) action->setEnabled(any);
        clearStart->setEnabled(std::ranges::any_of(
            cloths, [&](ObjectId id) { return document.scene()->find(id)->isSet("start_shape"); }));
        softRadius->setVisible(any && view.toolMode() == tool_mode::drag);
    };
    QObject::connect(&document, &Document::sceneChanged, &bench.window(), refresh);
    QObject::connect(&document, &Document::selectionChanged, &bench.window(), refresh);
    QObject::connect(&view, &Viewport::toolModeChanged, &bench.window(), refresh);
    QObject::connect(&view, &Viewport::menuOpening, &bench.window(),
                     [&bench](QMenu* menu) { addClothEntries(bench, *menu); });
    refresh();
}

}  // namespace kinetake
