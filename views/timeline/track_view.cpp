#include "views/timeline/track_view.h"

#include <QHelpEvent>
#include <QMenu>
#include <QPainter>
#include <QScopedValueRollback>
#include <QScrollBar>
#include <QToolTip>

#include "views/timeline/track_accessibility.h"
#include "views/timeline/track_painter.h"
#include "views/widgets/icons.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr double reachPixels = 6;
constexpr int scrollSteps = 100'000;

}  // namespace

TrackView::TrackView(Workbench& bench) : bench_(bench), edits_(bench) {
    // Before it gets a name, at which Qt asks for its interface and keeps that.
    makeTracksAccessible();
    setObjectName("tracks");
    setAccessibleName(tr("Ruler and tracks"));
    setAccessibleDescription(
        tr("The arrows go from track to track, and from key to key. With Shift they move it."));
    setFrameShape(QFrame::NoFrame);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOn);
    viewport()->setMouseTracking(true);
    viewport()->setAttribute(Qt::WA_OpaquePaintEvent);
    Document& document = bench.document();
    connect(&document, &Document::sceneChanged, this, &TrackView::followDocument);
    connect(&document, &Document::selectionChanged, this, &TrackView::followSelection);
    connect(&document, &Document::opened, this, [this] {
        endDrag(false);
        dropCursor();
        verticalScrollBar()->setValue(0);
        edits_.restoreLoopRange();
        showAll();
    });
    connect(&bench.simulation(), &SimulationModel::frameChanged, this, &TrackView::followPlayhead);
    connect(&bench.simulation(), &SimulationModel::recordingChanged, viewport(),
            qOverload<>(&QWidget::update));
    connect(&bench.simulation(), &SimulationModel::transportChanged, viewport(),
            qOverload<>(&QWidget::update));
    followDocument();
}

void TrackView::followDocument() {
    const Document& document = bench_.document();
    const std::vector<Track> old =
        std::exchange(tracks_, tracksOf(*document.scene(), document.selection(), *document.assets()));
    stops_.clear();
    if (!drag_)
        std::erase_if(selectedKeys_, [&](const KeyRef& key) { return !findKey(*document.scene(), key); });
    showSpan(layout_.firstTime, zoomed_ ? layout_.shownSeconds : infinity);
    // Few tracks fit on a small screen, so the one that has just got its first key or a new clip is brought
    // into view.
    const auto content = [](const std::vector<Track>& tracks) {
        std::set<std::pair<ObjectId, std::string>> found;
        for (const Track& track : tracks) {
            if (track.keyed) found.emplace(track.object, track.property);
            for (const Clip& clip : track.clips) found.emplace(clip.object, "");
        }
        return found;
    };
    const auto before = content(old);
    const auto gained = std::ranges::find_if(tracks_, [&](const Track& track) {
        return (track.keyed && !before.contains({track.object, track.property})) ||
               std::ranges::any_of(track.clips, [&](const Clip& clip) {
                   return !before.contains({clip.object, ""});
               });
    });
    if (gained != tracks_.end() && !drag_) revealTrack(gained - tracks_.begin());
}

void TrackView::followSelection() {
    followDocument();
    // A click in here must not move what is under the mouse.
    if (hasFocus()) return;
    const std::vector<ObjectId>& selection = bench_.document().selection();
    const ObjectId active = selection.empty() ? sceneId : selection.back();
    const auto first = std::ranges::find_if(tracks_, [&](const Track& track) {
        return (track.keyed && track.object == active) ||
               std::ranges::find(track.clips, active, &Clip::object) != track.clips.end();
    });
    if (first != tracks_.end()) revealTrack(first - tracks_.begin());
}

void TrackView::revealTrack(std::size_t index) {
    QScrollBar& bar = *verticalScrollBar();
    const int top = static_cast<int>(index) * TrackLayout::trackHeight;
    bar.setValue(std::min(top, std::max(bar.value(), top + TrackLayout::trackHeight - bar.pageStep())));
}

