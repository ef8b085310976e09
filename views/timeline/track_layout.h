#pragma once

#include <QRect>
#include <cmath>

#include "model/scene/scene.h"

namespace kinetake {

/// Where times and tracks lie in the timeline, in pixels.
struct TrackLayout {
    static constexpr int labelWidth = 190;
    static constexpr int margin = 14;  ///< Before the first time on show and after the last.
    static constexpr int rulerHeight = 28;
    static constexpr int stripHeight = 4;  ///< Of recorded frames, at the foot of the ruler.
    static constexpr int trackHeight = 22;

    QSize size;
    double firstTime = 0;
    double shownSeconds = 1;
    int scrolled = 0;

    double pixelsPerSecond() const {
        return std::max(1, size.width() - labelWidth - 2 * margin) / shownSeconds;
    }
    /// Held near the widget, so that any time gives a coordinate that can be painted.
    double xOf(double time) const {
        return std::clamp(labelWidth + margin + (time - firstTime) * pixelsPerSecond(), -100.0,
                          size.width() + 100.0);
    }
    double timeAt(double x) const { return firstTime + (x - labelWidth - margin) / pixelsPerSecond(); }

    int topOf(std::size_t track) const {
        return rulerHeight + static_cast<int>(track) * trackHeight - scrolled;
    }
    double middleOf(std::size_t track) const { return topOf(track) + trackHeight / 2.0; }
    std::size_t trackAt(double y) const {
        return static_cast<std::size_t>(std::max(0.0, y - rulerHeight + scrolled) / trackHeight);
    }
    QRect timeArea() const { return {labelWidth, 0, size.width() - labelWidth, size.height()}; }
};

}  // namespace kinetake
