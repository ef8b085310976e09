#include "views/modules/cloth/editor/shape_actions.h"

#include <QActionGroup>
#include <QComboBox>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QWidgetAction>

#include "model/document/qt_text.h"
#include "model/io/scene/input_files.h"
#include "model/io/scene/obj_text.h"
#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/modules/cloth/editor/chosen_cloths.h"
#include "views/modules/cloth/editor/grab_tool.h"
#include "views/modules/cloth/editor/shape_tool.h"
#include "views/modules/cloth/editor/starting_shape.h"
#include "views/tools/viewport.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/number_field.h"
#include "views/widgets/text.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

void useFrameAsStart(Workbench& bench) {
    const FramePtr frame = bench.viewport().shot().frame;
    const std::vector<ObjectId> cloths = chosenCloths(bench.document());
    bench.viewport().report(bench.document().edit(QObject::tr("Set starting shape"), [&](Scene& scene) {
        for (const ObjectId id : cloths) startFromFrame(scene, id, *frame);
    }));
    bench.simulation().pause();
    bench.simulation().seek(0);
}

void exportReshapedMesh(Workbench& bench) {
    bench.simulation().pause();
    const Document& document = bench.document();
    const std::vector<ObjectId> cloths = chosenCloths(document);
    const Shot shot = bench.viewport().shot();
    const MeshGeometry* mesh = cloths.size() == 1 ? shownMeshCloth(shot, cloths.front()) : nullptr;
    if (!mesh) return bench.notify(QObject::tr("Select the one cloth to export first."));
    const Object& object = *shot.scene->find(cloths.front());
    const QString path = chooseFileToSave(
        &bench.window(), QObject::tr("Export the Reshaped Mesh"), QObject::tr("OBJ meshes (*.obj)"),
        QObject::tr("%1 reshaped").arg(toQt(object.name).replace('/', ' ')) + ".obj");
    if (path.isEmpty()) return;
    Status written = document.inputFiles().checkOverwriting(path.toStdString());
    if (written)
        written = writeReshapedObj(object, *mesh, shot.frame->time, *document.assets(), path.toStdString());
    if (!written) return bench.showError(QObject::tr("The mesh could not be exported."), written.error());
    bench.notify(QObject::tr("Exported %1").arg(path));
}

/// Returns a box that offers the same choice as the menu.
QComboBox* addShapeModes(Workbench& bench) {
    auto* group = new QActionGroup(&bench.window());
    QComboBox* box = choiceBox("shape_mode");
    box->setAccessibleName(QObject::tr("Shaping"));
    const auto add = [&](const char* id, ShapeMode mode, const QString& text, const QString& help) {
        auto* tool = bench.viewport().tool<ShapeTool>();
        QAction* action = bench.actions().addToggle(
            {id, text, {}, {}, {Menu::Object, 40, Bar::None, box->accessibleName()}}, tool->mode() == mode,
            [tool, box, mode](bool) {
                tool->setMode(mode);
                box->setCurrentIndex(static_cast<int>(mode));
            });
        action->setStatusTip(help);
        group->addAction(action);
        box->addItem(text);
        box->setItemData(box->count() - 1, help, Qt::ToolTipRole);
    };
    add("shape.as_cloth", ShapeMode::AsCloth, QObject::tr("Move as Cloth"),
        QObject::tr("The cloth keeps its lengths and crosses nothing. Only its starting shape changes."));
    add("shape.rest", ShapeMode::RestShape, QObject::tr("Edit Rest Shape"),
        QObject::tr("The cloth itself becomes longer, wider or rounder."));
    QObject::connect(box, &QComboBox::activated, group, [group, &bench](int index) {
        group->actions().at(index)->trigger();
        bench.viewport().setFocus();
    });
    return box;
}