void TrackView::followPlayhead() {
    const double time = bench_.simulation().time();
    if (zoomed_ && !drag_ && (time < layout_.firstTime || time > layout_.firstTime + layout_.shownSeconds)) {
        showSpan(time - 0.05 * layout_.shownSeconds, layout_.shownSeconds);
    }
    viewport()->update();
}

double TrackView::wholeSeconds() const {
    const SceneSettings settings = bench_.document().scene()->settings();
    return settings.timeOf(std::max<FrameIndex>(1, settings.lastFrame()));
}

void TrackView::showSpan(double firstTime, double seconds) {
    constexpr double fewestFrames = 10;
    const double whole = wholeSeconds();
    layout_.size = viewport()->size();
    layout_.shownSeconds =
        std::min(whole, std::max(seconds, fewestFrames / bench_.document().scene()->settings().fps));
    layout_.firstTime = std::clamp(firstTime, 0.0, whole - layout_.shownSeconds);
    zoomed_ = layout_.shownSeconds < whole;

    const QScopedValueRollback guard(settingBars_, true);
    const auto steps = [&](double time) { return static_cast<int>(time / whole * scrollSteps); };
    horizontalScrollBar()->setRange(0, steps(whole - layout_.shownSeconds));
    horizontalScrollBar()->setPageStep(steps(layout_.shownSeconds));
    horizontalScrollBar()->setSingleStep(std::max(1, steps(layout_.shownSeconds) / 30));
    horizontalScrollBar()->setValue(steps(layout_.firstTime));
    const int room = layout_.size.height() - TrackLayout::rulerHeight;
    verticalScrollBar()->setRange(0, static_cast<int>(tracks_.size()) * TrackLayout::trackHeight - room);
    verticalScrollBar()->setPageStep(room);
    // It keeps its room, or the ruler would shift under the mouse whenever a track is added.
    verticalScrollBar()->setEnabled(verticalScrollBar()->maximum() > 0);
    verticalScrollBar()->setSingleStep(TrackLayout::trackHeight / 2);
    layout_.scrolled = verticalScrollBar()->value();
    viewport()->update();
}

void TrackView::zoom(double factor, double x) {
    const double pivot = layout_.timeAt(x), fraction = (pivot - layout_.firstTime) / layout_.shownSeconds;
    showSpan(layout_.firstTime, layout_.shownSeconds / factor);
    showSpan(pivot - fraction * layout_.shownSeconds, layout_.shownSeconds);
}

void TrackView::showAll() {
    showSpan(0, infinity);
}

FrameIndex TrackView::frameAt(double x) const {
    const FrameIndex frame = std::llround(layout_.timeAt(x) * bench_.document().scene()->settings().fps);
    return std::clamp<FrameIndex>(frame, 0, bench_.simulation().lastFrame());
}

const Clip* TrackView::clipOf(ObjectId id) const {
    for (const Track& track : tracks_) {
        const auto found = std::ranges::find(track.clips, id, &Clip::object);
        if (found != track.clips.end()) return &*found;
    }
    return nullptr;
}

TrackView::Hit TrackView::rulerHitAt(QPointF point) const {
    const Scene& scene = *bench_.document().scene();
    const auto near = [&](double time) { return std::abs(layout_.xOf(time) - point.x()) <= reachPixels; };
    // The playhead is always there to be grabbed, even over a marker or the edge of the loop.
    if (near(bench_.simulation().time())) return {Spot::Ruler};
    for (const Key<Value>& marker : scene.root.get(markersProperty).keys) {
        const double across = point.x() - layout_.xOf(marker.time);
        const int width =
            std::min(140, fontMetrics().horizontalAdvance(toQt(std::get<std::string>(marker.value))));
        const bool onFlag = point.y() < TrackLayout::rulerHeight - 8 && across >= -2 && across <= width + 4;
        if (onFlag) return {Spot::Marker, {sceneId, markersProperty, marker.time}};
    }
    if (const std::optional<FrameRange> loop = bench_.simulation().loopRange()) {
        if (near(scene.settings().timeOf(loop->first))) return {Spot::LoopStart};
        if (near(scene.settings().timeOf(loop->last))) return {Spot::LoopEnd};
    }
    return {Spot::Ruler};
}

