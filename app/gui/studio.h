#pragma once

#include <QObject>
#include <memory>

#include <optional>
#include "app/gui/last_place.h"
#include "app/gui/main_window.h"
#include "model/playback/simulation_model.h"

namespace kinetake {

/// Gives the application its name, icon, theme and language. Call it before making a Studio.
void prepareApplication();

/// A project with its simulation and its window. A change of language replaces only the window.
class Studio : public QObject {
public:
    Studio();

    /// Opens a project, take, example or mesh; with none, what was open last time, or the dress example.
    void start(const QString& path, bool presenting = false);
    /// Closes the window, the takes and the autosave. All that may still run then touches no file of the
    /// person's.
    void finish();
    MainWindow& window() const { return *window_; }

private:
    void openFirstProject(const QString& path, bool presenting);
    void makeWindow();
    void followLanguage();

    Document document_;
    SimulationModel simulation_{document_};
    std::unique_ptr<MainWindow> window_;
    std::optional<LastPlace> lastPlace_;
    QString language_;
};

}  // namespace kinetake
