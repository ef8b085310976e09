#pragma once

#include <QMainWindow>
#include <QPointer>

#include "views/widgets/workbench.h"

namespace kinetake {

class DockLayout;
class ProjectCommands;

/// The frame round the viewport. What fills its menus, toolbars and docks comes from app/gui/features and
/// views/modules.
class MainWindow : public QMainWindow, public Workbench {
    Q_OBJECT

public:
    MainWindow(Document& document, SimulationModel& simulation);
    ~MainWindow() override;

    QMainWindow& window() override { return *this; }
    Document& document() override { return document_; }
    SimulationModel& simulation() override { return simulation_; }
    Viewport& viewport() override { return *viewport_; }
    ActionRegistry& actions() override { return actions_; }
    QDockWidget* addDock(const DockSpec& spec, QWidget* content) override;
    void notify(const QString& text) override;
    void showError(const QString& headline, const Error& error) override;
    bool open(const QString& path) override;
    void addImporter(Importer importer) override { importers_.push_back(std::move(importer)); }

    void saveLayout() const;

Q_SIGNALS:
    /// Its text is now in the wrong language.
    void languageChanged();

protected:
    bool event(QEvent* event) override;
    bool focusNextPrevChild(bool next) override;
    void changeEvent(QEvent* event) override;
    void closeEvent(QCloseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    void buildMenus();
    QToolBar* buildBar(Bar which, const QString& id, const QString& title);
    void buildCentre();
    void showTitle();

    Document& document_;
    SimulationModel& simulation_;
    ActionRegistry actions_{*this};
    Viewport* viewport_;
    DockLayout* docks_;
    ProjectCommands* project_;
    QPointer<QWidget> reachedByTab_;
    std::vector<Importer> importers_;
};

}  // namespace kinetake
