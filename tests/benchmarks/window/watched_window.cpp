#include "tests/benchmarks/window/watched_window.h"

#include <QTest>
#include <QTimer>
#include <chrono>
#include <stdexcept>

namespace kinetake::timing {
namespace {

void sendMouse(QTest::MouseAction action, Qt::MouseButton button, const QWidget& widget, QPointF point) {
    QTest::mouseEvent(action, widget.window()->windowHandle(), button, {},
                      widget.mapTo(widget.window(), point.toPoint()));
}

bool runEventsWithin(double duration, const std::function<bool()>& condition) {
    QTimer limit;
    limit.setSingleShot(true);
    limit.setTimerType(Qt::PreciseTimer);
    limit.start(std::max(0, qRound(duration)));
    while (!condition()) {
        if (!limit.isActive()) return false;
        QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
    }
    return true;
}

}  // namespace

double milliseconds() {
    const auto now = std::chrono::steady_clock::now().time_since_epoch();
    return std::chrono::duration<double, std::milli>(now).count();
}

void runEventsFor(double duration) {
    runEventsWithin(duration, [] { return false; });
}

void runEventsUntil(const std::function<bool()>& condition) {
    if (!runEventsWithin(120'000, condition)) throw std::runtime_error("the window never showed it");
}

WatchedWindow::WatchedWindow(const QString& path) {
    watch(viewport());
    window().activateWindow();
    studio_.start(path);
    awaitFrame(0);
}

// A picture is drawn and sent to the screen within one event, so whoever waits sees it only afterwards.
void WatchedWindow::watch(SceneView& view) {
    QObject::connect(&view, &SceneView::drawn, &studio_, [this, &view] {
        last_ = {&view, view.shot().frame};
    });
}

void WatchedWindow::awaitFrame(FrameIndex index) const {
    runEventsUntil(
        [&] { return last_.frame && last_.frame->index == index && !last_.frame->objects.empty(); });
}

void WatchedWindow::press(QPointF point) const {
    sendMouse(QTest::MousePress, Qt::LeftButton, viewport(), point);
}

void WatchedWindow::move(QPointF point) const {
    sendMouse(QTest::MouseMove, Qt::NoButton, viewport(), point);
}

void WatchedWindow::release(QPointF point) const {
    sendMouse(QTest::MouseRelease, Qt::LeftButton, viewport(), point);
}

}  // namespace kinetake::timing
