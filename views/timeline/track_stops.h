#pragma once

#include <QString>
#include <span>
#include <vector>

#include "model/scene/key_edits.h"
#include "views/timeline/tracks.h"

namespace kinetake {

/// A place in the timeline that the keyboard can go to, and that a screen reader can name.
struct TrackStop {
    enum class Kind { Line, Key, Clip };
    /// The line of the markers, which are its keys.
    static constexpr int ruler = -1;

    Kind kind = Kind::Line;
    int line = ruler;  ///< The index of its track.
    KeyRef key;        ///< A line has no time, and a clip no property.

    /// Lines move as tracks come and go, and clips change lines as they are moved.
    bool isSameAs(const TrackStop& other) const {
        return kind == other.kind && (kind == Kind::Clip ? key.object == other.key.object : key == other.key);
    }
};

/// Each line from the top, followed by what is on it from the left.
std::vector<TrackStop> stopsOf(const Scene& scene, std::span<const Track> tracks);

QString nameOfStop(const TrackStop& stop, const Scene& scene, std::span<const Track> tracks);

}  // namespace kinetake
