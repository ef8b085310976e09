#include "model/playback/set_now.h"

namespace kinetake {
namespace {

/// A live edit leaves keys one tick apart, and a person hardly ever does.
bool hasPlacedKeys(const Property& property, double fps) {
    const auto oneTickApart = [&](const auto& a, const auto& b) { return (b.time - a.time) * fps < 1.5; };
    return !property.keys.empty() &&
           std::ranges::adjacent_find(property.keys, oneTickApart) == property.keys.end();
}

void setKeyKeepingEase(Property& property, double time, Value value) {
    const auto old = std::ranges::find(property.keys, time, &Key<Value>::time);
    setKey(property, {time, std::move(value), old == property.keys.end() ? Ease::Linear : old->ease});
}

}  // namespace

void recordRamp(Property& property, const SceneSettings& settings, FrameIndex from, FrameIndex ticks,
                Value value) {
    Property straight{property.at(settings.timeOf(from))};
    recordChange(straight, settings.timeOf(from), settings.timeOf(from + ticks), std::move(value));
    for (FrameIndex frame = from; frame < from + ticks; ++frame)
        recordChange(property, settings.timeOf(frame), settings.timeOf(frame + 1),
                     straight.at(settings.timeOf(frame + 1)));
}

FrameIndex DragRamp::ticksFrom(FrameIndex frame, double fps) {
    constexpr double longestSeconds = 0.1;
    const FrameIndex passed = frame - lastMove_.value_or(frame);
    lastMove_ = frame;
    if (passed > 0) ticks_ = std::clamp<FrameIndex>(std::llround(longestSeconds * fps), 1, passed);
    return ticks_;
}

bool setFromNow(Object& object, const Descriptor& descriptor, Value value, const SceneSettings& settings,
                EditMoment moment) {
    Property property = object.get(descriptor.name);
    const double now = settings.timeOf(moment.frame);
    const bool forDisplay = descriptor.effect == Effect::Display;
    const bool animating =
        !property.keys.empty() && (forDisplay || (!moment.running && hasPlacedKeys(property, settings.fps)));
    const bool atStart = !moment.running && moment.frame == 0;
    // A value of the wrong kind would not blend; as a constant it is refused by name.
    const bool rightKind = value.index() == descriptor.fallback.constant.index();
    if (!descriptor.takesKeys || !rightKind || (!animating && (forDisplay || atStart))) {
        object.setValue(descriptor.name, std::move(value));
        return false;
    }
    if (animating) {
        setKeyKeepingEase(property, now, std::move(value));
    } else if (moment.running) {
        recordRamp(property, settings, moment.frame, moment.ticks, std::move(value));
    } else {
        // Over the tick that leads to the playhead, so that the frame on the screen shows it.
        if (property.at(now) == value) return true;
        recordChange(property, settings.timeOf(moment.frame - 1), now, std::move(value));
    }
    object.set(descriptor.name, std::move(property));
    return true;
}

}  // namespace kinetake
