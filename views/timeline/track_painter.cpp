#include "views/timeline/track_painter.h"

#include <QPainter>
#include <QPainterPath>

#include "model/core/round_numbers.h"
#include "views/widgets/icons.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

QColor withOpacity(QColor colour, float opacity) {
    colour.setAlphaF(opacity);
    return colour;
}

class TimelinePainter : TimelinePicture {
public:
    TimelinePainter(QPainter& painter, const TimelinePicture& picture)
        : TimelinePicture(picture), painter_(painter) {}

    void paint() {
        painter_.fillRect(QRect({}, layout.size), colours_.panel);
        painter_.setClipRect(0, rulerHeight, TrackLayout::labelWidth, height_);
        forShownTracks(&TimelinePainter::paintLabel);

        QFont small = painter_.font();
        small.setPixelSize(QFontInfo(small).pixelSize() - 2);
        painter_.setFont(small);
        painter_.setClipping(false);
        paintRecordingNote();
        painter_.setClipRect(layout.timeArea());
        painter_.fillRect(band(0, settings_.timeOf(simulation.lastFrame()), rulerHeight, height_),
                          colours_.sunken);
        paintTicks();
        paintRecording();
        painter_.setRenderHint(QPainter::Antialiasing);
        paintLoopRange();
        painter_.setClipRect(layout.timeArea().adjusted(0, rulerHeight, 0, 0));
        forShownTracks(&TimelinePainter::paintTrack);
        painter_.fillRect(selectionBox, withOpacity(colours_.accent, 0.2F));
        painter_.setClipRect(layout.timeArea());
        paintMarkers();
        paintPlayhead();
    }

private:
    static constexpr int rulerHeight = TrackLayout::rulerHeight;
    static constexpr int stripTop = rulerHeight - TrackLayout::stripHeight;

    QRectF band(double from, double to, double top, double bottom) const {
        return {QPointF(layout.xOf(from), top), QPointF(layout.xOf(to), bottom)};
    }

    void forShownTracks(void (TimelinePainter::*paintOne)(std::size_t)) {
        const std::size_t end = std::min(tracks.size(), layout.trackAt(height_) + 1);
        for (std::size_t track = layout.trackAt(rulerHeight); track < end; ++track) (this->*paintOne)(track);
    }

    void paintLabel(std::size_t index) {
        const Track& track = tracks[index];
        const bool used = track.property.empty() || track.keyed;
        const QRect line(10, layout.topOf(index), TrackLayout::labelWidth - 14, TrackLayout::trackHeight);
        icon(typeIconName(*track.type), used ? &Theme::text : &Theme::dimText)
            .paint(&painter_, {line.left(), line.top() + 4, 14, 14});
        painter_.setPen(used ? colours_.text : colours_.dimText);
        const QRect words = line.adjusted(21, 0, 0, 0);
        painter_.drawText(words, Qt::AlignVCenter,
                          painter_.fontMetrics().elidedText(track.label, Qt::ElideMiddle, words.width()));
    }

    void paintRecordingNote() {
        const FrameIndex recorded = simulation.recordedFrames();
        const QString seconds = QLocale().toString(settings_.timeOf(recorded - 1), 'f', 2);
        painter_.setPen(colours_.dimText);
        painter_.drawText(
            QRect(10, 0, TrackLayout::labelWidth - 14, rulerHeight), Qt::AlignVCenter,
            recorded > 1 ? QObject::tr("%1 s recorded").arg(seconds) : QObject::tr("Nothing recorded yet"));
    }

