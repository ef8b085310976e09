#pragma once

#include <QRectF>
#include <span>

#include "model/playback/simulation_model.h"
#include "model/scene/key_edits.h"
#include "views/timeline/track_layout.h"
#include "views/timeline/tracks.h"

class QPainter;

namespace kinetake {

/// Everything that the timeline shows.
struct TimelinePicture {
    const TrackLayout& layout;
    const Document& document;
    const SimulationModel& simulation;
    std::span<const Track> tracks;
    const KeyRefs& selectedKeys;
    QRectF selectionBox;
};

void paintTimeline(QPainter& painter, const TimelinePicture& picture);

}  // namespace kinetake
