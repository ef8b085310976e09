#include "views/viewport/scene_view.h"

#include <QGuiApplication>
#include <QPainter>

#include "model/sim/camera_type.h"
#include "views/render/core/scene_camera.h"
#include "views/render/view_hints.h"
#include "views/viewport/axis_marker.h"
#include "views/viewport/navigator.h"
#include "views/viewport/screen.h"
#include "views/widgets/text.h"
#include "views/widgets/theme.h"

namespace kinetake {
namespace {

constexpr int settlingMilliseconds = 220;
/// While a solver runs, a software renderer works for at most this fraction of the time.
constexpr double drawingFraction = 0.25, steeredDrawingFraction = 0.6;
constexpr double shortestRest = 40, longestRest = 125;

QColor wallColorFor(const Frame& frame) {
    if (theme().kind == ThemeKind::Dark) return Shot().background;
    // White smoke would be lost on a pale wall.
    const bool smoky = std::ranges::any_of(frame.objects, [](const ObjectFrame& part) {
        return std::holds_alternative<GridGeometry>(part.geometry);
    });
    return smoky ? QColor(134, 145, 163) : QColor(222, 225, 231);
}

/// Dims what a 16:9 picture through the camera leaves out.
void paintCameraGate(QPainter& painter, QSizeF size) {
    const double margin = (size.width() - size.height() * 16 / 9) / 2;
    const QColor shade(0, 0, 0, 110);
    if (margin <= 0) return;
    painter.fillRect(QRectF(0, 0, margin, size.height()), shade);
    painter.fillRect(QRectF(size.width() - margin, 0, margin, size.height()), shade);
}

}  // namespace

/// A transparent widget over the picture. Qt's raster painter antialiases where its OpenGL one would not,
/// and a highlight can change without the scene being drawn again.
class SceneView::Canvas : public QWidget {
public:
    explicit Canvas(SceneView& view) : QWidget(&view), view_(view) {
        setAttribute(Qt::WA_TransparentForMouseEvents);
        setAttribute(Qt::WA_NoSystemBackground);
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        QPainter painter(this);
        view_.paintOverlay(painter);
    }

private:
    SceneView& view_;
};

SceneView::SceneView(RenderModules modules, QWidget* parent)
    : QWidget(parent),
      modules_(modules),
      navigator_(std::make_unique<Navigator>(*this)),
      screen_(Screen::create(*this, modules, std::bind_front(&SceneView::drawShot, this))),
      canvas_(new Canvas(*this)) {
    screen_->widget().setAttribute(Qt::WA_TransparentForMouseEvents);
    setMinimumSize(160, 120);
    setAccessibleName(tr("3D view"));
    shot_.interactive = true;
    camera_ = framingView({}, 1);
    settling_.setSingleShot(true);
    resting_.setSingleShot(true);
    connect(&settling_, &QTimer::timeout, this, &SceneView::refine);
    connect(&resting_, &QTimer::timeout, this, &SceneView::update);
    sincePicture_.start();
    setContent({}, {});
}

SceneView::~SceneView() = default;

QSize SceneView::sizeHint() const {
    return {640, 480};
}

void SceneView::setContent(ScenePtr scene, FramePtr frame) {
    if (scene && scene == shot_.scene && frame == shot_.frame) return;
    const bool newFrame = frame != shot_.frame;
    shot_.scene = scene ? std::move(scene) : std::make_shared<const Scene>();
    shot_.frame = frame ? std::move(frame) : std::make_shared<const Frame>();
    shot_.viewHints = viewHintsOf(modules_, *shot_.scene, *shot_.frame);
    // In another project the same id may be anything.
    const Object* lens = shot_.scene->find(lookedThrough_);
    if (lookedThrough_ != sceneId && (!lens || lens->type != &cameraType())) lookThrough(sceneId);
    updateProjection();
    noteMotion(newFrame);
}

void SceneView::setGhost(FramePtr ghost) {
    if (ghost == shot_.ghost) return;
    shot_.ghost = std::move(ghost);
    noteMotion();
}

void SceneView::setMarks(DebugDraw marks) {
    marks_ = std::move(marks);
    update();
}

void SceneView::setMode(DrawMode mode) {
    shot_.mode = mode;
    update();
}

void SceneView::setGridShown(bool shown) {
    shot_.grid = shown;
    update();
}

void SceneView::setGuidesShown(bool shown) {
    guidesShown_ = shown;
    update();
}

void SceneView::setActivity(Activity activity) {
    if (std::exchange(activity_, activity) != activity && activity == Activity::Idle) {
        settling_.start(settlingMilliseconds);
    }
}

void SceneView::setCamera(const Camera& camera) {
    camera_ = camera;
    // A camera object lends its place, but not its lens or its tilt.
    camera_.roll = 0;
    camera_.fieldOfView = Camera().fieldOfView;
    lookedThrough_ = sceneId;
    framed_.reset();
    updateProjection();
    noteMotion();
    Q_EMIT cameraChanged();
}

void SceneView::frameAll() {
    frameBounds(shot_.viewHints.bounds);
}

void SceneView::frameBounds(const Aabb& bounds) {
    lookedThrough_ = sceneId;
    updateProjection();
    Camera camera = bounds.empty() ? framingView({}, 1) : projection().camera();
    camera.frame(bounds, static_cast<double>(width()) / std::max(height(), 1));
    setCamera(camera);
    framed_ = bounds;
}

void SceneView::viewFrom(Vec3 side) {
    navigator_->viewFrom(side);
}

void SceneView::lookThrough(ObjectId camera) {
    lookedThrough_ = camera;
    updateProjection();
    noteMotion();
    Q_EMIT cameraChanged();
}

void SceneView::setFlying(bool flying) {
    if (flying == isFlying()) return;
    navigator_->setFlying(flying);
    if (flying) setFocus();
    updateOverlay();
    Q_EMIT flyingChanged(flying);
}

bool SceneView::isFlying() const {
    return navigator_->isFlying();
}

bool SceneView::isNavigating() const {
    return navigator_->hasMoved();
}

QImage SceneView::grabFramebuffer() {
    return screen_->picture();
}

void SceneView::update() {
    screen_->redraw();
    canvas_->update();
}

void SceneView::updateOverlay() {
    canvas_->update();
}

void SceneView::updateProjection() {
    const Object* lens = lookedThrough_ == sceneId ? nullptr : shot_.scene->find(lookedThrough_);
    const Camera camera = lens ? viewThrough(*lens, *shot_.scene, *shot_.frame, shot_.viewHints)
                               : constrained(camera_, shot_.viewHints);
    shot_.projection = Projection(camera, size());
}

void SceneView::noteMotion(bool newFrame) {
    settling_.start(settlingMilliseconds);
    double period = 0;
    if (activity_ == Activity::Simulating && software_) {
        period = newFrame && isSteered()
                     ? std::min(screen_->milliseconds() / steeredDrawingFraction, longestRest)
                     : std::clamp(screen_->milliseconds() / drawingFraction, shortestRest, longestRest);
    }
    const int wait = static_cast<int>(period - static_cast<double>(sincePicture_.elapsed()));
    if (wait < 1) {
        update();
    } else if (!resting_.isActive() || resting_.remainingTime() > wait) {
        resting_.start(wait);
    }
}

void SceneView::refine() {
    if (shot_.quality != Quality::Draft || activity_ != Activity::Idle) return;
    // A hand that rests in the middle of a scrub or an orbit must not find the next picture held up.
    if (QGuiApplication::mouseButtons() != Qt::NoButton) {
        settling_.start(settlingMilliseconds);
    } else {
        update();
    }
}

void SceneView::resizeEvent(QResizeEvent* /*event*/) {
    canvas_->resize(size());
    updateProjection();
    if (framed_ && lookedThrough_ == sceneId) frameBounds(Aabb(*framed_));
    settling_.start(settlingMilliseconds);
    screen_->widget().resize(size());
}

void SceneView::drawShot(Renderer& renderer, unsigned framebuffer) {
    sincePicture_.start();
    software_ = Renderer::isSoftware();
    const bool moving = settling_.isActive() || activity_ != Activity::Idle;
    shot_.quality = moving && software_ ? Quality::Draft : Quality::Fine;
    shot_.pixelRatio = devicePixelRatioF();
    shot_.background = wallColorFor(*shot_.frame);
    shot_.marks = marks_;
    shot_.marksOnTop = {};
    completeShot(shot_);
    const Status status = renderer.draw(shot_, framebuffer);
    problem_ = status ? QString() : sentence(status.error().message);
    resting_.stop();
    if (renderer.wantsAnother()) resting_.start(1);
    Q_EMIT drawn();
}

void SceneView::paintOverlay(QPainter& painter) {
    painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    Overlay overlay(painter, shot_);
    if (guidesShown_ && lookedThrough_ != sceneId) paintCameraGate(painter, size());
    if (guidesShown_ && !shot_.viewHints.flat) {
        overlay.reserve(Qt::TopRightCorner, axisMarkerHeight);
        paintAxisMarker(overlay);
    }
    reserveCorners(overlay);
    Renderer* renderer = screen_->renderer();
    if (renderer) renderer->paint(overlay);
    paintGuides(overlay);
    const QString problem =
        renderer ? problem_ : tr("The 3D view needs OpenGL 3.3, which this graphics driver does not offer.");
    if (!problem.isEmpty()) {
        painter.setPen(theme().danger);
        painter.drawText(rect().adjusted(24, 24, -24, -24), Qt::AlignCenter | Qt::TextWordWrap, problem);
    }
}

bool SceneView::leftButtonNavigates(const QMouseEvent& /*event*/) const {
    return true;
}

bool SceneView::event(QEvent* event) {
    switch (event->type()) {
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
        case QEvent::KeyRelease:
            if (!navigator_->handleKey(*static_cast<QKeyEvent*>(event))) break;
            event->accept();
            return true;
        case QEvent::FocusOut:
            navigator_->forgetKeys();
            break;
        case QEvent::PaletteChange:
            update();
            break;
        default:
            break;
    }
    return QWidget::event(event);
}

void SceneView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton || leftButtonNavigates(*event)) navigator_->press(*event);
}

void SceneView::mouseMoveEvent(QMouseEvent* event) {
    navigator_->move(*event);
}

void SceneView::mouseReleaseEvent(QMouseEvent* event) {
    navigator_->release(*event);
}

void SceneView::wheelEvent(QWheelEvent* event) {
    constexpr double eighthsPerNotch = 120;
    if (event->angleDelta().y() != 0)
        navigator_->zoom(event->position(), event->angleDelta().y() / eighthsPerNotch);
}

}  // namespace kinetake