    void paintTicks() {
        constexpr double labelPixels = 64, tickPixels = 7;
        const double first = std::max(0.0, layout.timeAt(TrackLayout::labelWidth)),
                     last = layout.timeAt(layout.size.width());
        const double step = roundedUp(labelPixels / layout.pixelsPerSecond());
        const double minor =
            layout.pixelsPerSecond() / settings_.fps >= tickPixels ? 1 / settings_.fps : step / 5;
        for (double k = std::floor(first / minor); k * minor <= last; ++k) {
            painter_.fillRect(static_cast<int>(layout.xOf(k * minor)), stripTop - 3, 1, 3, colours_.line);
        }
        painter_.setPen(colours_.dimText);
        for (double k = std::floor(first / step); k * step <= last; ++k) {
            const int x = static_cast<int>(layout.xOf(k * step));
            painter_.fillRect(x, stripTop - 6, 1, 6, colours_.dimText);
            painter_.fillRect(x, rulerHeight, 1, height_, withOpacity(colours_.line, 0.5F));
            painter_.drawText(QRect(x - 40, 2, 80, stripTop - 8), Qt::AlignCenter,
                              formatQuantity(k * step, "s"));
        }
    }

    void paintRecording() {
        const auto strip = [&](FrameIndex from, FrameIndex to) {
            return band(settings_.timeOf(from), settings_.timeOf(to), stripTop, rulerHeight);
        };
        const FrameIndex lastRecorded = std::max<FrameIndex>(0, simulation.recordedFrames() - 1);
        painter_.fillRect(strip(0, simulation.lastFrame()), colours_.field);
        painter_.fillRect(strip(0, lastRecorded), colours_.good);
        if (simulation.outdatedEnd() - 1 > lastRecorded) {
            painter_.fillRect(strip(lastRecorded, simulation.outdatedEnd() - 1),
                              withOpacity(colours_.warning, 0.55F));
        }
    }

    void paintLoopRange() {
        const std::optional<FrameRange> range = simulation.loopRange();
        if (!range) return;
        const QRectF area = band(settings_.timeOf(range->first), settings_.timeOf(range->last), 0, height_);
        painter_.fillRect(area, withOpacity(colours_.accent, 0.12F));
        for (const double x : {area.left(), area.right()}) {
            painter_.fillRect(QRectF(x - 1.5, 2, 3, stripTop - 2), colours_.accent);
        }
    }

    void paintTrack(std::size_t index) {
        const Track& track = tracks[index];
        const double y = layout.middleOf(index);
        painter_.fillRect(QRect(0, layout.topOf(index + 1) - 1, layout.size.width(), 1),
                          withOpacity(colours_.line, 0.35F));
        for (const Clip& clip : track.clips) paintClip(clip, y);
        if (track.property.empty()) return;
        const std::vector<Key<Value>>& keys = scene_.find(track.object)->get(track.property).keys;
        if (keys.empty()) return;
        painter_.fillRect(band(keys.front().time, keys.back().time, y - 1, y + 1),
                          withOpacity(colours_.key, 0.35F));
        double lastX = -infinity;
        for (const Key<Value>& key : keys) {
            // A recorded gesture has a key on every frame, far more than there are pixels for.
            const double x = layout.xOf(key.time);
            if (x - lastX < 3) continue;
            lastX = x;
            paintKey({x, y}, key.ease, selectedKeys.contains({track.object, track.property, key.time}));
        }
    }

    /// Its shape tells its ease: a diamond is linear, a square holds, a circle is smooth.
    void paintKey(QPointF centre, Ease ease, bool selected) {
        painter_.setPen(QPen(selected ? colours_.accent : colours_.sunken, selected ? 2 : 1));
        painter_.setBrush(selected ? colours_.text : colours_.key);
        if (ease == Ease::Smooth) {
            painter_.drawEllipse(centre, 5, 5);
        } else if (ease == Ease::Hold) {
            painter_.drawRect(QRectF(centre.x() - 4.5, centre.y() - 4.5, 9, 9));
        } else {
            painter_.drawConvexPolygon(QPolygonF({{0, -6}, {6, 0}, {0, 6}, {-6, 0}}).translated(centre));
        }
    }

