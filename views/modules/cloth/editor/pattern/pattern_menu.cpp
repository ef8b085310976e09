#include "views/modules/cloth/editor/pattern/pattern_menu.h"

#include <QMenu>

#include "model/scene/edits.h"
#include "model/sim/world.h"
#include "model/solvers/cloth/drafting/body_places.h"
#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "views/tools/viewport.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

/// An entry that makes one edit, which is named after it. `change` may return a Status or nothing.
template <class Change>
QAction* addPatternEdit(QMenu& menu, PatternCanvas& canvas, const QString& text, Change change) {
    return menu.addAction(text, &canvas, [&canvas, text, change] {
        canvas.edit(withoutMenuMarks(text), [&](Scene& scene) -> Status {
            if constexpr (std::is_void_v<decltype(change(scene))>) {
                change(scene);
                return {};
            } else {
                return change(scene);
            }
        });
    });
}

/// The colliders as they stand at time 0, wherever the playhead is.
Result<Frame> collidersAtStart(const Document& document) {
    KT_ASSIGN(const World world, World::create(*document.scene(), *document.assets()));
    Frame frame;
    world.publish(frame);
    return frame;
}

void placeOnBody(PatternCanvas& canvas, ObjectId panel, drafting::BodyPlace place) {
    Document& document = canvas.document();
    Result<Frame> frame = collidersAtStart(document);
    if (frame && !drafting::findFigure(*document.scene(), *frame)) {
        canvas.bench().actions().find("add.mannequin")->trigger();
        frame = collidersAtStart(document);
    }
    canvas.edit(QObject::tr("Place panel"), [&](Scene& scene) -> Status {
        if (!frame) return frame.error();
        const MeshGeometry* figure = drafting::findFigure(scene, *frame);
        return figure ? drafting::placePanel(scene, panel, place, *figure) : badInput("add a body first"_tr);
    });
    document.select({panel});
}

void addShapeEntries(QMenu& menu, PatternCanvas& canvas, const PatternHit& hit, const EdgeShape& present) {
    // A new curve keeps the depth of the one that it replaces, or bows gently outward.
    const double middle = Polyline(present.trace()).at(0.5).y, depth = present.isStraight() ? -0.1 : middle;
    const std::array<std::pair<QString, EdgeShape>, 4> shapes{{
        {QObject::tr("Straight"), {}},
        {QObject::tr("Curve"), {.controls = {{0.5, 2 * depth, 0}}}},
        {QObject::tr("Curve with Two Handles"),
         {.controls = {{1.0 / 3, 4 * depth / 3, 0}, {2.0 / 3, 4 * depth / 3, 0}}}},
        {QObject::tr("Arc"), {.bulge = -2 * depth}},
    }};
    for (const auto& entry : shapes) {
        const EdgeShape& shape = entry.second;
        QAction* action = addPatternEdit(menu, canvas, entry.first, [hit, shape](Scene& scene) {
            return drafting::shapeEdge(scene, hit.panel, hit.number, shape);
        });
        action->setCheckable(true);
        action->setChecked(present.through.empty() && present.controls.size() == shape.controls.size() &&
                           (present.bulge != 0) == (shape.bulge != 0));
    }
}

void addEdgeEntries(QMenu& menu, PatternCanvas& canvas, const PatternHit& hit) {
    const PatternLayout& layout = canvas.content();
    const Object& panel = *layout.scene->find(hit.panel);
    const EdgeShape& shape = layout.pattern.panels[*layout.indexOf(hit.panel)].outline.shapes[hit.number];
    const double fraction = hit.part == PatternHit::Part::OnEdge ? hit.fraction : 0.5;
    addPatternEdit(menu, canvas, QObject::tr("Add a Corner"),
                   [=](Scene& scene) { return drafting::splitEdge(scene, hit.panel, hit.number, fraction); });
    addPatternEdit(menu, canvas, QObject::tr("Add a Dart"), [=](Scene& scene) {
        constexpr double width = 0.03, depth = 0.1;
        return drafting::addDart(scene, hit.panel, hit.number, fraction, width, depth,
                                 QObject::tr("dart").toStdString());
    });
    addPatternEdit(menu, canvas, QObject::tr("Unfold About This Edge"), [=](Scene& scene) {
        return drafting::unfoldPanel(scene, hit.panel, hit.number);
    })->setEnabled(shape.isStraight());
    addShapeEntries(*menu.addMenu(QObject::tr("Shape")), canvas, hit, shape);
    for (const char* property : {"pinned_edges", "elastic_edges"}) {
        QAction* action = addPatternEdit(
            menu, canvas, translated(panel.type->find(property)->label),
            [=](Scene& scene) { drafting::toggleEdge(scene, hit.panel, hit.number, property); });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(panel.value<Indices>(property), hit.number) > 0);
    }
    const Object* seam = drafting::seamAt(*layout.scene, panel, hit.number);
    if (!seam) return;
    menu.addSeparator();
    menu.addAction(QObject::tr("Select the Seam"), &canvas,
                   [&canvas, id = seam->id] { canvas.document().select({id}); });
    addPatternEdit(menu, canvas, QObject::tr("Flip the Seam"), [id = seam->id](Scene& scene) {
        scene.find(id)->setValue("flipped", !scene.find(id)->value<bool>("flipped"));
    });
    addPatternEdit(menu, canvas, QObject::tr("Remove the Seam"),
                   [id = seam->id](Scene& scene) { removeObject(scene, id); });
}

}  // namespace

