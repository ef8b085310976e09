#pragma once

#include <functional>

#include "app/gui/studio.h"
#include "views/tools/viewport.h"

namespace kinetake::timing {

/// On a steady clock.
double milliseconds();
void runEventsFor(double duration);
/// Runs events, sleeping between them, until it holds. It throws after two minutes.
void runEventsUntil(const std::function<bool()>& condition);

/// The real main window, which notes each picture that a 3D view puts on the screen.
class WatchedWindow {
public:
    struct Picture {
        const SceneView* view;
        FramePtr frame;
    };

    /// Opens a project, take or example, and waits for its first picture.
    explicit WatchedWindow(const QString& path);

    MainWindow& window() const { return studio_.window(); }
    Viewport& viewport() const { return window().viewport(); }
    SimulationModel& simulation() const { return window().simulation(); }

    /// The viewport is watched from the start.
    void watch(SceneView& view);
    const Picture& lastPicture() const { return last_; }
    void awaitFrame(FrameIndex index) const;

    // They enter where the window system's events do. Points are in the viewport.
    void press(QPointF point) const;
    void move(QPointF point) const;
    void release(QPointF point) const;

private:
    Picture last_{};
    Studio studio_;
};

}  // namespace kinetake::timing
