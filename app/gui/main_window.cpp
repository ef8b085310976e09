#include "app/gui/main_window.h"

#include <QCloseEvent>
#include <QGridLayout>
#include <QMenuBar>
#include <QMimeData>
#include <QStatusBar>
#include <QTimer>
#include <QToolBar>
#include <QToolButton>
#include <algorithm>
#include <array>

#include "app/gui/dock_layout.h"
#include "app/gui/features.h"
#include "app/gui/project_commands.h"
#include "model/playback/simulation_model.h"
#include "views/catalog/editor_modules.h"
#include "views/catalog/render_modules.h"
#include "views/panels/problem_banner.h"
#include "views/tools/viewport.h"
#include "views/widgets/buttons.h"
#include "views/widgets/messages.h"

namespace kinetake {
namespace {

bool isWorkedByKeys(const QWidget& control) {
    return std::ranges::any_of(std::array{"QAbstractButton", "QComboBox", "QTabBar", "QAbstractItemView"},
                               [&](const char* kind) { return control.inherits(kind); });
}

QStringList droppedFiles(const QMimeData& data) {
    QStringList paths;
    for (const QUrl& url : data.urls()) {
        if (url.isLocalFile()) paths << url.toLocalFile();
    }
    return paths;
}

}  // namespace

MainWindow::MainWindow(Document& document, SimulationModel& simulation)
    : document_(document),
      simulation_(simulation),
      viewport_(new Viewport(document, simulation, renderModules(), this)),
      docks_(new DockLayout(*this, actions_)),
      project_(new ProjectCommands(*this)) {
    setAcceptDrops(true);
    installEditorModules(*this);
    installFeatures(*this);
    buildMenus();
    addToolBar(buildBar(Bar::Main, "main_toolbar", tr("Toolbar")));
    buildCentre();
    docks_->restore();
    viewport_->setFocus();

    connect(viewport_, &Viewport::notice, this, &MainWindow::notify);
    connect(&document_, &Document::stateChanged, this, &MainWindow::showTitle);
    showTitle();
}

MainWindow::~MainWindow() {
    // Children that lose the focus as they go may still commit an edit, which must find the window whole.
    if (QWidget* focused = focusWidget()) focused->clearFocus();
    document_.disconnect(this);
    simulation_.disconnect(this);
}

void MainWindow::buildMenus() {
    for (const Menu which : {Menu::File, Menu::Edit, Menu::Add, Menu::Object, Menu::View, Menu::Playback,
                             Menu::Window, Menu::Help}) {
        QMenu* menu = menuBar()->addMenu(ActionRegistry::title(which));
        actions_.fill(*menu, which);
    }
}

QToolBar* MainWindow::buildBar(Bar which, const QString& id, const QString& title) {
    auto* bar = new QToolBar(title, this);
    bar->setObjectName(id);
    bar->setAccessibleName(title);
    bar->setMovable(false);
    bar->setIconSize(which == Bar::View ? QSize(18, 18) : QSize(20, 20));
    if (which != Bar::Main) bar->setProperty("role", "panel");
    actions_.fill(*bar, which);
    for (QAction* action : bar->actions()) {
        auto* button = qobject_cast<QToolButton*>(bar->widgetForAction(action));
        if (!button) continue;
        if (action->priority() == QAction::HighPriority)
            button->setToolButtonStyle(Qt::ToolButtonTextBesideIcon);
        if (action->menu()) opensMenuAtOnce(*button);
    }
    return bar;
}

void MainWindow::buildCentre() {
    QToolBar* tools = buildBar(Bar::Tools, "tools_toolbar", tr("Tools"));
    tools->setOrientation(Qt::Vertical);
    auto* centre = new QWidget;
    auto* grid = new QGridLayout(centre);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    grid->addWidget(tools, 0, 0, 3, 1);
    grid->addWidget(buildBar(Bar::View, "view_toolbar", tr("View")), 0, 1);
    grid->addWidget(new ProblemBanner(*this), 1, 1);
    grid->addWidget(viewport_, 2, 1);
    grid->setRowStretch(2, 1);
    setCentralWidget(centre);
}

void MainWindow::showTitle() {
    setWindowTitle(document_.title().replace("[*]", "[*][*]") + "[*]");
    setWindowModified(document_.isModified());
}

QDockWidget* MainWindow::addDock(const DockSpec& spec, QWidget* content) {
    return docks_->add(spec, content);
}

void MainWindow::notify(const QString& text) {
    constexpr int shownMilliseconds = 8000;
    statusBar()->showMessage(text, shownMilliseconds);
}

void MainWindow::showError(const QString& headline, const Error& error) {
    showErrorDialog(this, headline, error);
}

bool MainWindow::open(const QString& path) {
    for (const Importer& importer : importers_) {
        if (const std::optional<bool> imported = importer(path)) return *imported;
    }
    return project_->open(path);
}

void MainWindow::saveLayout() const {
    docks_->save();
}

bool MainWindow::focusNextPrevChild(bool next) {
    const bool moved = QMainWindow::focusNextPrevChild(next);
    reachedByTab_ = focusWidget();
    return moved;
}

bool MainWindow::event(QEvent* event) {
    // Space and the arrows run the timeline, except on a control that a person has gone to by keyboard.
    if (event->type() == QEvent::ShortcutOverride && reachedByTab_ && reachedByTab_->hasFocus() &&
        isWorkedByKeys(*reachedByTab_)) {
        const int key = static_cast<QKeyEvent*>(event)->key();
        if (key == Qt::Key_Space || key == Qt::Key_Left || key == Qt::Key_Right) {
            event->accept();
            return true;
        }
    }
    return QMainWindow::event(event);
}

void MainWindow::changeEvent(QEvent* event) {
    if (event->type() == QEvent::LanguageChange) Q_EMIT languageChanged();
    QMainWindow::changeEvent(event);
}

void MainWindow::closeEvent(QCloseEvent* event) {
    event->setAccepted(project_->mayDiscard());
    if (!event->isAccepted()) return;
    simulation_.pause();
    saveLayout();
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!droppedFiles(*event->mimeData()).isEmpty()) event->acceptProposedAction();
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->acceptProposedAction();
    // Later, or the program that they came from would hang for as long as a dialog is open.
    QTimer::singleShot(0, this, [this, paths = droppedFiles(*event->mimeData())] {
        for (const QString& path : paths) {
            if (!open(path)) break;
        }
    });
}

}  // namespace kinetake
