#include <QApplication>
#include <QMainWindow>
#include <QPointer>
#include <QShortcut>
#include <QTimer>

#include "model/playback/simulation_model.h"
#include "views/tools/viewport.h"
#include "views/widgets/workbench.h"

namespace kinetake::features {
namespace {

/// While it lives, the viewport fills the screen and the scene plays without end.
class Presentation : public QObject {
public:
    Presentation(Workbench& bench, QAction& toggle)
        : QObject(&toggle),
          bench_(bench),
          state_(bench.window().windowState()),
          docks_(bench.window().saveState()) {
        Viewport& viewport = bench.viewport();
        viewport.cancelGesture();
        viewport.setToolMode(tool_mode::drag);
        viewport.setGuidesShown(false);
        for (QWidget* kept = &viewport; kept != &bench.window(); kept = kept->parentWidget())
            hideSiblingsOf(*kept);
        bench.window().setWindowState(state_ | Qt::WindowFullScreen);
        viewport.setFocus();

        escape_ = new QShortcut(Qt::Key_Escape, &viewport, &toggle, &QAction::trigger, Qt::WidgetShortcut);
        constexpr int restMilliseconds = 2000;
        resting_.setSingleShot(true);
        resting_.start(restMilliseconds);
        connect(&resting_, &QTimer::timeout, this, [this] { hideCursor(true); });
        viewport.installEventFilter(this);

        SimulationModel& simulation = bench.simulation();
        simulation.setEndless(true);
        simulation.play();
    }

    ~Presentation() override { hideCursor(false); }

    void end() {
        delete escape_;
        SimulationModel& simulation = bench_.simulation();
        simulation.pause();
        simulation.setEndless(false);
        bench_.window().setWindowState(state_);
        for (QWidget* widget : hidden_) {
            if (widget) widget->show();
        }
        bench_.window().restoreState(docks_);
        bench_.viewport().setGuidesShown(true);
    }

protected:
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::MouseMove) {
            hideCursor(false);
            resting_.start();
        }
        return false;
    }

private:
    void hideSiblingsOf(const QWidget& kept) {
        for (QWidget* sibling : kept.parentWidget()->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
            if (sibling == &kept || sibling->isHidden() || sibling->windowType() == Qt::Popup ||
                sibling->windowType() == Qt::Dialog)
                continue;
            hidden_.emplace_back(sibling);
            sibling->hide();
        }
    }

    void hideCursor(bool hidden) {
        if (std::exchange(cursorHidden_, hidden) == hidden) return;
        hidden ? QApplication::setOverrideCursor(Qt::BlankCursor) : QApplication::restoreOverrideCursor();
    }

    Workbench& bench_;
    Qt::WindowStates state_;
    QByteArray docks_;
    std::vector<QPointer<QWidget>> hidden_;
    QShortcut* escape_;
    QTimer resting_;
    bool cursorHidden_ = false;
};

}  // namespace

void presentation(Workbench& bench) {
    const auto running = std::make_shared<QPointer<Presentation>>();
    const auto toggle = [&bench, running](bool on) {
        if (*running) (*running)->end();
        delete running->data();
        if (on) *running = new Presentation(bench, *bench.actions().find("view.present"));
    };
    bench.actions()
        .addToggle({"view.present", QObject::tr("&Present"), "present", {"F11"}, {Menu::View, 90, Bar::View}},
                   false, toggle)
        ->setStatusTip(
            QObject::tr("Plays on the full screen without end, and records nothing. Esc comes back."));
}

}  // namespace kinetake::features
