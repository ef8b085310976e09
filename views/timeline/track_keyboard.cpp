#include <QAccessible>
#include <QKeyEvent>
#include <QScrollBar>

#include "views/timeline/track_view.h"

namespace kinetake {

using StopKind = TrackStop::Kind;

const std::vector<TrackStop>& TrackView::stops() const {
    if (stops_.empty()) stops_ = stopsOf(*bench_.document().scene(), tracks_);
    return stops_;
}

QString TrackView::nameOf(const TrackStop& stop) const {
    return nameOfStop(stop, *bench_.document().scene(), tracks_);
}

QRect TrackView::areaOf(const TrackStop& stop) const {
    const bool onRuler = stop.line == TrackStop::ruler;
    const int top = onRuler ? 0 : layout_.topOf(stop.line),
              height = onRuler ? TrackLayout::rulerHeight : TrackLayout::trackHeight;
    if (stop.kind == StopKind::Line) return {0, top, layout_.size.width(), height};
    constexpr int halfKey = 8;
    const double end =
        stop.kind == StopKind::Clip ? std::min(clipOf(stop.key.object)->end, wholeSeconds()) : stop.key.time;
    const int left = qRound(layout_.xOf(stop.key.time)), right = std::max(left, qRound(layout_.xOf(end)));
    const int spare = stop.kind == StopKind::Clip ? 2 : halfKey;
    return {left - spare, top, right - left + 2 * spare, height};
}

int TrackView::cursorIndex() const {
    if (!cursor_) return -1;
    const auto found =
        std::ranges::find_if(stops(), [&](const TrackStop& stop) { return stop.isSameAs(*cursor_); });
    if (found != stops().end()) return static_cast<int>(found - stops().begin());
    // What it was on has gone, so it is on that line, or on the last.
    const int line = std::min(cursor_->line, stops().back().line);
    return static_cast<int>(std::ranges::find(stops(), line, &TrackStop::line) - stops().begin());
}

// NOLINTNEXTLINE(performance-unnecessary-value-param): selecting makes the stops afresh
void TrackView::goTo(TrackStop stop) {
    cursor_ = stop;
    clickedClip_ = sceneId;
    selectedKeys_ = stop.kind == StopKind::Key ? KeyRefs{stop.key} : KeyRefs();
    if (stop.kind == StopKind::Clip) bench_.document().select({stop.key.object});
    showCursor();
}

void TrackView::showCursor() {
    const int index = cursorIndex();
    if (index < 0) return;
    cursor_ = stops()[index];
    if (cursor_->line != TrackStop::ruler) revealTrack(cursor_->line);
    const double time = cursor_->key.time;
    if (cursor_->kind != StopKind::Line &&
        (time < layout_.firstTime || time > layout_.firstTime + layout_.shownSeconds))
        showSpan(time - layout_.shownSeconds / 2, layout_.shownSeconds);
    viewport()->update();
    bench_.notify(nameOf(*cursor_));
    QAccessibleEvent focus(this, QAccessible::Focus);
    focus.setChild(index);
    QAccessible::updateAccessibility(&focus);
}

void TrackView::stepCursor(int lines, int places) {
    const int index = cursorIndex();
    const std::vector<TrackStop>& all = stops();
    if (index < 0) return goTo(all.front());
    const int line = std::clamp(all[index].line + lines, TrackStop::ruler, all.back().line);
    const int next = std::clamp<int>(index + places, 0, static_cast<int>(all.size()) - 1);
    if (lines != 0) {
        goTo(*std::ranges::find(all, line, &TrackStop::line));
    } else if (all[next].line == line) {
        goTo(all[next]);
    }
}

void TrackView::nudge(FrameIndex frames, Qt::KeyboardModifiers modifiers) {
    Document& document = bench_.document();
    const SceneSettings settings = document.scene()->settings();
    const auto beforeZero = [&](double time) { return shiftedTime(time, frames, settings) < 0; };
    if (!selectedKeys_.empty()) {
        frames = shiftClearOfKeys(*document.scene(), selectedKeys_, frames);
        if (beforeZero(std::ranges::min(selectedKeys_, {}, &KeyRef::time).time)) return;
        KeyRefs moved;
        edits_.edit(
            tr("Move on the timeline"), [&](Scene& scene) { moved = moveKeys(scene, selectedKeys_, frames); },
            "nudge");
        selectedKeys_ = moved;
        if (cursor_ && moved.size() == 1) cursor_->key = *moved.begin();
    } else if (const int index = cursorIndex(); index >= 0 && stops()[index].kind == StopKind::Clip) {
        const KeyRef clip = stops()[index].key;
        if (modifiers & Qt::AltModifier) {
            const bool atStart = modifiers & Qt::ShiftModifier;
            edits_.edit(
                tr("Trim clip"), [&](Scene& scene) { trimClip(scene, clip.object, atStart, frames); },
                "trim");
        } else if (!beforeZero(clip.time)) {
            edits_.edit(
                tr("Move clip"), [&](Scene& scene) { moveClip(scene, clip.object, frames); }, "nudge");
        }
    }
    showCursor();
}

void TrackView::addAtPlayhead(const TrackStop& on) {
    if (on.key.property.empty()) return;
    const KeyRef key{on.key.object, on.key.property, bench_.simulation().time()};
    on.line == TrackStop::ruler ? edits_.addMarker(bench_.simulation().playhead()) : edits_.addKey(key);
    goTo({StopKind::Key, on.line, key});
}

std::function<void()> TrackView::commandFor(const QKeyEvent& press) {
    const int key = press.key(), index = cursorIndex();
    const Qt::KeyboardModifiers modifiers = press.modifiers() & ~Qt::KeypadModifier;
    const int sideways = key == Qt::Key_Right ? 1 : key == Qt::Key_Left ? -1 : 0;
    if (drag_)
        return [this, key] {
            if (key == Qt::Key_Escape) endDrag(true);
        };
    if (sideways != 0 && modifiers.testAnyFlags(Qt::ShiftModifier | Qt::AltModifier) &&
        (index >= 0 || !selectedKeys_.empty()))
        return [=, this] {
            nudge(FrameIndex{sideways} * (modifiers & Qt::ControlModifier ? 10 : 1), modifiers);
        };
    if (modifiers != Qt::NoModifier) return {};
    if (key == Qt::Key_Up || key == Qt::Key_Down)
        return [=, this] { stepCursor(key == Qt::Key_Up ? -1 : 1, 0); };
    if (key == Qt::Key_Delete && !selectedKeys_.empty())
        return [this] { edits_.deleteKeys(KeyRefs(selectedKeys_)); };
    // The window's Delete would take the whole body.
    const bool onClip = index >= 0 && stops()[index].kind == StopKind::Clip;
    if (const Clip* clip = clipOf(onClip ? stops()[index].key.object : clickedClip_);
        key == Qt::Key_Delete && clip && clip->animation)
        return [this, body = clip->object] { edits_.removeAnimation(body); };
    // Until the keyboard has been used in here, its keys are the window's.
    if (index < 0) return {};
    const TrackStop stop = stops()[index];
    const bool isLine = stop.kind == StopKind::Line;
    if (sideways != 0) return [=, this] { stepCursor(0, sideways); };
    if (key == Qt::Key_I || key == Qt::Key_Insert) return [=, this] { addAtPlayhead(stop); };
    if (key == Qt::Key_Escape) return [this] { dropCursor(); };
    // It would delete the selected object, which is nowhere near the cursor.
    if (key == Qt::Key_Delete && isLine) return [] {};
    if (key == Qt::Key_F2 && !isLine && stop.line == TrackStop::ruler)
        return [=, this] { edits_.renameMarker(stop.key.time); };
    if ((key != Qt::Key_Return && key != Qt::Key_Enter) || isLine) return {};
    return [=, this] {
        const double frame = std::round(stop.key.time * bench_.document().scene()->settings().fps);
        bench_.simulation().pause();
        bench_.simulation().seek(static_cast<FrameIndex>(
            std::min<double>(frame, static_cast<double>(bench_.simulation().lastFrame()))));
    };
}

void TrackView::dropCursor() {
    cursor_.reset();
    clickedClip_ = sceneId;
    selectedKeys_.clear();
    viewport()->update();
}

void TrackView::keyPressEvent(QKeyEvent* event) {
    if (const std::function<void()> command = commandFor(*event)) {
        command();
    } else {
        QAbstractScrollArea::keyPressEvent(event);
    }
}

}  // namespace kinetake
