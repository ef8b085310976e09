#include "views/timeline/track_stops.h"

#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {

std::vector<TrackStop> stopsOf(const Scene& scene, std::span<const Track> tracks) {
    std::vector<TrackStop> stops;
    const auto addLine = [&](int line, ObjectId object, const std::string& property) {
        stops.push_back({TrackStop::Kind::Line, line, {object, property}});
        if (property.empty()) return;
        for (const Key<Value>& key : scene.find(object)->get(property).keys)
            stops.push_back({TrackStop::Kind::Key, line, {object, property, key.time}});
    };
    addLine(TrackStop::ruler, sceneId, markersProperty);
    for (int line = 0; const Track& track : tracks) {
        addLine(line, track.object, track.property);
        std::vector<Clip> clips = track.clips;
        std::ranges::stable_sort(clips, {}, &Clip::start);
        for (const Clip& clip : clips)
            stops.push_back({TrackStop::Kind::Clip, line, {clip.object, {}, clip.start}});
        ++line;
    }
    return stops;
}

QString nameOfStop(const TrackStop& stop, const Scene& scene, std::span<const Track> tracks) {
    const bool onRuler = stop.line == TrackStop::ruler;
    const auto seconds = [](double time) { return formatQuantity(time, "s", 4); };
    if (stop.kind == TrackStop::Kind::Line) return onRuler ? QObject::tr("Markers") : tracks[stop.line].label;
    const QString time = seconds(stop.key.time);
    if (stop.kind == TrackStop::Kind::Clip) {
        const Clip& clip = *std::ranges::find(tracks[stop.line].clips, stop.key.object, &Clip::object);
        const double end = clip.end;
        return std::isinf(end) ? QObject::tr("Clip “%1” from %2 on").arg(clip.name, time)
                               : QObject::tr("Clip “%1” from %2 to %3").arg(clip.name, time, seconds(end));
    }
    if (!onRuler) return QObject::tr("Key of %1 at %2").arg(tracks[stop.line].label, time);
    return QObject::tr("Marker “%1” at %2")
        .arg(toQt(std::get<std::string>(findKey(scene, stop.key)->value)), time);
}

}  // namespace kinetake
