#include "views/modules/cloth/editor/pin_edits.h"

#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/cloth/cloth_types.h"
#include "views/modules/cloth/editor/cloth_edits.h"
#include "views/tools/viewport.h"

namespace kinetake {
namespace {

std::vector<const Object*> timedPinsOf(const Scene& scene, const Object& cloth) {
    std::vector<const Object*> pins = scene.objectsOfType(pinType());
    std::erase_if(pins, [&](const Object* pin) { return pin->value<std::string>("target") != cloth.name; });
    return pins;
}

Indices sortedVerticesOf(const Object& pin) {
    return unionOf(pin.value<Indices>("vertices"), {});
}

void addTimedPin(Scene& scene, ObjectId cloth, const Indices& vertices, TimeWindow window) {
    if (vertices.empty()) return;
    Object pin{
        .name = (window.end > window.start ? QObject::tr("pin") : QObject::tr("release")).toStdString(),
        .type = &pinType()};
    pin.setValue("target", scene.find(cloth)->name);
    pin.setValue("vertices", vertices);
    pin.setValue("start", window.start);
    pin.setValue("end", window.end);
    addObject(scene, std::move(pin), cloth);
}

/// A pin that holds other vertices too ends, and a new one takes those over.
void endTimedPins(Scene& scene, ObjectId cloth, const Indices& vertices, double time) {
    std::vector<ObjectId> acting;
    for (const Object* pin : timedPinsOf(scene, *scene.find(cloth))) {
        if (pin->timeWindow().activeAt(time)) acting.push_back(pin->id);
    }
    for (const ObjectId id : acting) {
        Object& pin = *scene.find(id);
        const Indices held = sortedVerticesOf(pin), others = without(held, vertices);
        if (others == held) continue;
        const TimeWindow window = pin.timeWindow();
        window.start == time ? removeObject(scene, id) : pin.setValue("end", time);
        addTimedPin(scene, cloth, others, {time, window.end});
    }
}

}  // namespace

Indices pinnedAt(const Scene& scene, const Object& cloth, double time) {
    Indices own = cloth.type == &clothType() ? cloth.value<Indices>("pins") : Indices(), timed;
    for (const Object* pin : timedPinsOf(scene, cloth)) {
        if (pin->timeWindow().start <= time) own = without(std::move(own), sortedVerticesOf(*pin));
        if (pin->timeWindow().activeAt(time))
            timed = unionOf(std::move(timed), pin->value<Indices>("vertices"));
    }
    return unionOf(std::move(own), timed);
}

void releasePinsFrom(Scene& scene, ObjectId cloth, const Indices& vertices, double time) {
    endTimedPins(scene, cloth, vertices, time);
    const Indices free = without(vertices, pinnedAt(scene, *scene.find(cloth), time));
    // One that ends as it begins frees the cloth's own pins.
    addTimedPin(scene, cloth, without(vertices, free), {time, time});
}

void setPinnedFrom(Scene& scene, ObjectId cloth, const Indices& vertices, double time, bool pinned) {
    if (time == 0 && scene.find(cloth)->type == &clothType()) setPinned(*scene.find(cloth), vertices, pinned);
    if (!pinned) return releasePinsFrom(scene, cloth, vertices, time);
    addTimedPin(scene, cloth, without(vertices, pinnedAt(scene, *scene.find(cloth), time)), {time, infinity});
}

void pinAtPlayhead(Viewport& viewport, const VertexSelection& chosen, bool pinned) {
    if (chosen.vertices.empty()) return;
    SimulationModel& simulation = viewport.simulation();
    const QString label = pinned ? QObject::tr("Pin") : QObject::tr("Unpin");
    const auto from = [&](Scene& scene, double time) {
        setPinnedFrom(scene, chosen.object, chosen.vertices, time, pinned);
    };
    viewport.report(
        simulation.isPlaying() && simulation.speed() > 0
            ? simulation.editLive(label, [&](Scene& scene, const LiveTick& tick) { from(scene, tick.from); })
            : viewport.document().edit(label, [&](Scene& scene) { from(scene, simulation.time()); }));
}

}  // namespace kinetake
