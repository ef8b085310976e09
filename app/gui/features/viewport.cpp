#include "views/tools/viewport.h"

#include <QActionGroup>
#include <QMainWindow>
#include <QMenu>

#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/sim/camera_type.h"
#include "views/render/core/scene_camera.h"
#include "views/tools/bodies/bone_actions.h"
#include "views/tools/controls/control_tool.h"
#include "views/tools/rounding.h"
#include "views/tools/selection/handle_tool.h"
#include "views/tools/selection/hold_tool.h"
#include "views/tools/selection/marker_tool.h"
#include "views/tools/selection/select_tool.h"
#include "views/tools/tool_modes.h"
#include "views/tools/transform/gizmo_tool.h"
#include "views/tools/transform/rotations.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

void addMouseTools(Workbench& bench) {
    Viewport& view = bench.viewport();
    view.addTool<GizmoTool>(ToolPriority::Gizmo);
    view.addTool<HandleTool>(ToolPriority::Handles);
    view.addTool<MarkerTool>(ToolPriority::Handles);
    view.addTool<ControlTool>(ToolPriority::Controls);
    view.addTool<HoldTool>(ToolPriority::Glyphs);
    view.addTool<SelectTool>(ToolPriority::Selection);
    addToolMode(bench, {tool_mode::drag, QObject::tr("Drag Tool"), "drag", Qt::Key_1, 0,
                        QObject::tr("Pulls on cloth, and carries solids.")});
    addToolMode(bench, {tool_mode::move, QObject::tr("Move Tool"), "move", Qt::Key_2, 10,
                        QObject::tr("Selects objects, and moves them with arrows.")});
    addToolMode(bench, {tool_mode::rotate, QObject::tr("Rotate Tool"), "rotate", Qt::Key_3, 11,
                        QObject::tr("Selects objects, and turns them with rings.")});
    addToolMode(bench, {tool_mode::scale, QObject::tr("Scale Tool"), "scale", Qt::Key_4, 12,
                        QObject::tr("Selects objects, and stretches them along their own axes.")});
}

void addTransforms(Workbench& bench) {
    Viewport& view = bench.viewport();
    const auto add = [&](const char* name, const QString& text, Qt::Key key, TransformKind kind) {
        bench.actions().add({QString("object.") + name, text, name, {key}, {Menu::Object, 10}},
                            [&view, kind] { view.tool<GizmoTool>()->begin(kind); });
    };
    add("move", QObject::tr("Move"), Qt::Key_G, TransformKind::Move);
    add("rotate", QObject::tr("Rotate"), Qt::Key_R, TransformKind::Rotate);
    add("scale", QObject::tr("Scale"), Qt::Key_S, TransformKind::Scale);
    bench.actions()
        .addToggle({"object.snap", QObject::tr("Snap"), "snap", {}, {Menu::Object, 11, Bar::View}}, false,
                   [&view](bool on) { view.setSnapping(on); })
        ->setStatusTip(QObject::tr("Moves by the grid's squares, turns by 15° and scales by tenths."));
}

void addDrawModes(Workbench& bench) {
    Viewport& view = bench.viewport();
    auto* group = new QActionGroup(&view);
    const auto add = [&](const QString& name, const QString& text, DrawMode mode) {
        group->addAction(
            bench.actions().addToggle({"view." + name, text, "mode-" + name, {}, {Menu::View, 0, Bar::View}},
                                      mode == view.shot().mode, [&view, mode](bool) { view.setMode(mode); }));
    };
    add("points", QObject::tr("Point Mode"), DrawMode::Points);
    add("lines", QObject::tr("Line Mode"), DrawMode::Lines);
    add("fill", QObject::tr("Fill Mode"), DrawMode::Fill);
    bench.actions().add(
        {"view.next_mode", QObject::tr("Next Mode"), {}, {Qt::Key_Z}, {Menu::View, 1}}, [group] {
            const QList<QAction*> modes = group->actions();
            modes[(modes.indexOf(group->checkedAction()) + modes.size() - 1) % modes.size()]->trigger();
        });
    bench.actions().addToggle({"view.grid", QObject::tr("Grid"), "grid", {}, {Menu::View, 10, Bar::View}},
                              true, [&view](bool on) { view.setGridShown(on); });
}

void addNavigation(Workbench& bench) {
    Viewport& view = bench.viewport();
    ActionRegistry& actions = bench.actions();
    actions.add({"view.frame_selection",
                 QObject::tr("Frame Selection"),
                 "frame",
                 {Qt::Key_F},
                 {Menu::View, 20, Bar::View}},
                [&view] { view.frameSelection(); });
    actions.add({"view.frame_all", QObject::tr("Frame Everything"), {}, {"Shift+C"}, {Menu::View, 21}},
                [&view] { view.frameEverything(); });

    const auto addSide = [&](const QString& name, const QString& text, const char* keys, Vec3 side) {
        actions.add({"view." + name, text, {}, {keys}, {Menu::View, 22, Bar::None, QObject::tr("Look From")}},
                    [&view, side] { view.viewFrom(side); });
    };
    addSide("front", QObject::tr("Front View"), "Num+1", {0, 0, 1});
    addSide("back", QObject::tr("Back View"), "Ctrl+Num+1", {0, 0, -1});
    addSide("right", QObject::tr("Right View"), "Num+3", {1, 0, 0});
    addSide("left", QObject::tr("Left View"), "Ctrl+Num+3", {-1, 0, 0});
    addSide("top", QObject::tr("Top View"), "Num+7", {0, 1, 0});
    addSide("bottom", QObject::tr("Bottom View"), "Ctrl+Num+7", {0, -1, 0});

    QAction* orthographic = actions.addToggle({"view.orthographic",
                                               QObject::tr("Orthographic"),
                                               "orthographic",
                                               {"Num+5"},
                                               {Menu::View, 23, Bar::View}},
                                              view.camera().orthographic, [&view](bool on) {
                                                  Camera camera = view.projection().camera();
                                                  camera.orthographic = on;
                                                  view.setCamera(camera);
                                              });
    QObject::connect(&view, &SceneView::cameraChanged, orthographic,
                     [&view, orthographic] { orthographic->setChecked(view.camera().orthographic); });
    QAction* fly =
        actions.addToggle({"view.fly", QObject::tr("Fly"), "fly", {"Shift+F"}, {Menu::View, 24, Bar::View}},
                          false, [&view](bool on) { view.setFlying(on); });
    QObject::connect(&view, &SceneView::flyingChanged, fly, &QAction::setChecked);
}

