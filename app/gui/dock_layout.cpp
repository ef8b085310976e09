#include "app/gui/dock_layout.h"

#include <QDockWidget>
#include <QHBoxLayout>
#include <QLabel>
#include <QMainWindow>
#include <QPainter>
#include <QScreen>
#include <QSettings>
#include <QToolButton>
#include <map>

#include <QTimer>
#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr int outlinerWidth = 220;

/// A dock's name and close button. Under a tab that already names it, only a handle to drag it by.
class DockTitle : public QWidget {
public:
    explicit DockTitle(QDockWidget& dock)
        : name_(plainLabel(dock.windowTitle(), "heading")),
          close_(smallButton(icon("close", &Theme::dimText), DockLayout::tr("Close"))) {
        setAutoFillBackground(true);
        auto* row = new QHBoxLayout(this);
        row->setContentsMargins(10, 0, 4, 0);
        row->addWidget(name_, 1);
        row->addWidget(close_);
        // The Window menu closes it from the keyboard.
        close_->setObjectName("close_dock");
        close_->setFocusPolicy(Qt::NoFocus);
        connect(close_, &QToolButton::clicked, &dock, &QWidget::close);
    }

    void setTabbed(bool tabbed) {
        name_->setHidden(tabbed);
        close_->setHidden(tabbed);
        setCursor(tabbed ? Qt::OpenHandCursor : Qt::ArrowCursor);
        updateGeometry();
    }

    QSize sizeHint() const override { return {80, name_->isHidden() ? 7 : fontMetrics().height() + 12}; }
    QSize minimumSizeHint() const override { return sizeHint(); }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (name_->isHidden()) QPainter(this).fillRect(width() / 2 - 14, 3, 28, 2, theme().line);
    }

private:
    QLabel* name_;
    QToolButton* close_;
};

Qt::DockWidgetArea areaOf(DockPlace place) {
    if (place == DockPlace::Outliner || place == DockPlace::BesideViewport) return Qt::LeftDockWidgetArea;
    return place == DockPlace::Properties ? Qt::RightDockWidgetArea : Qt::BottomDockWidgetArea;
}

}  // namespace

DockLayout::DockLayout(QMainWindow& window, ActionRegistry& actions)
    : QObject(&window), window_(window), actions_(actions) {
    window.setDockOptions(QMainWindow::AllowTabbedDocks | QMainWindow::AllowNestedDocks);
    window.setTabPosition(Qt::AllDockWidgetAreas, QTabWidget::North);
    window.setCorner(Qt::BottomRightCorner, Qt::RightDockWidgetArea);
    actions.add({"window.reset_layout", tr("Reset Layout"), {}, {}, {Menu::Window, 30}},
                [this] { arrangeByDefault(); });
}

QDockWidget* DockLayout::add(const DockSpec& spec, QWidget* content) {
    auto* dock = new QDockWidget(spec.title, &window_);
    dock->setObjectName(spec.id + "_dock");
    dock->setAutoFillBackground(true);
    dock->setWidget(content);
    dock->setTitleBarWidget(new DockTitle(*dock));
    if (content->accessibleName().isEmpty()) content->setAccessibleName(spec.title);
    QAction* toggle = actions_.adopt(
        "window." + spec.id, dock->toggleViewAction(),
        {Menu::Window, 10 + 3 * static_cast<int>(spec.place) + std::min((spec.order + 49) / 50, 2)});
    connect(toggle, &QAction::triggered, dock, &QWidget::raise);
    connect(dock, &QDockWidget::visibilityChanged, this, &DockLayout::fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::dockLocationChanged, this, &DockLayout::fitTitleBars, Qt::QueuedConnection);
    connect(dock, &QDockWidget::topLevelChanged, this, &DockLayout::fitTitleBars, Qt::QueuedConnection);
    if (spec.place == DockPlace::BesideViewport)
        connect(toggle, &QAction::toggled, this, [this, dock] { shareWithViewport(*dock); });
    entries_.push_back({spec, dock});
    return dock;
}

