#include "views/timeline/timeline_edits.h"

#include <QInputDialog>
#include <QMainWindow>

#include "model/sim/collider.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

void setMarker(Scene& scene, double time, const QString& name) {
    Property markers = scene.root.get(markersProperty);
    setKey(markers, {time, name.toStdString()});
    scene.root.set(markersProperty, std::move(markers));
}

/// The properties that hold the ends of an object's clip.
std::pair<const char*, const char*> clipEdgesOf(const Object& object) {
    if (object.type->timed) return {"start", "end"};
    return {"animation_start", "animation_end"};
}

}  // namespace

void moveClip(Scene& scene, ObjectId id, FrameIndex frames) {
    Object& object = *scene.find(id);
    if (object.type->timed) return shiftClip(scene, id, frames);
    const auto [start, end] = clipEdgesOf(object);
    for (const char* edge : {start, end})
        object.setValue(edge,
                        std::max(0.0, shiftedTime(object.value<double>(edge), frames, scene.settings())));
}

void trimClip(Scene& scene, ObjectId id, bool atStart, FrameIndex frames) {
    const SceneSettings settings = scene.settings();
    Object& clip = *scene.find(id);
    const auto [startName, endName] = clipEdgesOf(clip);
    const auto from = clip.value<double>(startName), end = clip.value<double>(endName);
    // A body's clip is drawn to the end of its blend back to rest.
    const FrameIndex blendFrames =
        clip.type->timed ? 0 : std::llround(clip.value<double>("blend") * settings.fps);
    const double to =
        std::isinf(end) ? std::max(from, settings.timeOf(settings.lastFrame() - blendFrames)) : end;
    const double edge = shiftedTime(atStart ? from : to, frames, settings);
    clip.setValue(atStart ? startName : endName,
                  atStart ? std::max(0.0, std::min(edge, shiftedTime(to, -1, settings)))
                          : std::max(edge, shiftedTime(from, 1, settings)));
}

void TimelineEdits::edit(const QString& label, Document::Change change, const QString& mergeKey) const {
    if (const Status done = bench_.document().edit(label, change, mergeKey); !done)
        bench_.notify(sentence(done.error().message));
}

void TimelineEdits::addKey(const KeyRef& key) const {
    edit(tr("Add key"), [&](Scene& scene) { insertKey(scene, key); });
}

void TimelineEdits::deleteKeys(const KeyRefs& keys) const {
    edit(tr("Delete from the timeline"), [&](Scene& scene) { removeKeys(scene, keys); });
}

void TimelineEdits::ease(const KeyRefs& keys, Ease ease) const {
    edit(tr("Ease keys"), [&](Scene& scene) { easeKeys(scene, keys, ease); });
}

void TimelineEdits::removeAnimation(ObjectId body) const {
    edit(tr("Remove clip"), [&](Scene& scene) {
        Object& object = *scene.find(body);
        object.unset(object.isSet("animation") ? "animation" : "cache");
    });
}

void TimelineEdits::addMarker(FrameIndex frame) const {
    edit(tr("Add marker"), [&](Scene& scene) {
        const double time = scene.settings().timeOf(frame);
        if (findKey(scene, {sceneId, markersProperty, time})) return;
        setMarker(scene, time, tr("Marker %1").arg(scene.root.get(markersProperty).keys.size() + 1));
    });
}

void TimelineEdits::renameMarker(double time) const {
    const QString old = toQt(bench_.document().scene()->root.value<std::string>(markersProperty, time));
    const QString name =
        QInputDialog::getText(&bench_.window(), tr("Rename Marker"), tr("Name:"), QLineEdit::Normal, old)
            .trimmed();
    if (!name.isEmpty()) edit(tr("Rename marker"), [&](Scene& scene) { setMarker(scene, time, name); });
}

void TimelineEdits::setLoopRange(std::optional<FrameRange> range) const {
    if (range && range->first >= range->last) range.reset();
    const SceneSettings settings = bench_.document().scene()->settings();
    bench_.document().setViewValue("loop_start", settings.timeOf(range ? range->first : 0));
    bench_.document().setViewValue("loop_end", settings.timeOf(range ? range->last : 0));
    bench_.simulation().setLoopRange(range);
    if (range) bench_.simulation().setLooping(true);
}

void TimelineEdits::restoreLoopRange() const {
    const Scene& scene = *bench_.document().scene();
    const auto frameOf = [&](const char* edge) {
        return std::min<FrameIndex>(bench_.simulation().lastFrame(),
                                    std::llround(scene.root.value<double>(edge) * scene.settings().fps));
    };
    setLoopRange(FrameRange{frameOf("loop_start"), frameOf("loop_end")});
}

void TimelineEdits::startLoopAt(FrameIndex frame) const {
    const std::optional<FrameRange> old = bench_.simulation().loopRange();
    setLoopRange(FrameRange{frame, old && old->last > frame ? old->last : bench_.simulation().lastFrame()});
}

void TimelineEdits::endLoopAt(FrameIndex frame) const {
    const std::optional<FrameRange> old = bench_.simulation().loopRange();
    setLoopRange(FrameRange{old && old->first < frame ? old->first : 0, frame});
}

void TimelineEdits::jumpToKey(int direction) const {
    const Scene& scene = *bench_.document().scene();
    SimulationModel& simulation = bench_.simulation();
    const double fps = scene.settings().fps;
    FrameIndex nearest = direction > 0 ? simulation.lastFrame() : 0;
    const auto consider = [&](double time) {
        if (!(time * fps < static_cast<double>(simulation.lastFrame()))) return;
        const FrameIndex frame = std::llround(time * fps);
        if ((frame - simulation.playhead()) * direction > 0 && (nearest - frame) * direction > 0)
            nearest = frame;
    };
    std::vector<const Object*> objects = scene.objects();
    objects.push_back(&scene.root);
    for (const Object* object : objects) {
        if (object->type->timed) {
            consider(object->value<double>("start"));
            consider(object->value<double>("end"));
            if (std::isfinite(object->value<double>("end"))) continue;
        }
        if (const auto played = playedClipOf(*object, fps, *bench_.document().assets())) {
            consider(played->timing.animationStart);
            consider(played->timing.animationEnd);
        }
        for (const auto& [name, property] : object->properties) {
            for (const Key<Value>& key : property.keys) consider(key.time);
        }
    }
    simulation.pause();
    simulation.seek(nearest);
}

}  // namespace kinetake
