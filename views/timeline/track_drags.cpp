#include <QMouseEvent>
#include <QScrollBar>

#include "views/timeline/track_view.h"

namespace kinetake {

std::optional<TrackView::Drag> TrackView::dragFor(const Hit& hit, const QMouseEvent& press) {
    const QPointF start = press.position();
    clickedClip_ = sceneId;
    if (press.button() == Qt::MiddleButton) return panDrag(start);
    if (press.button() != Qt::LeftButton) return {};
    const bool adding = press.modifiers().testAnyFlags(Qt::ShiftModifier | Qt::ControlModifier);
    const bool onSelectedKey = hit.spot == Spot::Key && selectedKeys_.contains(hit.key);
    if (!adding && !onSelectedKey) selectedKeys_.clear();
    switch (hit.spot) {
        case Spot::Nothing:
            return {};
        case Spot::Label:
            bench_.document().select(hit.key.object == sceneId ? std::vector<ObjectId>()
                                                               : std::vector{hit.key.object});
            return {};
        case Spot::Ruler:
            return adding ? loopDrag(frameAt(start.x())) : scrubDrag(start);
        case Spot::LoopStart:
            return loopDrag(bench_.simulation().loopRange()->last);
        case Spot::LoopEnd:
            return loopDrag(bench_.simulation().loopRange()->first);
        case Spot::Track:
            return boxDrag(start, adding);
        case Spot::Marker:
        case Spot::Key:
            if (adding && onSelectedKey) {
                selectedKeys_.erase(hit.key);
                return {};
            }
            selectedKeys_.insert(hit.key);
            return keyDrag(selectedKeys_, start);
        default:
            bench_.document().select({hit.key.object});
            clickedClip_ = hit.key.object;
            return clipDrag(hit, start);
    }
}

TrackView::Drag TrackView::scrubDrag(QPointF start) {
    SimulationModel& simulation = bench_.simulation();
    const FrameIndex before = simulation.playhead();
    simulation.pause();
    simulation.seek(frameAt(start.x()));
    return {[this, &simulation](QPointF point) { simulation.seek(frameAt(point.x())); },
            [&simulation, before] { simulation.seek(before); }};
}

TrackView::Drag TrackView::loopDrag(FrameIndex fixedEdge) {
    return {[this, fixedEdge](QPointF point) {
                const FrameIndex edge = frameAt(point.x());
                edits_.setLoopRange(FrameRange{std::min(edge, fixedEdge), std::max(edge, fixedEdge)});
            },
            [this, before = bench_.simulation().loopRange()] { edits_.setLoopRange(before); }};
}

TrackView::Drag TrackView::panDrag(QPointF start) {
    const auto move = [this, start, before = layout_](QPointF point) {
        verticalScrollBar()->setValue(before.scrolled - static_cast<int>(point.y() - start.y()));
        showSpan(before.firstTime - (point.x() - start.x()) / before.pixelsPerSecond(), before.shownSeconds);
    };
    return {move, [move, start] { move(start); }};
}

TrackView::Drag TrackView::boxDrag(QPointF start, bool adding) {
    const auto move = [this, start, before = adding ? selectedKeys_ : KeyRefs()](QPointF point) {
        selectionBox_ = QRectF(start, point).normalized();
        selectedKeys_ = before;
        const std::size_t end = std::min(tracks_.size(), layout_.trackAt(selectionBox_.bottom()) + 1);
        for (std::size_t index = layout_.trackAt(selectionBox_.top()); index < end; ++index) {
            const Track& track = tracks_[index];
            if (track.property.empty()) continue;
            for (const Key<Value>& key :
                 bench_.document().scene()->find(track.object)->get(track.property).keys) {
                const double x = layout_.xOf(key.time);
                if (x >= selectionBox_.left() && x <= selectionBox_.right())
                    selectedKeys_.insert({track.object, track.property, key.time});
            }
        }
    };
    return {move, [this, before = selectedKeys_] { selectedKeys_ = before; }};
}

TrackView::Drag TrackView::editDrag(const QString& label, QPointF start, double earliestTime,
                                    const std::function<void(Scene&, FrameIndex)>& change) {
    const ScenePtr before = bench_.document().scene();
    const double fps = before->settings().fps;
    const auto furthestBack = -static_cast<FrameIndex>(std::clamp(earliestTime * fps + 1e-6, 0.0, 1e15));
    const auto move = [=, this, moving = false](QPointF point) mutable {
        constexpr double dragThresholdPixels = 3;
        moving = moving || std::abs(point.x() - start.x()) >= dragThresholdPixels;
        if (!moving) return;
        const FrameIndex frames = std::llround((point.x() - start.x()) / layout_.pixelsPerSecond() * fps);
        edits_.edit(label, [&](Scene& scene) {
            scene = *before;
            change(scene, std::max(frames, furthestBack));
        });
    };
    return {move, [this, keys = selectedKeys_] { selectedKeys_ = keys; }, true};
}

TrackView::Drag TrackView::keyDrag(const KeyRefs& keys, QPointF start) {
    return editDrag(
        tr("Move on the timeline"), start, std::ranges::min(keys, {}, &KeyRef::time).time,
        [this, keys](Scene& scene, FrameIndex frames) { selectedKeys_ = moveKeys(scene, keys, frames); });
}

TrackView::Drag TrackView::clipDrag(const Hit& hit, QPointF start) {
    const ObjectId id = hit.key.object;
    if (hit.spot == Spot::Clip) {
        return editDrag(tr("Move clip"), start, clipOf(id)->start,
                        [id](Scene& scene, FrameIndex frames) { moveClip(scene, id, frames); });
    }
    return editDrag(tr("Trim clip"), start, infinity,
                    [id, atStart = hit.spot == Spot::ClipStart](Scene& scene, FrameIndex frames) {
                        trimClip(scene, id, atStart, frames);
                    });
}

void TrackView::endDrag(bool cancelled) {
    const std::optional<Drag> drag = std::exchange(drag_, std::nullopt);
    if (!drag) return;
    if (drag->edits) cancelled ? bench_.document().cancelGesture() : bench_.document().endGesture();
    if (cancelled) drag->cancel();
    selectionBox_ = {};
    viewport()->update();
}

}  // namespace kinetake
