#include "model/sim/instruments.h"

#include "model/frame/parts.h"
#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

struct InstrumentSettings {};
using InstrumentBuilder = TypeBuilder<InstrumentSettings>;

constexpr Vec3 instrumentColor{0.98, 0.85, 0.45};

void addInstrumentPoints(InstrumentBuilder& type, PointList points, Phrase help) {
    type.display("points", std::move(points), "Points"_tr, help)
        .unit("m")
        .range(-1e18, 1e18)
        .soft(-5, 5)
        .handle(Handle::Points);
}

ObjectType describeRuler() {
    InstrumentBuilder type("ruler", "Ruler"_tr, "Shows the distance between two objects or points."_tr);
    type.display("a", std::string(), "From"_tr, "The object that its first end follows."_tr).reference();
    type.display("b", std::string(), "To"_tr, "The object that its second end follows."_tr).reference();
    addInstrumentPoints(type, {{0, 0, 0}, {1, 0, 0}}, "Its two ends, where they follow no object."_tr);
    type.appearance(instrumentColor);
    return type.build();
}

ObjectType describeProtractor() {
    InstrumentBuilder type("protractor", "Protractor"_tr, "Shows the angle between two arms."_tr);
    type.display("a", std::string(), "First arm"_tr, "The object that its first arm points at."_tr)
        .reference();
    type.display("vertex", std::string(), "Vertex"_tr, "The object that its vertex follows."_tr).reference();
    type.display("b", std::string(), "Second arm"_tr, "The object that its second arm points at."_tr)
        .reference();
    addInstrumentPoints(
        type, {{1, 0, 0}, {0, 0, 0}, {0.8, 0.6, 0}},
        "The first arm's end, the vertex and the second arm's end. An arm that follows no object keeps its direction."_tr);
    type.appearance(instrumentColor);
    return type.build();
}

ObjectType describeNote() {
    InstrumentBuilder type("note", "Note"_tr, "Text in the scene, or on a card in the picture's corner."_tr);
    type.display("text", std::string(), "Text"_tr, "What it says. Keys change it in time."_tr).keyed();
    type.display("placement", std::string("scene"), "Placement"_tr, "Where it is shown."_tr)
        .choices({{"scene", "In the scene"_tr}, {"corner", "On a card"_tr}});
    type.trait(Trait::Positioned);
    type.trait(Trait::Follower);
    type.display("position", Vec3{}, "Position"_tr, "Where it is in the world."_tr)
        .unit("m")
        .range(-1e18, 1e18)
        .soft(-5, 5)
        .keyed()
        .shownWhen("placement", "scene");
    type.display("follow", std::string(), "Follow"_tr,
                 "An object whose position it takes in place of its own."_tr)
        .reference()
        .shownWhen("placement", "scene");
    type.appearance(instrumentColor);
    return type.build();
}

double degreesBetween(Vec3 first, Vec3 second) {
    const Vec3 normal = cross(first, second);
    const bool isClockwise = normal.z < -0.999 * length(normal);
    return std::atan2(length(normal), dot(first, second)) / radiansPerDegree * (isClockwise ? -1 : 1);
}

}  // namespace

const ObjectType& rulerType() {
    static const ObjectType type = describeRuler();
    return type;
}

const ObjectType& protractorType() {
    static const ObjectType type = describeProtractor();
    return type;
}

const ObjectType& noteType() {
    static const ObjectType type = describeNote();
    return type;
}

std::vector<const char*> followersOf(const Object& instrument) {
    if (instrument.type == &rulerType()) return {"a", "b"};
    if (instrument.type == &protractorType()) return {"a", "vertex", "b"};
    return {};
}

std::optional<Reading> readingOf(const Object& instrument, const Scene& scene, const Frame& frame) {
    const std::vector<const char*> followers = followersOf(instrument);
    if (followers.empty()) return {};
    auto given = instrument.value<PointList>("points");
    given.resize(followers.size());
    PointList points = given;
    for (std::size_t k = 0; k < points.size(); ++k) {
        const Object* followed = scene.findByName(instrument.value<std::string>(followers[k]));
        if (!followed) continue;
        const std::optional<Vec3> place = placeOf(scene, frame, *followed);
        if (!place) return {};
        points[k] = *place;
    }
    if (points.size() == 2) return Reading{points, length(points[1] - points[0])};
    for (const std::size_t arm : {0, 2}) {
        if (!instrument.isSet(followers[arm])) points[arm] += points[1] - given[1];
    }
    return Reading{points, degreesBetween(points[0] - points[1], points[2] - points[1])};
}

const Object* subjectOf(const Object& instrument, const Scene& scene) {
    for (const char* property : followersOf(instrument)) {
        if (const Object* followed = scene.findByName(instrument.value<std::string>(property)))
            return followed;
    }
    return nullptr;
}

}  // namespace kinetake