    void paintClip(const Clip& clip, double y) {
        QRectF box = band(clip.start, clip.end, y - 8, y + 8);
        box.setWidth(std::max(box.width(), 3.0));
        const bool selected = document.isSelected(clip.object);
        painter_.setPen(QPen(selected ? colours_.text : colours_.accent, 1));
        painter_.setBrush(colours_.selection);
        painter_.drawRoundedRect(box, 4, 4);
        if (clip.animation) {
            paintBlendsAndRepeats(*clip.animation, box);
            box.setLeft(std::min(box.right(), layout.xOf(clip.start + clip.animation->timing.blend)));
        }
        box.setLeft(std::max<double>(box.left(), TrackLayout::labelWidth) + 6);
        painter_.setPen(colours_.text);
        painter_.drawText(
            box, Qt::AlignVCenter,
            painter_.fontMetrics().elidedText(clip.name, Qt::ElideRight, static_cast<int>(box.width()) - 4));
    }

    /// The filled height is the clip's weight. A line parts each repeat from the next, or marks the start of
    /// the held last pose.
    void paintBlendsAndRepeats(const PlayedClip& played, const QRectF& box) {
        constexpr double samplePixels = 2, closestLinePixels = 4;
        const ClipTiming& timing = played.timing;
        const double left = std::max<double>(box.left(), TrackLayout::labelWidth);
        QPolygonF weight{{left, box.bottom()}};
        for (int k = 0; left + k * samplePixels <= box.right(); ++k) {
            const double x = left + k * samplePixels;
            weight << QPointF(
                x, box.bottom() - box.height() * timing.phaseAt(layout.timeAt(x), played.seconds).weight);
        }
        weight << box.bottomRight();
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(withOpacity(colours_.accent, 0.4F));
        painter_.drawPolygon(weight);

        const double period = played.seconds / timing.speed, first = timing.animationStart + timing.blend;
        if (!std::isfinite(period) || period * layout.pixelsPerSecond() < closestLinePixels) return;
        const double from =
            timing.loop ? std::max(1.0, std::ceil((layout.timeAt(left) - first) / period)) : 1;
        for (double k = from; timing.loop || k == 1; ++k) {
            const double x = layout.xOf(first + k * period);
            if (x >= box.right() - 1) break;
            painter_.fillRect(QRectF(std::round(x), box.top() + 1, 1, box.height() - 2),
                              withOpacity(colours_.text, 0.55F));
        }
    }

    void paintMarkers() {
        for (const Key<Value>& marker : scene_.root.get(markersProperty).keys) {
            const double x = layout.xOf(marker.time);
            const QString name = painter_.fontMetrics().elidedText(toQt(std::get<std::string>(marker.value)),
                                                                   Qt::ElideRight, 140);
            const QRectF flag(x, 3, painter_.fontMetrics().horizontalAdvance(name) + 10, stripTop - 8);
            painter_.fillRect(QRectF(x - 0.5, 3, 1, height_), withOpacity(colours_.key, 0.7F));
            painter_.fillRect(flag, colours_.key);
            painter_.setPen(Qt::black);
            painter_.drawText(flag, Qt::AlignCenter, name);
        }
    }

    void paintPlayhead() {
        const double x = std::round(layout.xOf(simulation.time()));
        const QString number = QString::number(simulation.playhead());
        const double width = std::max(20, painter_.fontMetrics().horizontalAdvance(number) + 12);
        const QRectF head(x - width / 2, 2, width, stripTop - 7);
        painter_.fillRect(QRectF(x - 1, head.bottom() - 1, 2, height_), colours_.accent);
        painter_.setPen(Qt::NoPen);
        painter_.setBrush(colours_.accent);
        painter_.drawRoundedRect(head, 4, 4);
        painter_.setPen(Qt::white);
        painter_.drawText(head, Qt::AlignCenter, number);
    }

    QPainter& painter_;
    const Theme& colours_ = theme();
    const Scene& scene_ = *document.scene();
    const SceneSettings settings_ = scene_.settings();
    const int height_ = layout.size.height();
};

}  // namespace

void paintTimeline(QPainter& painter, const TimelinePicture& picture) {
    TimelinePainter(painter, picture).paint();
}

}  // namespace kinetake
