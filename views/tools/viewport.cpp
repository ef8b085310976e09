#include "views/tools/viewport.h"

#include <QActionGroup>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>

#include "model/frame/element_owners.h"
#include "model/playback/simulation_model.h"
#include "model/scene/difference.h"
#include "model/scene/traits.h"
#include "views/render/annotations/trails.h"
#include "views/render/core/scene_camera.h"
#include "views/viewport/axis_marker.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr double hintHeight = 24;

/// Of the points that an object stands for among its parent's. A single one gets some room round it.
Aabb boundsOfElements(const Shot& shot, const Object& object) {
    const Object* parent = shot.scene->parentOf(object.id);
    const ObjectFrame* part = parent ? shot.frame->find(parent->id) : nullptr;
    const auto* points = part ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
    const Attribute* position = points ? part->attribute("position") : nullptr;
    if (!position) return {};
    const ElementOwners owners(*parent, *part);
    Aabb bounds;
    for (std::size_t k = 0; k < points->ids.size(); ++k) {
        if (owners.at(k) == &object) bounds.extend(position->vector(k));
    }
    if (bounds.empty() || bounds.size() != Vec3{}) return bounds;
    const double radius = object.type->has(Trait::Round) ? object.value<double>("radius") : 0;
    return bounds.grown(std::max(2 * radius, shot.projection.camera().halfHeight() / 2));
}

}  // namespace

Viewport::Viewport(Document& document, SimulationModel& simulation, RenderModules modules, QWidget* parent)
    : SceneView(modules, parent),
      document_(document),
      simulation_(simulation),
      modeActions_(new QActionGroup(this)) {
    setObjectName("viewport");
    setAccessibleName(tr("Viewport"));
    setFocusPolicy(Qt::StrongFocus);
    setMouseTracking(true);

    const auto noteActivity = [this] {
        setActivity(simulation_.isSimulating() ? Activity::Simulating
                    : simulation_.isPlaying()  ? Activity::Playing
                                               : Activity::Idle);
    };
    connect(&document, &Document::sceneChanged, this, &Viewport::showContent);
    // Or a quick first frame would be framed for the last project, and overwrite this one's saved view.
    connect(&document, &Document::replaced, this, [this] { awaitedFraming_ = Framing::None; });
    connect(&document, &Document::selectionChanged, this, &Viewport::update);
    connect(&document, &Document::opened, this, &Viewport::restoreView);
    connect(&simulation, &SimulationModel::frameChanged, this, &Viewport::showContent);
    connect(&simulation, &SimulationModel::problemsChanged, this, &Viewport::showContent);
    connect(&simulation, &SimulationModel::waitChanged, this, [this] {
        if (previewedScene_) showContent();
    });
    connect(&simulation, &SimulationModel::transportChanged, this, noteActivity);
    connect(&simulation, &SimulationModel::recordingChanged, this, noteActivity);
    connect(this, &SceneView::cameraChanged, this, &Viewport::storeView);
    noteActivity();
    restoreView();
}

Viewport::~Viewport() {
    // The base class still gets events and signals while it is destroyed.
    disconnect(&document_, nullptr, this, nullptr);
    disconnect(&simulation_, nullptr, this, nullptr);
    cancelGesture();
}

void Viewport::showContent() {
    const ScenePtr before = shot().scene;
    // Frames up to an edit stay true, so a live edit, which lies ahead, costs the trails nothing.
    if (before != document_.scene()) {
        const std::optional<FrameIndex> changed = firstDifferingFrame(*before, *document_.scene());
        if (changed && *changed <= latestShown_) {
            ++revision_;
            latestShown_ = 0;
        }
    }
    if (previewedScene_ &&
        (previewedScene_ != document_.scene() || simulation_.wait() != SimulationModel::Wait::SettingUp)) {
        preview_ = nullptr;
        previewedScene_ = nullptr;
    }
    const FramePtr frame = preview_ ? preview_ : simulation_.frame();
    setContent(document_.scene(),
               simulation_.error() ? frame : proxies_.addedTo(frame, document_.scene(), *document_.assets()));
    setGhost(simulation_.ghostFrame());
    latestShown_ = std::max(latestShown_, shot().frame->index);

    const bool hasPicture = frame || !shot().frame->objects.empty();
    if (awaitedFraming_ == Framing::All && hasPicture && !shot().viewHints.bounds.empty()) frameAll();
    if (awaitedFraming_ == Framing::Selection) frameSelection();
    for (const auto& [priority, tool] : tools_) tool->contentChanged();
}

