#include "views/modules/cloth/editor/pattern/pattern_editor.h"

#include <QDockWidget>
#include <QMainWindow>
#include <QTimer>

#include "model/io/pattern/pattern_file.h"
#include "model/playback/simulation_model.h"
#include "model/solvers/cloth/drafting/redrape.h"
#include "model/solvers/cloth/garment_types.h"
#include "views/modules/cloth/editor/pattern/panel_tool.h"
#include "views/modules/cloth/editor/pattern/pattern_dialogs.h"
#include "views/modules/cloth/editor/pattern/pattern_dock.h"
#include "views/tools/viewport.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

/// The garments that hold a selected object, or all if there is none such.
std::vector<const Object*> chosenGarments(const Document& document) {
    std::vector<const Object*> all = document.scene()->objectsOfType(garmentType()), selected;
    const auto isSelected = [&](const Object& object) { return document.isSelected(object.id); };
    std::ranges::copy_if(all, std::back_inserter(selected), [&](const Object* garment) {
        return isSelected(*garment) || std::ranges::any_of(garment->children, isSelected);
    });
    return selected.empty() ? all : selected;
}

void playFromStart(SimulationModel& simulation) {
    simulation.seek(0);
    simulation.play();
}

void redrapeAfterEdits(Workbench& bench) {
    bench.document().addEditFilter(bench.window(), [&bench](const Scene& before, Scene& after) {
        SimulationModel& simulation = bench.simulation();
        const drafting::Restart restart = drafting::carryDrapes(
            before, after, std::min(simulation.playhead(), simulation.recordedFrames() - 1),
            [&](FrameIndex index) { return simulation.frameAt(index); });
        if (restart == drafting::Restart::None) return;
        // Or the old playhead would be simulated up to, for a picture that nobody is waiting for.
        QTimer::singleShot(0, &bench.window(), [&simulation, restart] {
            if (restart == drafting::Restart::FromDrape) return playFromStart(simulation);
            simulation.pause();
            simulation.seek(0);
        });
    });
}

void addPatternActions(Workbench& bench) {
    Document& document = bench.document();
    bench.actions().add(
        {"file.import_pattern", QObject::tr("Import &Pattern…"), "import", {}, {Menu::File, 31}}, [&bench] {
            const QString path = chooseFileToOpen(
                &bench.window(), QObject::tr("Import Pattern"),
                QObject::tr("Sewing patterns (%1)").arg("*.json *.dxf") + ";;" + anyFileFilter());
            if (!path.isEmpty()) importPatternWithDialog(bench, path);
        });
    bench.addImporter([&bench](const QString& path) -> std::optional<bool> {
        if (!isPatternFile(path.toStdString())) return {};
        return importPatternWithDialog(bench, path);
    });
    QAction* exporting = bench.actions().add(
        {"file.export_pattern",
         QObject::tr("Sewing &Pattern…"),
         "export",
         {},
         {Menu::File, 43, Bar::None, QObject::tr("E&xport")}},
        [&] { exportPatternWithDialog(bench, Object(*chosenGarments(document).front())); });
    QAction* sewAgain = bench.actions().add(
        {"pattern.sew_again", QObject::tr("Sew Again from Flat"), "reset", {}, {Menu::Object, 42}}, [&] {
            const std::vector<const Object*> garments = chosenGarments(document);
            bench.viewport().report(document.edit(QObject::tr("Sew again"), [&](Scene& scene) {
                for (const Object* garment : garments) drafting::forgetDrape(*scene.find(garment->id));
            }));
            QTimer::singleShot(0, &bench.window(), [&] { playFromStart(bench.simulation()); });
        });
    const auto refresh = [&document, exporting, sewAgain] {
        const bool any = !document.scene()->objectsOfType(garmentType()).empty();
        for (QAction* action : {exporting, sewAgain}) action->setEnabled(any);
    };
    QObject::connect(&document, &Document::sceneChanged, &bench.window(), refresh);
    refresh();
}

}  // namespace

void installPatternEditor(Workbench& bench) {
    bench.viewport().addTool<PanelTool>(ToolPriority::Surfaces);
    addPatternActions(bench);
    redrapeAfterEdits(bench);
    QDockWidget* dock = bench.addDock(
        {"pattern", QObject::tr("Pattern"), DockPlace::BesideViewport, 0, false}, new PatternDock(bench));

    // It comes with the first garment. It goes only with the project, since an undo may just be on its way.
    Document& document = bench.document();
    const auto hasGarment = [&document] { return !document.scene()->objectsOfType(garmentType()).empty(); };
    QObject::connect(&document, &Document::sceneChanged, dock, [dock, hasGarment, had = false]() mutable {
        if (!std::exchange(had, hasGarment()) && had) dock->show();
    });
    QObject::connect(&document, &Document::opened, dock, [dock, hasGarment, &document] {
        if (!document.origin().empty()) dock->setVisible(hasGarment());
    });
}

}  // namespace kinetake