/// The soft radius of the tool in use, and how shaping works. Their room stays, so that the bar's buttons
/// hold still.
void addToolOptions(Workbench& bench) {
    Viewport& view = bench.viewport();
    const Descriptor& radius = *grabType().find("radius");
    auto* field =
        new NumberField({.unit = "m", .hardRange = radius.hardRange, .softRange = radius.softRange});
    field->setObjectName("soft_radius");
    field->setAccessibleName(translated(radius.label));
    field->setToolTip(plainToolTip(translated(radius.help)));
    field->setFixedWidth(76);
    QComboBox* modes = addShapeModes(bench);

    auto* row = new QWidget;
    auto* layout = new QHBoxLayout(row);
    layout->setContentsMargins(6, 0, 6, 0);
    layout->addWidget(plainLabel(translated(radius.label), "hint"));
    layout->addWidget(field);
    layout->addWidget(modes);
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

    const auto isDragging = [&view] { return view.toolMode() == tool_mode::drag; };
    QObject::connect(field, &NumberField::edited, &view, [&view, isDragging](double metres) {
        isDragging() ? view.tool<GrabTool>()->setSoftRadius(metres)
                     : view.tool<ShapeTool>()->setSoftRadius(metres);
    });
    const auto refresh = [&view, row, field, modes, isDragging] {
        const bool shapes =
            view.toolMode() == tool_mode::shape || !view.document().vertexSelection().vertices.empty();
        row->setVisible((shapes || isDragging()) &&
                        !chosenCloths(view.document(), Garments::Included).empty());
        modes->setVisible(shapes);
        field->setValue(isDragging() ? view.tool<GrabTool>()->softRadius()
                                     : view.tool<ShapeTool>()->softRadius());
    };
    QObject::connect(&bench.document(), &Document::sceneChanged, row, refresh);
    QObject::connect(&bench.document(), &Document::selectionChanged, row, refresh);
    QObject::connect(&view, &Viewport::toolModeChanged, row, refresh);
    refresh();
}

}  // namespace

void addShapeActions(Workbench& bench) {
    Document& document = bench.document();
    ActionRegistry& actions = bench.actions();
    addToolOptions(bench);
    QAction* smooth =
        actions.add({"cloth.smooth", QObject::tr("Smooth Vertices"), {}, {}, {Menu::Object, 40}},
                    [&] { bench.viewport().tool<ShapeTool>()->smoothSelection(); });
    QAction* startHere = actions.add(
        {"cloth.start_here", QObject::tr("Use This Frame as the Starting Shape"), {}, {}, {Menu::Object, 40}},
        [&] { useFrameAsStart(bench); });
    QAction* clearStart = actions.add(
        {"cloth.clear_start", QObject::tr("Clear the Starting Shape"), {}, {}, {Menu::Object, 41}}, [&] {
            editCloths(bench, QObject::tr("Clear starting shape"),
                       [](Object& one) { one.unset("start_shape"); });
        });
    QAction* clearRest = actions.add(
        {"cloth.clear_rest", QObject::tr("Reset the Rest Shape"), {}, {}, {Menu::Object, 41}}, [&] {
            editCloths(bench, QObject::tr("Reset rest shape"), [](Object& one) {
                // A start that was draped from the edited shape would not fit the mesh's.
                if (one.isSet("rest_positions")) one.unset("start_shape");
                one.unset("rest_positions");
            });
        });
    QAction* exporting = actions.add({"file.export_reshaped",
                                      QObject::tr("&Reshaped Mesh…"),
                                      "shape",
                                      {},
                                      {Menu::File, 42, Bar::None, QObject::tr("E&xport")}},
                                     [&] { exportReshapedMesh(bench); });
    exporting->setStatusTip(
        QObject::tr("The cloth as it is now, as an OBJ with its file's own numbering, units and groups."));

    const auto refresh = [&document, smooth, startHere, clearStart, clearRest, exporting] {
        const std::vector<ObjectId> cloths = chosenCloths(document);
        const auto anyHas = [&](const char* property) {
            return std::ranges::any_of(
                cloths, [&](ObjectId id) { return document.scene()->find(id)->isSet(property); });
        };
        smooth->setEnabled(!document.vertexSelection().vertices.empty());
        for (QAction* action : {startHere, exporting}) action->setEnabled(!cloths.empty());
        clearStart->setEnabled(anyHas("start_shape"));
        clearRest->setEnabled(anyHas("rest_positions"));
    };
    QObject::connect(&document, &Document::sceneChanged, &bench.window(), refresh);
    QObject::connect(&document, &Document::selectionChanged, &bench.window(), refresh);
    refresh();
}

}  // namespace kinetake