void Viewport::setPreview(FramePtr frame) {
    preview_ = std::move(frame);
    previewedScene_ = nullptr;
    showContent();
}

void Viewport::endPreview() {
    previewedScene_ = document_.scene();
    showContent();
}

bool Viewport::isUpToDate() const {
    return preview_ || (simulation_.frame() && simulation_.wait() != SimulationModel::Wait::SettingUp);
}

void Viewport::restoreView() {
    gesture_ = nullptr;
    preview_ = nullptr;
    ++revision_;
    awaitedFraming_ = Framing::None;
    const std::optional<Camera> saved = savedView(document_.sceneWithView());
    {
        const QScopedValueRollback restoring(restoring_, true);
        setCamera(saved.value_or(framingView({}, 1)));
    }
    if (!saved) awaitedFraming_ = Framing::All;
    showContent();
}

void Viewport::storeView() {
    if (restoring_) return;
    awaitedFraming_ = Framing::None;
    Scene holder;
    saveView(holder, camera());
    for (const char* property : {"view_eye", "view_target", "view_orthographic"}) {
        document_.setViewValue(property, holder.root.get(property).constant);
    }
}

void Viewport::frameSelection() {
    const Scene& scene = *document_.scene();
    Aabb bounds;
    bool awaited = false;
    for (const ObjectId id : document_.selection()) {
        const Object* object = scene.find(id);
        // Once it is sewn, a panel is no longer at its position.
        if (object && object->type->has(Trait::Panel)) object = scene.parentOf(id);
        const Aabb elements = object ? boundsOfElements(shot(), *object) : Aabb();
        if (const ObjectFrame* part = shot().frame->find(object ? object->id : id)) {
            bounds.extend(part->bounds());
        } else if (!elements.empty()) {
            bounds.extend(elements);
        } else if (object && object->type->has(Trait::Surface)) {
            awaited = !simulation_.error();
        } else if (object && object->type->has(Trait::Positioned)) {
            const double reach =
                std::max(object->type->has(Trait::Round) ? 2 * object->value<double>("radius") : 0,
                         camera().halfHeight() / 2);
            const Vec3 place = object->value<Vec3>("position", shot().frame->time);
            bounds.extend(Aabb::around(place, reach));
        }
    }
    if (!awaited) frameBounds(bounds.empty() ? shot().viewHints.bounds : bounds);
    awaitedFraming_ = awaited ? Framing::Selection : Framing::None;
}

void Viewport::frameEverything() {
    Shot present = shot();
    completeShot(present);
    Aabb bounds = shot().viewHints.bounds;
    // A view that follows something is framed about that.
    if (!shot().viewHints.follow) bounds.extend(boundsOfTrails(present));
    frameBounds(bounds);
}

bool Viewport::report(const Status& status) {
    if (!status) Q_EMIT notice(sentence(status.error().message));
    return static_cast<bool>(status);
}

void Viewport::setToolMode(std::string_view mode) {
    if (mode == toolMode_) return;
    cancelGesture();
    setFlying(false);
    toolMode_ = mode;
    for (QAction* action : modeActions_->actions()) action->setChecked(action->data() == toQt(toolMode_));
    setHovered(nullptr);
    update();
    Q_EMIT toolModeChanged();
}

QAction* Viewport::toolModeAction(std::string_view mode, const QString& text) {
    const std::string name(mode);
    QAction* action = modeActions_->addAction(text);
    action->setData(toQt(name));
    action->setCheckable(true);
    action->setChecked(name == toolMode_);
    connect(action, &QAction::triggered, this, [this, name] { setToolMode(name); });
    return action;
}