TrackView::Hit TrackView::hitAt(QPointF point) const {
    const bool onLabels = point.x() < TrackLayout::labelWidth;
    if (point.y() < TrackLayout::rulerHeight) return onLabels ? Hit() : rulerHitAt(point);
    const std::size_t index = layout_.trackAt(point.y());
    if (index >= tracks_.size()) return {onLabels ? Spot::Nothing : Spot::Ruler};
    const Track& track = tracks_[index];
    if (onLabels) return {Spot::Label, {track.object}};
    for (const Clip& clip : track.clips) {
        const double left = layout_.xOf(clip.start),
                     right =
                         std::max(left + 3, layout_.xOf(std::isinf(clip.end) ? wholeSeconds() : clip.end));
        // One that never ends is drawn on past the timeline, and its end is there to be grabbed.
        if (point.x() < left - 2 || (point.x() > right + 2 && std::isfinite(clip.end))) continue;
        const double edge = std::min(reachPixels, (right - left) / 4);
        return {point.x() < left + edge    ? Spot::ClipStart
                : point.x() > right - edge ? Spot::ClipEnd
                                           : Spot::Clip,
                {clip.object}};
    }
    if (track.property.empty()) return {Spot::Ruler};

    const Scene& scene = *bench_.document().scene();
    Hit hit{Spot::Track, {track.object, track.property, scene.settings().timeOf(frameAt(point.x()))}};
    double nearest = reachPixels;
    for (const Key<Value>& key : scene.find(track.object)->get(track.property).keys) {
        const double distance = std::abs(layout_.xOf(key.time) - point.x());
        if (distance > nearest) continue;
        nearest = distance;
        hit.spot = Spot::Key;
        hit.key.time = key.time;
    }
    return hit;
}

QString TrackView::toolTipAt(QPointF point) const {
    const Hit hit = hitAt(point);
    switch (hit.spot) {
        case Spot::Label:
            return tracks_[layout_.trackAt(point.y())].label;
        case Spot::Ruler:
            return tr(
                "Drag to scrub, or with Shift to set the loop. The wheel zooms.\nGreen frames are recorded; amber ones are from before an edit.");
        case Spot::Marker:
            return tr("Drag to move it; double-click to rename it.");
        case Spot::Key:
            return tr("A key at %1. Drag to move it; right-click to ease it.")
                .arg(formatQuantity(hit.key.time, "s", 4));
        case Spot::Track:
            return tr("Double-click to add a key.");
        case Spot::Clip:
        case Spot::ClipStart:
        case Spot::ClipEnd:
            return clipOf(hit.key.object)->animation
                       ? tr("Drag it, or its ends. The slopes are its blends from and to rest, and each line starts a repeat.")
                       : QString();
        default:
            return {};
    }
}

