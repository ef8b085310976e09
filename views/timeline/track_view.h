#pragma once

#include <QAbstractScrollArea>
#include <functional>
#include <optional>
#include <vector>

#include "views/timeline/timeline_edits.h"
#include "views/timeline/track_layout.h"
#include "views/timeline/track_stops.h"
#include "views/timeline/tracks.h"

class QMenu;

namespace kinetake {

/// The ruler and the tracks under it.
class TrackView : public QAbstractScrollArea {
    Q_OBJECT

public:
    explicit TrackView(Workbench& bench);

    const TrackLayout& trackLayout() const { return layout_; }
    const std::vector<Track>& tracks() const { return tracks_; }
    /// Above 1 magnifies, about the time under this pixel.
    void zoom(double factor, double x);
    void showAll();

    const std::vector<TrackStop>& stops() const;
    QString nameOf(const TrackStop& stop) const;
    QRect areaOf(const TrackStop& stop) const;
    /// Of the stop that the keyboard is on; -1 while the mouse is in charge.
    int cursorIndex() const;

    QSize sizeHint() const override { return {600, 100}; }
    QSize minimumSizeHint() const override {
        return {300, TrackLayout::rulerHeight + TrackLayout::trackHeight};
    }

protected:
    bool event(QEvent* event) override;
    bool viewportEvent(QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;
    void scrollContentsBy(int dx, int dy) override;
    void wheelEvent(QWheelEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void mouseDoubleClickEvent(QMouseEvent* event) override;
    void contextMenuEvent(QContextMenuEvent* event) override;

private:
    enum class Spot {
        Nothing,
        Label,
        Ruler,
        LoopStart,
        LoopEnd,
        Marker,
        Key,
        Clip,
        ClipStart,
        ClipEnd,
        Track
    };
    struct Hit {
        Spot spot = Spot::Nothing;
        KeyRef key;  ///< Its object alone for a clip or label; at the mouse's frame for a track.
    };
    struct Drag {
        std::function<void(QPointF)> move;
        std::function<void()> cancel;
        bool edits = false;
    };

    void followDocument();
    void followSelection();
    void followPlayhead();
    void revealTrack(std::size_t index);
    void showSpan(double firstTime, double seconds);
    double wholeSeconds() const;
    FrameIndex frameAt(double x) const;
    /// Null if the object has none.
    const Clip* clipOf(ObjectId id) const;
    Hit hitAt(QPointF point) const;
    Hit rulerHitAt(QPointF point) const;
    QString toolTipAt(QPointF point) const;

    void showMenu(const Hit& hit, FrameIndex frame, QPoint where);
    void addAnimationEntries(QMenu& menu, const Clip& clip);

    // track_keyboard.cpp
    /// Empty for a key that is not the timeline's.
    std::function<void()> commandFor(const QKeyEvent& press);
    void goTo(TrackStop stop);
    void stepCursor(int lines, int places);
    void showCursor();
    void dropCursor();
    void nudge(FrameIndex frames, Qt::KeyboardModifiers modifiers);
    void addAtPlayhead(const TrackStop& on);

    // track_drags.cpp
    std::optional<Drag> dragFor(const Hit& hit, const QMouseEvent& press);
    Drag scrubDrag(QPointF start);
    Drag loopDrag(FrameIndex fixedEdge);
    Drag panDrag(QPointF start);
    Drag boxDrag(QPointF start, bool adding);
    Drag keyDrag(const KeyRefs& keys, QPointF start);
    Drag clipDrag(const Hit& hit, QPointF start);
    /// Each move applies `change` afresh to the scene as it was, with the frames moved since `start`.
    Drag editDrag(const QString& label, QPointF start, double earliestTime,
                  const std::function<void(Scene&, FrameIndex)>& change);
    void endDrag(bool cancelled);

    Workbench& bench_;
    TimelineEdits edits_;
    TrackLayout layout_;
    std::vector<Track> tracks_;
    mutable std::vector<TrackStop> stops_;  ///< Made on demand.
    std::optional<TrackStop> cursor_;
    ObjectId clickedClip_ = sceneId;  ///< The object whose clip got the last click.
    KeyRefs selectedKeys_;
    QRectF selectionBox_;
    std::optional<Drag> drag_;
    bool zoomed_ = false;
    bool settingBars_ = false;
};

}  // namespace kinetake