void fillPlaceMenu(QMenu& menu, PatternCanvas& canvas) {
    using enum drafting::BodyPlace;
    const std::initializer_list<std::pair<drafting::BodyPlace, QString>> places{
        {Front, QObject::tr("Front, from the Neck")},
        {Back, QObject::tr("Back, from the Neck")},
        {LowerFront, QObject::tr("Front, from the Waist")},
        {LowerBack, QObject::tr("Back, from the Waist")},
        {RoundTheWaist, QObject::tr("Round the Waist")},
        {LeftArm, QObject::tr("Left Arm")},
        {RightArm, QObject::tr("Right Arm")},
        {LeftLegFront, QObject::tr("Left Leg, Front")},
        {LeftLegBack, QObject::tr("Left Leg, Back")},
        {RightLegFront, QObject::tr("Right Leg, Front")},
        {RightLegBack, QObject::tr("Right Leg, Back")}};
    for (const auto& entry : places) {
        if (entry.first == LeftArm || entry.first == LeftLegFront) menu.addSeparator();
        menu.addAction(entry.second, &canvas, [&canvas, place = entry.first] {
            if (const Object* panel = canvas.activePanel()) placeOnBody(canvas, panel->id, place);
        });
    }
}

void mirrorActivePanel(PatternCanvas& canvas) {
    const Object* panel = canvas.activePanel();
    if (!panel) return;
    ObjectId image = sceneId;
    const bool isMade = canvas.edit(QObject::tr("Mirror panel"), [&, id = panel->id](Scene& scene) -> Status {
        KT_ASSIGN(image, drafting::mirrorPanel(scene, id));
        return {};
    });
    if (!isMade) return;
    canvas.document().select({image});
    canvas.frameAll();
}

void fillPatternMenu(QMenu& menu, PatternCanvas& canvas, const std::optional<PatternHit>& part) {
    ActionRegistry& actions = canvas.bench().actions();
    if (!part) {
        menu.addAction(icon("frame"), QObject::tr("Show All"), &canvas, &PatternView::frameAll);
        for (const char* id : {"pattern.sew_again", "file.import_pattern"}) menu.addAction(actions.find(id));
        return;
    }
    if (part->isOnEdge()) addEdgeEntries(menu, canvas, *part);
    if (part->part == PatternHit::Part::Corner) {
        addPatternEdit(menu, canvas, QObject::tr("Remove the Corner"), [hit = *part](Scene& scene) {
            return drafting::removeCorner(scene, hit.panel, hit.number);
        });
    }
    menu.addSeparator();
    fillPlaceMenu(*menu.addMenu(icon("type-mannequin"), QObject::tr("Place on the Body")), canvas);
    menu.addAction(icon("mirror"), QObject::tr("Make a Mirror Image"), &canvas,
                   [&canvas] { mirrorActivePanel(canvas); });
    const Scene& shown = *canvas.content().scene;
    if (drafting::mirrorTwinOf(shown, *shown.find(part->panel))) {
        addPatternEdit(menu, canvas, QObject::tr("Stop Mirroring"),
                       [id = part->panel](Scene& scene) { drafting::stopMirroring(scene, id); });
    }
    for (const char* id : {"edit.duplicate", "edit.delete"}) menu.addAction(actions.find(id));
}

}  // namespace kinetake
