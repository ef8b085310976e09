#include <QDockWidget>
#include <QMainWindow>

#include "views/panels/takes_panel.h"
#include "views/plots/plot_panel.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

/// The timeline's height is too little for a plot, so the dock grows while it is in front.
void makeRoomWhileInFront(QDockWidget& dock, QMainWindow& window) {
    const auto fit = [&dock, &window, before = 0, grown = 0]() mutable {
        const bool inFront = !dock.visibleRegion().isEmpty();
        const int wanted = window.height() / 3;
        if (inFront && !dock.isFloating() && dock.height() < wanted) {
            before = dock.height();
            grown = wanted;
            window.resizeDocks({&dock}, {grown}, Qt::Vertical);
        } else if (!inFront && std::exchange(grown, 0) == dock.height()) {
            window.resizeDocks({&dock}, {before}, Qt::Vertical);
        }
    };
    // Queued, since every dock is in front for a moment while the window is laid out.
    QObject::connect(&dock, &QDockWidget::visibilityChanged, &dock, fit, Qt::QueuedConnection);
}

}  // namespace

void comparing(Workbench& bench) {
    bench.addDock({"takes", QObject::tr("Takes"), DockPlace::Outliner, 20}, new TakesPanel(bench));
    QDockWidget* plots =
        bench.addDock({"plots", QObject::tr("Plots"), DockPlace::Bottom, 20}, new PlotPanel(bench));
    makeRoomWhileInFront(*plots, bench.window());
    // A project that was saved with a plot is about that plot. The window may have yet to lay out its docks.
    const auto showSavedPlot = [&bench, plots] {
        if (bench.document().scene()->root.isSet("plot_y")) plots->raise();
    };
    QObject::connect(&bench.document(), &Document::opened, plots, showSavedPlot, Qt::QueuedConnection);
}

}  // namespace kinetake::features
