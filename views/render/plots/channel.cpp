#include "views/render/plots/channel.h"

#include <limits>

#include "model/catalog/catalog.h"
#include "model/document/qt_text.h"
#include "model/frame/element_owners.h"
#include "model/frame/parts.h"
#include "model/scene/traits.h"
#include "model/sim/instruments.h"
#include "views/render/core/units.h"

namespace kinetake {
namespace {

constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

/// Where an element's values are in the attributes.
std::optional<std::size_t> indexOf(const ObjectFrame& part, std::uint32_t element) {
    const auto* points = std::get_if<PointsGeometry>(&part.geometry);
    if (!points) return element;
    const auto found = std::ranges::lower_bound(points->ids, element);
    if (found == points->ids.end() || *found != element) return {};
    return found - points->ids.begin();
}

double componentOf(Vec3 vector, int component) {
    return component < 0 ? length(vector) : vector[component];
}

/// A diagnostic that is summed over all objects in SI units.
struct SceneTotal {
    std::string_view name, part;
    Phrase label;
};

constexpr std::array<SceneTotal, 4> sceneTotals{
    {{"scene_kinetic_energy", "kinetic_energy", "All kinetic energy"_tr},
     {"scene_potential_energy", "potential_energy", "All potential energy"_tr},
     {"scene_elastic_energy", "elastic_energy", "All elastic energy"_tr},
     {"scene_energy", "energy", "All energy"_tr}}};

const SceneTotal* sceneTotalNamed(std::string_view name) {
    const auto* found = std::ranges::find(sceneTotals, name, &SceneTotal::name);
    return found == sceneTotals.end() ? nullptr : found;
}

double sumOf(const SceneTotal& total, const Scene& scene, const Frame& frame) {
    double sum = 0;
    for (const ObjectFrame& part : frame.objects) {
        const Diagnostic* diagnostic = part.diagnostic(total.part);
        const Object* object = diagnostic ? scene.find(part.id) : nullptr;
        if (object && !object->type->has(Trait::OwnUnits)) sum += diagnostic->value;
    }
    return sum;
}

/// The name of an instrument's one channel; null for any other object.
const char* readingNameOf(const Object& object) {
    return object.type == &rulerType() ? "length" : object.type == &protractorType() ? "angle" : nullptr;
}

std::optional<Vec3> velocityIn(const Frame* frame, const Channel& channel) {
    const ObjectFrame* part = frame ? elementsOf(*frame, channel.object) : nullptr;
    const Attribute* velocity = part ? part->attribute("velocity") : nullptr;
    const std::optional<std::size_t> place = velocity ? indexOf(*part, channel.element) : std::nullopt;
    return place && *place < velocity->elementCount() ? std::optional(velocity->vector(*place))
                                                      : std::nullopt;
}

double accelerationIn(const Channel& channel, const Object& object, const Frame& frame,
                      const Frame* previous) {
    const std::optional<Vec3> before = velocityIn(previous, channel), now = velocityIn(&frame, channel);
    if (!before || !now) return missingValue;
    const auto timeScale = moduleOf(*object.type).timeScale;
    return componentOf(
        (*now - *before) / ((frame.time - previous->time) * (timeScale ? timeScale(object, frame.time) : 1)),
        channel.component);
}

double elementValueIn(const Channel& channel, const Object& object, const ObjectFrame& part, double time) {
    const std::optional<std::size_t> place = indexOf(part, channel.element);
    if (!place) return missingValue;
    if (const auto* mesh = std::get_if<MeshGeometry>(&part.geometry); mesh && channel.name == "position")
        return *place < mesh->rest->vertices.size()
                   ? componentOf(mesh->worldVertex(*place), channel.component)
                   : missingValue;
    for (const DerivedQuantity& derived : moduleOf(*object.type).derived) {
        if (derived.type == object.type && derived.name == channel.name)
            return derived.valueOf(object, part, *place, time);
    }
    const Attribute* attribute = part.attribute(channel.name);
    if (!attribute || *place >= attribute->elementCount()) return missingValue;
    return attribute->components == 3 ? componentOf(attribute->vector(*place), channel.component)
                                      : attribute->number(*place);
}

}  // namespace

double Channel::valueIn(const Scene& scene, const Frame& frame, const Frame* previous) const {
    if (source == Source::Time) return frame.time;
    const Object* subject = scene.find(object);
    if (!subject) return missingValue;
    if (const std::optional<Reading> reading = readingOf(*subject, scene, frame)) return reading->value;
    if (source == Source::Diagnostic) {
        if (const SceneTotal* total = sceneTotalNamed(name)) return sumOf(*total, scene, frame);
        const ObjectFrame* part = frame.find(object);
        const Diagnostic* diagnostic = part ? part->diagnostic(name) : nullptr;
        return diagnostic ? diagnostic->value : missingValue;
    }
    if (needsPreviousFrame()) return accelerationIn(*this, *subject, frame, previous);
    if (name == "direction") {
        const std::optional<Vec3> velocity = velocityIn(&frame, *this);
        return velocity ? std::atan2(velocity->y, velocity->x) / radiansPerDegree : missingValue;
    }
    const ObjectFrame* part = elementsOf(frame, object);
    return part ? elementValueIn(*this, *subject, *part, frame.time) : missingValue;
}

bool Channel::needsPreviousFrame() const {
    return source == Source::Element && name == "acceleration";
}

bool Channel::needsWholeFrame(const Scene& scene) const {
    const Object* subject = scene.find(object);
    return source == Source::Element || (subject && readingNameOf(*subject));
}

bool isPlottable(const Object& object, const Frame& frame) {
    return readingNameOf(object) || frame.find(object.id);
}

std::vector<Channel> channelsOf(const Object& object, const Frame& frame) {
    using enum Channel::Source;
    if (const char* reading = readingNameOf(object)) return {{Diagnostic, object.id, reading}};
    const ObjectFrame *whole = frame.find(object.id), *part = elementsOf(frame, object.id);
    std::vector<Channel> channels;
    if (!whole) return channels;
    for (const auto& diagnostic : whole->diagnostics)
        channels.push_back({Diagnostic, object.id, diagnostic.name});
    const auto addVector = [&](const std::string& name) {
        for (const int component : {0, 1, 2, Channel::magnitude})
            channels.push_back({Element, object.id, name, component});
    };
    if (std::holds_alternative<MeshGeometry>(part->geometry)) addVector("position");
    for (const Attribute& attribute : part->attributes) {
        if (attribute.name == ownerAttribute || attribute.name == "anchor" ||
            attribute.name.starts_with("coarse_"))
            continue;
        if (attribute.components == 3) addVector(attribute.name);
        if (attribute.components == 1) channels.push_back({Element, object.id, attribute.name});
        if (attribute.name != "velocity") continue;
        channels.push_back({Element, object.id, "direction"});
        addVector("acceleration");
    }
    for (const DerivedQuantity& derived : moduleOf(*object.type).derived) {
        if (derived.type == object.type) channels.push_back({Element, object.id, derived.name});
    }
    if (!whole->diagnostic("energy") || object.type->has(Trait::OwnUnits)) return channels;
    for (const SceneTotal& total : sceneTotals)
        channels.push_back({Diagnostic, object.id, std::string(total.name)});
    return channels;
}

ChannelText::ChannelText(const Channel& channel, const Scene& scene, const Frame* frame)
    : quantity(toQt(channel.name)) {
    if (channel.source == Channel::Source::Time) {
        quantity = tr("Time");
        unit = "s";
        return;
    }
    const Object* object = scene.find(channel.object);
    if (!object) return;
    subject = toQt(object->name);
    if (const Quantity* known = findQuantity(*object->type, channel.name)) {
        quantity = translated(known->label);
        unit = unitFor(object, known->unit, known->unit);
    }
    if (object->type == &rulerType()) unit = unitOfRuler(*object, scene);
    if (const SceneTotal* total = sceneTotalNamed(channel.name)) {
        subject = translated(sceneType().label);
        quantity = translated(total->label);
        unit = "J";
    }
    if (channel.source != Channel::Source::Element) return;

    const bool isMagnitude = channel.component == Channel::magnitude;
    const QChar axis(u'X' + std::max(channel.component, 0));

    const ObjectFrame* part = frame ? elementsOf(*frame, channel.object) : nullptr;
    const Attribute* attribute = part ? part->attribute(channel.name) : nullptr;
    if (channel.name == "position") {
        quantity = isMagnitude ? tr("Distance from the origin") : tr("Position %1").arg(axis);
        unit = unitFor(object, "m", "L");
    } else if (channel.name == "velocity") {
        quantity = isMagnitude ? tr("Speed") : tr("Velocity %1").arg(axis);
        unit = unitFor(object, "m/s", "L/T");
    } else if (channel.name == "acceleration") {
        quantity = isMagnitude ? tr("Acceleration") : tr("Acceleration %1").arg(axis);
        unit = unitFor(object, "m/s²", "L/T²");
    } else if (channel.name == "direction") {
        quantity = tr("Direction of motion");
        unit = "°";
    } else if (attribute && attribute->components == 3 && !isMagnitude) {
        quantity += ' ' + QString(axis);
    }

    QString own;
    if (const auto place = part && std::holds_alternative<PointsGeometry>(part->geometry)
                               ? indexOf(*part, channel.element)
                               : std::nullopt) {
        own = toQt(std::string(ElementOwners(*object, *part).nameAt(*place)));
        if (own.isEmpty() && channel.element == 0 && std::get<PointsGeometry>(part->geometry).ids.size() == 1)
            return;
    }
    subject = own.isEmpty() ? subject + " #" + QString::number(channel.element) : own;
}

QString ChannelText::withUnit() const {
    return unit.isEmpty() ? quantity : tr("%1 (%2)").arg(quantity, unit);
}

}  // namespace kinetake