void DockLayout::restore() {
    const QSettings settings;
    if (!window_.restoreGeometry(settings.value("window/geometry").toByteArray())) {
        const QSize room = window_.screen()->availableSize();
        window_.resize(QSize(1500, 920).boundedTo(room));
        if (window_.width() == room.width() || window_.height() == room.height())
            window_.setWindowState(Qt::WindowMaximized);
    }
    arrangeByDefault();
    window_.restoreState(settings.value("window/docks").toByteArray());
    // A layout that was saved without such a dock would squeeze it in under the outliner.
    for (const auto& [spec, dock] : entries_) {
        if (spec.place != DockPlace::BesideViewport ||
            settings.value("window/dock_ids").toStringList().contains(spec.id))
            continue;
        window_.addDockWidget(areaOf(spec.place), dock, Qt::Horizontal);
        dock->setVisible(spec.shown);
    }
}

void DockLayout::save() const {
    // A presentation has hidden every dock, which is no layout to come back to.
    if (window_.isFullScreen()) return;
    QSettings settings;
    settings.setValue("window/geometry", window_.saveGeometry());
    settings.setValue("window/docks", window_.saveState());
    QStringList ids;
    for (const Entry& entry : entries_) ids << entry.spec.id;
    settings.setValue("window/dock_ids", ids);
}

void DockLayout::arrangeByDefault() {
    std::ranges::stable_sort(
        entries_, {}, [](const Entry& entry) { return std::pair(entry.spec.place, entry.spec.order); });
    for (const Entry& entry : entries_) {
        entry.dock->setFloating(false);
        window_.removeDockWidget(entry.dock);
    }
    std::map<DockPlace, QDockWidget*> fronts;
    for (const auto& [spec, dock] : entries_) {
        if (spec.place == DockPlace::BesideViewport) {
            window_.addDockWidget(areaOf(spec.place), dock, Qt::Horizontal);
        } else {
            window_.addDockWidget(areaOf(spec.place), dock);
        }
        const auto [front, first] = fronts.emplace(spec.place, dock);
        if (!first) window_.tabifyDockWidget(front->second, dock);
        dock->setVisible(spec.shown);
    }
    for (const auto& [place, dock] : fronts) {
        dock->raise();
        if (place == DockPlace::Bottom) {
            window_.resizeDocks({dock}, {std::max(176, window_.height() / 5 + 20)}, Qt::Vertical);
        } else if (place != DockPlace::BesideViewport) {
            window_.resizeDocks({dock}, {place == DockPlace::Outliner ? outlinerWidth : 330}, Qt::Horizontal);
        }
    }
}

void DockLayout::shareWithViewport(QDockWidget& dock) {
    const auto outliner =
        std::ranges::find(entries_, DockPlace::Outliner, [](const Entry& entry) { return entry.spec.place; });
    if (outliner == entries_.end()) return;
    QDockWidget* side = outliner->dock;
    // Once Qt has laid them out, with the outliner's width from before that.
    QTimer::singleShot(0, this, [this, &dock, side, before = side->width()] {
        constexpr int leastShared = 360;
        if (dock.isFloating() || side->isFloating() ||
            window_.dockWidgetArea(&dock) != window_.dockWidgetArea(side))
            return;
        if (dock.isHidden()) {
            window_.resizeDocks({side}, {before}, Qt::Horizontal);
        } else if (side->width() + dock.width() < outlinerWidth + leastShared) {
            const int room = side->width() + dock.width() + window_.centralWidget()->width() - outlinerWidth;
            window_.resizeDocks({side, &dock}, {outlinerWidth, room / 2}, Qt::Horizontal);
        }
    });
}

void DockLayout::fitTitleBars() {
    for (const Entry& entry : entries_) {
        const bool tabbed = !entry.dock->isFloating() &&
                            std::ranges::any_of(window_.tabifiedDockWidgets(entry.dock),
                                                [](const QDockWidget* other) { return !other->isHidden(); });
        static_cast<DockTitle*>(entry.dock->titleBarWidget())->setTabbed(tabbed);
    }
}

}  // namespace kinetake
