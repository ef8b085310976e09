#include "views/modules/cloth/editor/cloth_actions.h"

#include <QMainWindow>
#include <QMenu>

#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/chosen_cloths.h"
#include "views/modules/cloth/editor/cloth_edits.h"
#include "views/modules/cloth/editor/cloth_picking.h"
#include "views/modules/cloth/editor/crossing_tool.h"
#include "views/modules/cloth/editor/mesh_defect_tool.h"
#include "views/modules/cloth/editor/pin_edits.h"
#include "views/tools/viewport.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// The selected vertices, or else the one under the mouse.
VertexSelection chosenVertices(const Viewport& view, Garments garments = Garments::LeftOut) {
    if (!view.document().vertexSelection().vertices.empty()) return view.document().vertexSelection();
    const auto pick = garments == Garments::Included ? pickCloth : pickMeshCloth;
    const std::optional<ClothHit> hit = view.pointer() ? pick(view.shot(), *view.pointer()) : std::nullopt;
    return hit ? VertexSelection{hit->object, {hit->nearest}} : VertexSelection();
}

bool hasVertices(Workbench& bench, const VertexSelection& chosen) {
    if (chosen.vertices.empty())
        bench.notify(QObject::tr("Select some vertices of a cloth first, with the vertex box or brush."));
    return !chosen.vertices.empty();
}

void pinVertices(Workbench& bench, const VertexSelection& chosen, bool pinned) {
    if (hasVertices(bench, chosen)) pinAtPlayhead(bench.viewport(), chosen, pinned);
}

void unpinAll(Workbench& bench) {
    Document& document = bench.document();
    document.beginGesture();
    for (const ObjectId id : chosenCloths(document, Garments::Included)) {
        const Scene& scene = *document.scene();
        pinAtPlayhead(bench.viewport(), {id, pinnedAt(scene, *scene.find(id), bench.simulation().time())},
                      false);
    }
    document.endGesture();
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

void addClothEntries(Workbench& bench, QMenu& menu) {
    // The menu takes the mouse away, so the vertex under it is noted now.
    const VertexSelection chosen = chosenVertices(bench.viewport(), Garments::Included);
    if (chosen.vertices.empty()) return;
    const auto add = [&](const char* id, const std::function<void()>& run) {
        const QAction* model = bench.actions().find(id);
        menu.addAction(model->icon(), model->text(), &menu, run);
    };
    add("cloth.pin", [&bench, chosen] { pinVertices(bench, chosen, true); });
    add("cloth.unpin", [&bench, chosen] { pinVertices(bench, chosen, false); });
    menu.addAction(bench.actions().find("cloth.pins_follow"));
    if (!shownMeshCloth(bench.viewport().shot(), chosen.object)) return;
    add("cloth.stitch", [&bench, chosen] { stitchVertices(bench, chosen); });
    add("cloth.unstitch", [&bench, chosen] { unstitchVertices(bench, chosen); });
    menu.addAction(bench.actions().find("cloth.attach_loose"));
    menu.addSeparator();
    for (const char* id : {"cloth.smooth", "cloth.start_here", "cloth.clear_start", "cloth.clear_rest",
                           "cloth.color_by", "cloth.trouble"}) {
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
        actions.add({"cloth.stitch", QObject::tr("Stitch to Nearest Cloth"), "stitch", {}, at(34)},
                    [&] { stitchVertices(bench, chosenVertices(view)); }),
        actions.add({"cloth.unstitch", QObject::tr("Remove Stitches"), {}, {}, at(35)},
                    [&] { unstitchVertices(bench, chosenVertices(view)); }),
        actions.add(
            {"cloth.attach_loose", QObject::tr("Attach Loose Pieces to the Nearest Cloth"), {}, {}, at(36)},
            [&] { attachLoosePiecesOfCloths(bench); }),
        actions.addToggle({"cloth.trouble",
                           QObject::tr("Show Mesh Defects"),
                           "mesh-defects",
                           {},
                           {Menu::View, 11, Bar::View}},
                          false, [&](bool on) { view.tool<MeshDefectTool>()->setShown(on); })};
    const std::vector<QAction*> needClothOrGarment{
        actions.add({"cloth.pin", QObject::tr("Pin"), "pin", {Qt::Key_P}, at(30)},
                    [&] { pinVertices(bench, chosenVertices(view, Garments::Included), true); }),
        actions.add({"cloth.unpin", QObject::tr("Unpin"), "unpin", {"Shift+P"}, at(31)},
                    [&] { pinVertices(bench, chosenVertices(view, Garments::Included), false); }),
        actions.add({"cloth.unpin_all", QObject::tr("Unpin All"), {}, {}, at(32)}, [&] { unpinAll(bench); }),
        addClothChoice(bench, "cloth.pins_follow", "pins_follow", QObject::tr("Pins Follow"), at(33),
                       [&] { return pinParents(*document.scene()); }),
        addClothChoice(bench, "cloth.color_by", "color_by", QObject::tr("Colour Cloth By"), {Menu::View, 12},
                       clothColorings),
        actions.addToggle({"cloth.crossings", QObject::tr("Mark Crossings"), {}, {}, {Menu::View, 13}}, true,
                          [&](bool on) { view.tool<CrossingTool>()->setShown(on); })};

    const auto refresh = [&document, needCloth, needClothOrGarment] {
        for (QAction* action : needCloth) action->setEnabled(!chosenCloths(document).empty());
        const bool any = !chosenCloths(document, Garments::Included).empty();
        for (QAction* action : needClothOrGarment) action->setEnabled(any);
    };
    QObject::connect(&document, &Document::sceneChanged, &bench.window(), refresh);
    QObject::connect(&document, &Document::selectionChanged, &bench.window(), refresh);
    QObject::connect(&view, &Viewport::menuOpening, &bench.window(),
                     [&bench](QMenu* menu) { addClothEntries(bench, *menu); });
    refresh();
}

}  // namespace kinetake