bool TrackView::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        if (commandFor(*static_cast<QKeyEvent*>(event))) event->accept();
    } else if (event->type() == QEvent::FocusIn) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason == Qt::TabFocusReason || reason == Qt::BacktabFocusReason) goTo(stops().front());
    } else if (event->type() == QEvent::FocusOut) {
        const Qt::FocusReason reason = static_cast<QFocusEvent*>(event)->reason();
        if (reason != Qt::PopupFocusReason) endDrag(true);
        if (reason != Qt::PopupFocusReason && reason != Qt::ActiveWindowFocusReason) dropCursor();
    } else if (const int index = event->type() == QEvent::ContextMenu ? cursorIndex() : -1; index >= 0) {
        const TrackStop stop = stops()[index];
        Hit hit{stop.line == TrackStop::ruler ? Spot::Marker : Spot::Key, stop.key};
        if (stop.kind == TrackStop::Kind::Clip) hit.spot = Spot::Clip;
        if (stop.kind == TrackStop::Kind::Line) {
            hit.spot = stop.line == TrackStop::ruler || stop.key.property.empty() ? Spot::Ruler : Spot::Track;
            hit.key.time = bench_.simulation().time();
        }
        showMenu(hit, bench_.simulation().playhead(), viewport()->mapToGlobal(areaOf(stop).bottomLeft()));
        return true;
    }
    return QAbstractScrollArea::event(event);
}

bool TrackView::viewportEvent(QEvent* event) {
    if (event->type() != QEvent::ToolTip) return QAbstractScrollArea::viewportEvent(event);
    const auto* help = static_cast<QHelpEvent*>(event);
    const QString tip = toolTipAt(help->pos());
    QToolTip::showText(help->globalPos(), tip.isEmpty() ? tip : plainToolTip(tip), viewport());
    return true;
}

void TrackView::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(viewport());
    paintTimeline(painter,
                  {layout_, bench_.document(), bench_.simulation(), tracks_, selectedKeys_, selectionBox_});
    if (const int index = cursorIndex(); index >= 0) {
        painter.setClipping(false);
        painter.setPen(QPen(theme().accent, 1));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(QRectF(areaOf(stops()[index])).adjusted(0.5, 0.5, -0.5, -0.5), 3, 3);
    }
}

void TrackView::resizeEvent(QResizeEvent* /*event*/) {
    showSpan(layout_.firstTime, layout_.shownSeconds);
}

void TrackView::scrollContentsBy(int dx, int /*dy*/) {
    if (settingBars_) return;
    showSpan(dx == 0 ? layout_.firstTime : wholeSeconds() * horizontalScrollBar()->value() / scrollSteps,
             layout_.shownSeconds);
}

void TrackView::wheelEvent(QWheelEvent* event) {
    const QPoint turn = event->angleDelta();
    const bool overTracks =
        event->position().y() >= TrackLayout::rulerHeight && verticalScrollBar()->maximum() > 0;
    if (turn.x() != 0 || event->modifiers() & Qt::ShiftModifier) {
        showSpan(layout_.firstTime - (turn.x() + turn.y()) / 1200.0 * layout_.shownSeconds,
                 layout_.shownSeconds);
    } else if (overTracks && !(event->modifiers() & Qt::ControlModifier)) {
        QAbstractScrollArea::wheelEvent(event);
    } else {
        zoom(std::pow(1.25, turn.y() / 120.0), event->position().x());
    }
}

void TrackView::mousePressEvent(QMouseEvent* event) {
    cursor_.reset();
    if (drag_) {
        endDrag(true);
    } else if (!bench_.document().inGesture()) {
        drag_ = dragFor(hitAt(event->position()), *event);
        if (drag_ && drag_->edits) bench_.document().beginGesture();
    }
    viewport()->update();
}

void TrackView::mouseMoveEvent(QMouseEvent* event) {
    if (drag_) {
        drag_->move(event->position());
        viewport()->update();
        return;
    }
    const Spot spot = hitAt(event->position()).spot;
    const bool edge =
        spot == Spot::LoopStart || spot == Spot::LoopEnd || spot == Spot::ClipStart || spot == Spot::ClipEnd;
    const bool movable = spot == Spot::Key || spot == Spot::Clip || spot == Spot::Marker;
    viewport()->setCursor(edge ? Qt::SplitHCursor : movable ? Qt::PointingHandCursor : Qt::ArrowCursor);
}

void TrackView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    endDrag(false);
}

