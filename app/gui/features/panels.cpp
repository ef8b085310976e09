#include <QDockWidget>
#include <QMainWindow>
#include <QStatusBar>

#include "views/panels/outliner.h"
#include "views/panels/problem_list.h"
#include "views/panels/property_editor.h"
#include "views/panels/status_readout.h"
#include "views/panels/wait_readout.h"
#include "views/timeline/timeline.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {

void panels(Workbench& bench) {
    bench.addDock({"outliner", QObject::tr("Outliner"), DockPlace::Outliner, 0}, new Outliner(bench));
    bench.addDock({"properties", QObject::tr("Properties"), DockPlace::Properties, 0},
                  new PropertyEditor(bench));
    bench.addDock({"timeline", QObject::tr("Timeline"), DockPlace::Bottom, 0}, new Timeline(bench));
    QDockWidget* problems =
        bench.addDock({"problems", QObject::tr("Problems"), DockPlace::Bottom, 90}, new ProblemList(bench));

    auto* readout = new StatusReadout(bench.simulation());
    bench.window().statusBar()->setSizeGripEnabled(false);
    // Its buttons come and go, which must not move the viewport under the mouse.
    bench.window().statusBar()->setFixedHeight(std::max(26, readout->fontMetrics().height() + 8));
    bench.window().statusBar()->addPermanentWidget(new WaitReadout(bench.simulation()));
    bench.window().statusBar()->addPermanentWidget(readout);
    QObject::connect(readout, &StatusReadout::problemsClicked, problems, [problems] {
        problems->show();
        problems->raise();
    });
}

}  // namespace kinetake::features
