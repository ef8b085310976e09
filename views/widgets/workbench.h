#pragma once

#include <QString>
#include <optional>

#include "model/core/result.h"
#include "views/widgets/action_registry.h"

class QDockWidget;
class QMainWindow;
class QWidget;

namespace kinetake {

class Document;
class SimulationModel;
class Viewport;

/// Where a dock stands until it is moved. Docks in one place are tabs.
enum class DockPlace { Outliner, Properties, Bottom, BesideViewport };

struct DockSpec {
    QString id;  ///< Never translated: the layout is saved under it.
    QString title;
    DockPlace place = DockPlace::Bottom;
    int order = 50;  ///< The lowest is the first tab, and in front.
    bool shown = true;
};

/// What the main window offers to a feature. Each file app/gui/features/NAME.cpp defines
/// `void kinetake::features::NAME(Workbench&)`, which is called once for every new window.
///
/// A change of language makes a new window over the same document, so give every object and
/// connection a parent or context that ends with `window()`.
class Workbench {
public:
    virtual ~Workbench() = default;

    virtual QMainWindow& window() = 0;
    virtual Document& document() = 0;
    virtual SimulationModel& simulation() = 0;
    virtual Viewport& viewport() = 0;
    virtual ActionRegistry& actions() = 0;

    /// Takes the content, and lists the dock in the Window menu.
    virtual QDockWidget* addDock(const DockSpec& spec, QWidget* content) = 0;
    /// A line in the status bar that fades by itself.
    virtual void notify(const QString& text) = 0;
    /// A message box under a headline such as "The file could not be opened." A cancelled job shows none.
    virtual void showError(const QString& headline, const Error& error) = 0;
    /// A project, a take or "example:ID", after asking about unsaved changes; or a mesh to import.
    virtual bool open(const QString& path) = 0;
    /// Offers each path that `open` gets to this first. It returns nothing for a file that is not its kind,
    /// and otherwise whether it was imported.
    using Importer = std::function<std::optional<bool>(const QString& path)>;
    virtual void addImporter(Importer importer) = 0;
};

}  // namespace kinetake
