#include "model/playback/simulation_model.h"
#include "views/tools/instruments/measure_tool.h"
#include "views/tools/tool_modes.h"
#include "views/tools/viewport.h"

#include <QAction>

namespace kinetake::features {

void instruments(Workbench& bench) {
    bench.viewport().addTool<MeasureTool>(ToolPriority::EditModes);
    addToolMode(bench, {tool_mode::ruler, QObject::tr("Ruler Tool"), "type-ruler", Qt::Key_U, 60,
                        QObject::tr("Measures the distance between two bodies or points.")});
    addToolMode(bench, {tool_mode::protractor, QObject::tr("Protractor Tool"), "type-protractor", Qt::Key_O,
                        61, QObject::tr("Measures the angle between two arms.")});

    const QString label = QObject::tr("Numbered Grid");
    const auto isNumbered = [&bench] { return bench.document().scene()->root.value<bool>("grid_numbers"); };
    QAction* numbers = bench.actions().addToggle(
        {"view.grid_numbers", label, {}, {}, {Menu::View, 11}}, isNumbered(), [&bench, label](bool on) {
            bench.viewport().report(bench.simulation().setNow(label, {{sceneId, "grid_numbers", on}}));
        });
    QObject::connect(&bench.document(), &Document::sceneChanged, numbers,
                     [=] { numbers->setChecked(isNumbered()); });
}

}  // namespace kinetake::features
