#include "views/viewport/navigator.h"

#include "views/viewport/axis_marker.h"
#include "views/viewport/picking.h"
#include "views/viewport/scene_view.h"

namespace kinetake {
namespace {

constexpr double degreesPerPixel = 0.35, zoomPerNotch = 0.85, pixelsPerNotch = 40;
constexpr double closestDistance = 1e-7, farthestDistance = 1e17;
constexpr std::array flightKeys{Qt::Key_W,    Qt::Key_A,     Qt::Key_S,    Qt::Key_D,
                                Qt::Key_Q,    Qt::Key_E,     Qt::Key_Up,   Qt::Key_Down,
                                Qt::Key_Left, Qt::Key_Right, Qt::Key_Shift};

}  // namespace

Navigator::Navigator(SceneView& view) : view_(view) {
    flight_.setInterval(16);
    QObject::connect(&flight_, &QTimer::timeout, &flight_, [this] { fly(); });
}

void Navigator::press(const QMouseEvent& event) {
    button_ = event.button();
    lastPixel_ = event.position();
    moved_ = false;
}

void Navigator::move(const QMouseEvent& event) {
    if (!event.buttons().testAnyFlag(button_)) return;
    if (!moved_ && pixelsBetween(event.position(), lastPixel_) <= clickSlopInPixels) return;
    moved_ = true;
    const QPointF step = event.position() - std::exchange(lastPixel_, event.position());
    if (event.modifiers().testFlag(Qt::ControlModifier)) {
        zoomAbout(view_.projection().camera().target, -step.y() / pixelsPerNotch);
    } else if (event.modifiers().testFlag(Qt::ShiftModifier) || view_.shot().viewHints.flat) {
        pan(step);
    } else {
        const double rate = flying_ ? degreesPerPixel / 3 : degreesPerPixel;
        turn(-step.x() * rate, step.y() * rate);
    }
}

void Navigator::release(const QMouseEvent& event) {
    if (event.button() != button_) return;
    button_ = Qt::NoButton;
    if (moved_ || event.button() != Qt::LeftButton || !view_.guidesShown()) return;
    if (const auto side = axisMarkerSideAt(view_.projection(), event.position())) viewFrom(*side);
}

void Navigator::turn(double yaw, double pitch) {
    Camera camera = view_.projection().camera();
    const Vec3 eye = camera.eye();
    camera.yaw = std::remainder(camera.yaw + yaw, 360);
    camera.pitch = std::clamp(camera.pitch + pitch, -90.0, 90.0);
    if (flying_) camera.target += eye - camera.eye();
    if (std::exchange(orthographicForNow_, false)) camera.orthographic = false;
    view_.setCamera(camera);
}

void Navigator::pan(QPointF pixels) {
    const Projection& projection = view_.projection();
    Camera camera = projection.camera();
    camera.target += (projection.up() * pixels.y() - projection.right() * pixels.x()) *
                     projection.metresPerPixel(camera.target);
    view_.setCamera(camera);
}

void Navigator::zoom(QPointF pixel, double notches) {
    const Projection& projection = view_.projection();
    const std::optional<SurfaceHit> hit = pickSurface(view_.shot(), projection.rayAt(pixel));
    zoomAbout(hit ? hit->point : projection.toWorld(pixel, projection.camera().target), notches);
}

void Navigator::zoomAbout(Vec3 anchor, double notches) {
    Camera camera = view_.projection().camera();
    const double distance =
        std::clamp(camera.distance * std::pow(zoomPerNotch, notches), closestDistance, farthestDistance);
    camera.target = anchor + (camera.target - anchor) * (distance / camera.distance);
    camera.distance = distance;
    view_.setCamera(camera);
}

void Navigator::viewFrom(Vec3 side) {
    Camera camera = view_.projection().camera();
    const Camera turned = Camera::lookingAt(side, {});
    camera.yaw = turned.yaw;
    camera.pitch = turned.pitch;
    if (!std::exchange(camera.orthographic, true)) orthographicForNow_ = true;
    view_.setCamera(camera);
}

void Navigator::setFlying(bool flying) {
    flying_ = flying;
    forgetKeys();
    if (!flying) return;
    Camera camera = view_.projection().camera();
    camera.orthographic = false;
    view_.setCamera(camera);
}

bool Navigator::handleKey(const QKeyEvent& event) {
    if (!flying_ || event.modifiers().testAnyFlags(Qt::ControlModifier | Qt::AltModifier)) return false;
    if (event.key() == Qt::Key_Escape || event.key() == Qt::Key_Return) {
        if (event.type() == QEvent::KeyPress) view_.setFlying(false);
        return true;
    }
    if (std::ranges::find(flightKeys, event.key()) == flightKeys.end()) return false;
    if (event.isAutoRepeat() || event.type() == QEvent::ShortcutOverride) return true;
    // The time up to now belongs to the keys that were held, however short a tap was.
    if (!heldKeys_.empty()) fly();
    if (event.type() == QEvent::KeyPress) {
        heldKeys_.insert(event.key());
        sinceStep_.start();
        flight_.start();
    } else {
        heldKeys_.erase(event.key());
        if (heldKeys_.empty()) flight_.stop();
    }
    return true;
}

void Navigator::forgetKeys() {
    heldKeys_.clear();
    flight_.stop();
}

void Navigator::fly() {
    constexpr double degreesPerSecond = 60, distancesPerSecond = 0.45, hurry = 4, longestStep = 0.25;
    const double seconds = std::min(static_cast<double>(sinceStep_.nsecsElapsed()) * 1e-9, longestStep);
    sinceStep_.start();
    const auto push = [&](int more, int less) {
        return (heldKeys_.contains(more) ? seconds : 0) - (heldKeys_.contains(less) ? seconds : 0);
    };
    turn(push(Qt::Key_Left, Qt::Key_Right) * degreesPerSecond,
         push(Qt::Key_Down, Qt::Key_Up) * degreesPerSecond);

    const Projection& projection = view_.projection();
    Camera camera = projection.camera();
    const Vec3 way = projection.forward() * push(Qt::Key_W, Qt::Key_S) +
                     projection.right() * push(Qt::Key_D, Qt::Key_A) + Vec3{0, push(Qt::Key_E, Qt::Key_Q), 0};
    camera.target +=
        way * (camera.distance * distancesPerSecond * (heldKeys_.contains(Qt::Key_Shift) ? hurry : 1));
    view_.setCamera(camera);
}

}  // namespace kinetake