void TrackView::mouseDoubleClickEvent(QMouseEvent* event) {
    const Hit hit = event->button() == Qt::LeftButton ? hitAt(event->position()) : Hit();
    if (hit.spot == Spot::Marker) {
        edits_.renameMarker(hit.key.time);
    } else if (hit.spot == Spot::Track || hit.spot == Spot::Key) {
        edits_.addKey(hit.key);
        selectedKeys_ = {hit.key};
        bench_.simulation().seek(std::llround(hit.key.time * bench_.document().scene()->settings().fps));
    } else {
        mousePressEvent(event);
    }
}

void TrackView::contextMenuEvent(QContextMenuEvent* event) {
    showMenu(hitAt(event->pos()), frameAt(event->pos().x()), event->globalPos());
}

void TrackView::addAnimationEntries(QMenu& menu, const Clip& clip) {
    const ObjectId body = clip.object;
    QAction* repeat = menu.addAction(tr("Repeat the Clip"), this, [this, body](bool on) {
        edits_.edit(tr("Repeat clip"), [&](Scene& scene) { scene.find(body)->setValue("loop", on); });
    });
    repeat->setCheckable(true);
    repeat->setChecked(clip.animation && clip.animation->timing.loop);
    menu.addAction(tr("Play It to the End"), this,
                   [this, body] {
                       edits_.edit(tr("Trim clip"),
                                   [&](Scene& scene) { scene.find(body)->unset("animation_end"); });
                   })
        ->setEnabled(std::isfinite(clip.end));
    menu.addAction(icon("delete"), tr("Remove the Clip"), this,
                   [this, body] { edits_.removeAnimation(body); });
}

void TrackView::showMenu(const Hit& hit, FrameIndex frame, QPoint where) {
    if (hit.spot == Spot::Key && !selectedKeys_.contains(hit.key)) selectedKeys_ = {hit.key};
    viewport()->update();
    QMenu menu;
    if (const KeyRefs keys = selectedKeys_; hit.spot == Spot::Key) {
        const auto addEase = [&](const QString& name, Ease ease) {
            QAction* choice = menu.addAction(name, this, [=, this] { edits_.ease(keys, ease); });
            choice->setCheckable(true);
            choice->setChecked(findKey(*bench_.document().scene(), hit.key)->ease == ease);
        };
        addEase(tr("Linear"), Ease::Linear);
        addEase(tr("Smooth"), Ease::Smooth);
        addEase(tr("Hold"), Ease::Hold);
        menu.addAction(icon("delete"), tr("Delete"), this, [=, this] { edits_.deleteKeys(keys); });
    } else if (hit.spot == Spot::Marker) {
        menu.addAction(icon("rename"), tr("Rename Marker…"), this,
                       [&] { edits_.renameMarker(hit.key.time); });
        menu.addAction(icon("delete"), tr("Delete Marker"), this, [&] { edits_.deleteKeys({hit.key}); });
    } else if (hit.spot == Spot::Track) {
        menu.addAction(icon("key"), tr("Add Key Here"), this, [&] { edits_.addKey(hit.key); });
    } else if (hit.spot == Spot::Clip || hit.spot == Spot::ClipStart || hit.spot == Spot::ClipEnd) {
        bench_.document().select({hit.key.object});
        if (const Clip& clip = *clipOf(hit.key.object); clip.animation) {
            addAnimationEntries(menu, clip);
        } else {
            menu.addAction(bench_.actions().find("edit.delete"));
        }
    }
    menu.addSeparator();
    menu.addAction(icon("marker"), tr("Add Marker Here"), this, [&] { edits_.addMarker(frame); });
    menu.addAction(tr("Start the Loop Here"), this, [&] { edits_.startLoopAt(frame); });
    menu.addAction(tr("End the Loop Here"), this, [&] { edits_.endLoopAt(frame); });
    menu.addAction(bench_.actions().find("playback.clear_loop"));
    menu.addAction(bench_.actions().find("playback.show_all"));
    menu.exec(where);
}

}  // namespace kinetake