bool Viewport::hasTargetAt(const Pointer& pointer) const {
    return std::ranges::any_of(tools_, [&](const auto& entry) { return entry.second->hasTargetAt(pointer); });
}

void Viewport::beginGesture(Tool& tool) {
    gesture_ = &tool;
    gestureHasButton_ = false;
    setFocus();
    setCursor(tool.cursor());
    updateOverlay();
}

void Viewport::finishGesture() {
    if (Tool* tool = std::exchange(gesture_, nullptr)) tool->release(pointer_.value_or(Pointer()));
    setHovered(nullptr);
    updateOverlay();
}

void Viewport::cancelGesture() {
    Tool* tool = std::exchange(gesture_, nullptr);
    if (!tool) return;
    tool->cancel();
    setHovered(nullptr);
    update();
}

void Viewport::completeShot(Shot& shot) {
    shot.history = {[this](FrameIndex index) { return simulation_.frameAt(index); }, revision_};
    const TakeId ghost = simulation_.ghostTake();
    shot.ghostHistory = {[this, ghost](FrameIndex index) { return simulation_.frameOf(ghost, index); },
                         revision_ << 32 | static_cast<std::uint32_t>(ghost)};
    shot.assets = document_.assets();
    shot.selection = guidesShown() ? document_.selection() : std::vector<ObjectId>();
    if (!guidesShown()) return;
    for (const auto& [priority, tool] : tools_) tool->mark(shot);
}

void Viewport::reserveCorners(Overlay& overlay) {
    if (!guidesShown()) return;
    overlay.reserve(Qt::BottomLeftCorner, hintHeight);
    overlay.reserve(Qt::BottomRightCorner, hintHeight);
}

QString Viewport::hint() const {
    if (isFlying())
        return tr("Flying: W A S D move, Q and E go down and up, the arrows look, Shift hurries, Esc ends.");
    if (const Tool* tool = gesture_ ? gesture_ : hovered_; tool && !tool->hint().isEmpty())
        return tool->hint();
    if (const Object* lens = lookedThrough() == sceneId ? nullptr : shot().scene->find(lookedThrough())) {
        return tr("Looking through %1. Move the view to leave it.").arg(toQt(lens->name));
    }
    return shot().viewHints.flat ? tr("Right-drag pans, and the wheel zooms.")
                                 : tr("Right-drag orbits, Shift+right-drag pans, and the wheel zooms.");
}

void Viewport::paintGuides(Overlay& overlay) {
    if (!guidesShown()) return;
    QPainter& painter = overlay.painter;
    // Backwards, so that the tool that gets a press first is also drawn on top.
    for (auto tool = tools_.rbegin(); tool != tools_.rend(); ++tool) {
        painter.save();
        tool->second->paint(overlay);
        painter.restore();
    }
    const QString text = painter.fontMetrics().elidedText(hint(), Qt::ElideRight, width() - 36);
    const QRectF line(8, height() - hintHeight - 6, painter.fontMetrics().horizontalAdvance(text) + 18,
                      hintHeight);
    painter.setPen(Qt::NoPen);
    painter.setBrush(Rgba::of(shot().viewHints.background.value_or(shot().background)).faded(0.8).toQt());
    painter.drawRoundedRect(line, 6, 6);
    painter.setPen(Rgba::of(shot().ink()).faded(gesture_ ? 1 : 0.7).toQt());
    painter.drawText(line, Qt::AlignCenter, text);
}

bool Viewport::leftButtonNavigates(const QMouseEvent& event) const {
    return isFlying() || event.modifiers().testFlag(Qt::AltModifier) ||
           (guidesShown() && !shot().viewHints.flat && isOnAxisMarker(projection(), event.position()));
}

Pointer Viewport::pointerOf(const QMouseEvent& event) const {
    return {event.position(), projection().rayAt(event.position()), event.modifiers()};
}