/// The selected camera, or else the one that pictures are taken through.
const Object* chosenCamera(const Document& document) {
    for (const ObjectId id : document.selection()) {
        if (const Object* object = document.scene()->find(id); object->type == &cameraType()) return object;
    }
    return activeCamera(*document.scene());
}

/// A property that has keys gets one at this time, whether or not `keyed` asks for it.
void placeCamera(Object& camera, const Camera& view, double time, bool keyed) {
    const auto put = [&](const char* name, Value value, bool key) {
        Property property = camera.get(name);
        if (key || !property.keys.empty()) {
            setKey(property, {time, std::move(value), Ease::Smooth});
        } else {
            property.constant = std::move(value);
        }
        camera.set(name, std::move(property));
    };
    if (keyed && camera.get("position").keys.empty()) camera.setValue("path", std::string("orbit"));
    put("position", rounded(view.eye(), view.distance * 1e-4), keyed);
    put("rotation", rounded(eulerAnglesOf(view.pose(), camera.value<Vec3>("rotation", time)), 0.01), keyed);
    put("field_of_view", view.fieldOfView, false);
}

void setCameraToView(Workbench& bench, bool addsOne, bool keyed) {
    Document& document = bench.document();
    const Object* chosen = addsOne ? nullptr : chosenCamera(document);
    ObjectId id = chosen ? chosen->id : sceneId;
    const Camera view = bench.viewport().projection().camera();
    const Status placed =
        document.edit(chosen ? QObject::tr("Move camera") : QObject::tr("Add camera"), [&](Scene& scene) {
            if (!chosen) id = addObject(scene, {.type = &cameraType()}).id;
            placeCamera(*scene.find(id), view, bench.simulation().time(), keyed);
        });
    if (!bench.viewport().report(placed)) return;
    document.select({id});
    bench.viewport().lookThrough(id);
}

void addCameras(Workbench& bench) {
    Viewport& view = bench.viewport();
    ActionRegistry& actions = bench.actions();
    QAction* through = actions.addToggle(
        {"view.camera",
         QObject::tr("Look Through the Camera"),
         "camera",
         {"Num+0"},
         {Menu::View, 30, Bar::View}},
        false, [&bench, &view](bool on) {
            const Object* camera = on ? chosenCamera(bench.document()) : nullptr;
            view.lookThrough(camera ? camera->id : sceneId);
            if (on && !camera)
                bench.notify(QObject::tr("The scene has no camera. Choose View › Add a Camera Here."));
        });
    QObject::connect(&view, &SceneView::cameraChanged, through,
                     [&view, through] { through->setChecked(view.lookedThrough() != sceneId); });
    actions.add({"view.add_camera", QObject::tr("Add a Camera Here"), {}, {}, {Menu::View, 31}},
                [&bench] { setCameraToView(bench, true, false); });
    actions.add(
        {"view.place_camera", QObject::tr("Move the Camera Here"), {}, {"Ctrl+Num+0"}, {Menu::View, 32}},
        [&bench] { setCameraToView(bench, false, false); });
    actions.add({"view.key_camera", QObject::tr("Key the Camera Here"), "key", {}, {Menu::View, 33}},
                [&bench] { setCameraToView(bench, false, true); });
}

void finishViewportMenu(Workbench& bench, QMenu& menu) {
    const auto add = [&](std::initializer_list<const char*> ids) {
        menu.addSeparator();
        for (const char* id : ids) {
            if (QAction* action = bench.actions().find(id); action && action->isEnabled())
                menu.addAction(action);
        }
    };
    if (bench.document().selection().empty()) {
        add({"add.menu", "edit.paste"});
        add({"view.frame_all", "view.fly"});
    } else {
        add({"object.move", "object.rotate", "object.scale"});
        add({"view.frame_selection", "edit.duplicate", "object.hide", "edit.delete"});
    }
}

}  // namespace

void viewport(Workbench& bench) {
    // A click in the next project must not add a body or a pin.
    QObject::connect(&bench.document(), &Document::opened, &bench.window(),
                     [&bench] { bench.viewport().setToolMode(tool_mode::drag); });
    addMouseTools(bench);
    addTransforms(bench);
    addDrawModes(bench);
    addNavigation(bench);
    addCameras(bench);
    addBoneActions(bench);
    QObject::connect(&bench.viewport(), &Viewport::menuOpening, &bench.window(),
                     [&bench](QMenu* menu) { finishViewportMenu(bench, *menu); });
}

}  // namespace kinetake::features
