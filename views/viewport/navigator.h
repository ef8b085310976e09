#pragma once

#include <QElapsedTimer>
#include <QKeyEvent>
#include <QMouseEvent>
#include <QTimer>
#include <set>

#include "views/render/core/camera.h"

namespace kinetake {

class SceneView;

/// Turns the mouse and the keys into movements of a view's camera.
class Navigator {
public:
    explicit Navigator(SceneView& view);

    void press(const QMouseEvent& event);
    void move(const QMouseEvent& event);
    void release(const QMouseEvent& event);
    /// Towards whatever is at this pixel, which stays there.
    void zoom(QPointF pixel, double notches);
    void viewFrom(Vec3 side);
    /// Whether the button that was last pressed has moved the camera.
    bool hasMoved() const { return moved_; }

    void setFlying(bool flying);
    bool isFlying() const { return flying_; }
    /// True if it is one of the keys of flying, in which case a press or release has been acted on.
    bool handleKey(const QKeyEvent& event);
    void forgetKeys();

private:
    void turn(double yaw, double pitch);
    void pan(QPointF pixels);
    void zoomAbout(Vec3 anchor, double notches);
    void fly();

    SceneView& view_;
    Qt::MouseButton button_ = Qt::NoButton;
    QPointF lastPixel_;
    bool moved_ = false;
    bool orthographicForNow_ = false;

    bool flying_ = false;
    std::set<int> heldKeys_;
    QTimer flight_;
    QElapsedTimer sinceStep_;
};

}  // namespace kinetake