void Viewport::setHovered(Tool* tool) {
    if (hovered_ && !tool) hovered_->leave();
    if (std::exchange(hovered_, tool) != tool) updateOverlay();
    setCursor(tool ? tool->cursor() : Qt::ArrowCursor);
}

void Viewport::hover() {
    Tool* taker = nullptr;
    for (const auto& [priority, tool] : tools_) {
        if (taker || !pointer_ || isFlying()) {
            tool->leave();
        } else if (tool->hover(*pointer_)) {
            taker = tool.get();
        }
    }
    setHovered(taker);
}

void Viewport::mousePressEvent(QMouseEvent* event) {
    pointer_ = pointerOf(*event);
    menuMayOpen_ = !gesture_ && event->button() == Qt::RightButton;
    if (gesture_) {
        if (event->button() == Qt::RightButton) cancelGesture();
        if (event->button() == Qt::LeftButton) finishGesture();
    } else if (event->button() != Qt::LeftButton || leftButtonNavigates(*event)) {
        setHovered(nullptr);
        SceneView::mousePressEvent(event);
    } else {
        for (const auto& [priority, tool] : tools_) {
            if (!tool->press(*pointer_)) continue;
            beginGesture(*tool);
            gestureHasButton_ = true;
            break;
        }
    }
}

void Viewport::mouseMoveEvent(QMouseEvent* event) {
    pointer_ = pointerOf(*event);
    if (Tool* tool = gesture_) {
        tool->drag(*pointer_);
        setCursor(tool->cursor());
    } else if (event->buttons() != Qt::NoButton) {
        SceneView::mouseMoveEvent(event);
    } else {
        hover();
    }
}

void Viewport::mouseReleaseEvent(QMouseEvent* event) {
    pointer_ = pointerOf(*event);
    if (gesture_ && (!gestureHasButton_ || event->button() != Qt::LeftButton)) return;
    if (gesture_) finishGesture();
    SceneView::mouseReleaseEvent(event);
    if (std::exchange(menuMayOpen_, false) && !isNavigating()) {
        openMenu(Pointer(*pointer_));
    } else if (!gesture_) {
        hover();
    }
}

void Viewport::openMenu(const Pointer& pointer) {
    auto* menu = new QMenu(this);
    menu->setObjectName("viewportMenu");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    for (const auto& [priority, tool] : tools_) {
        tool->extendMenu(*menu, pointer);
        menu->addSeparator();
    }
    Q_EMIT menuOpening(menu);
    menu->popup(mapToGlobal(pointer.pixel.toPoint()));
}

bool Viewport::offerKey(QKeyEvent& event) {
    const bool pressed = event.type() == QEvent::KeyPress;
    // A gesture keeps every key, so that no shortcut pulls the scene from under it.
    if (gesture_) {
        if (pressed && event.key() == Qt::Key_Escape) {
            cancelGesture();
        } else if (pressed && gesture_->wantsKey(event)) {
            gesture_->key(event);
        }
        return true;
    }
    if (isFlying()) return false;
    const auto taker =
        std::ranges::find_if(tools_, [&](const auto& entry) { return entry.second->wantsKey(event); });
    if (taker != tools_.end() && pressed) taker->second->key(event);
    return taker != tools_.end();
}

bool Viewport::event(QEvent* event) {
    switch (event->type()) {
        case QEvent::ShortcutOverride:
        case QEvent::KeyPress:
            if (!offerKey(*static_cast<QKeyEvent*>(event))) break;
            event->accept();
            return true;
        case QEvent::Leave:
            if (gesture_) break;
            pointer_.reset();
            hover();
            break;
        case QEvent::FocusOut:
            cancelGesture();
            break;
        case QEvent::ContextMenu:
            // The mouse's menu waits for the release, since a right drag orbits.
            if (static_cast<QContextMenuEvent*>(event)->reason() == QContextMenuEvent::Keyboard) {
                const QPointF middle = rect().center();
                openMenu(pointer_.value_or(Pointer{middle, projection().rayAt(middle)}));
            }
            event->accept();
            return true;
        default:
            break;
    }
    return SceneView::event(event);
}

}  // namespace kinetake
