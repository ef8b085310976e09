#include "views/plots/channel.h"

#include <limits>

#include "model/catalog/catalog.h"
#include "model/frame/element_owners.h"
#include "model/scene/traits.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr double missingValue = std::numeric_limits<double>::quiet_NaN();

/// Where an element's values are in the attributes.
std::optional<std::size_t> placeOf(const ObjectFrame& part, std::uint32_t element) {
    const auto* points = std::get_if<PointsGeometry>(&part.geometry);
    if (!points) return element;
    const auto found = std::ranges::lower_bound(points->ids, element);
    if (found == points->ids.end() || *found != element) return {};
    return found - points->ids.begin();
}

double componentOf(Vec3 vector, int component) {
    return component < 0 ? length(vector) : vector[component];
}

}  // namespace

double Channel::valueIn(const Frame& frame) const {
    if (source == Source::Time) return frame.time;
    const ObjectFrame* part = frame.find(object);
    if (!part) return missingValue;
    if (source == Source::Diagnostic) {
        const Diagnostic* diagnostic = part->diagnostic(name);
        return diagnostic ? diagnostic->value : missingValue;
    }
    const std::optional<std::size_t> place = placeOf(*part, element);
    if (!place) return missingValue;
    if (const auto* mesh = std::get_if<MeshGeometry>(&part->geometry); mesh && name == "position") {
        return *place < mesh->rest->vertices.size() ? componentOf(mesh->worldVertex(*place), component)
                                                    : missingValue;
    }
    const Attribute* attribute = part->attribute(name);
    if (!attribute || *place >= attribute->elementCount()) return missingValue;
    return attribute->components == 3 ? componentOf(attribute->vector(*place), component)
                                      : attribute->number(*place);
}

std::vector<Channel> channelsOf(const ObjectFrame& part) {
    std::vector<Channel> channels;
    channels.reserve(part.diagnostics.size());
    for (const Diagnostic& diagnostic : part.diagnostics)
        channels.push_back({Channel::Source::Diagnostic, part.id, diagnostic.name});
    const auto addVector = [&](const std::string& name) {
        for (const int component : {0, 1, 2, Channel::magnitude})
            channels.push_back({Channel::Source::Element, part.id, name, component});
    };
    if (std::holds_alternative<MeshGeometry>(part.geometry)) addVector("position");
    for (const Attribute& attribute : part.attributes) {
        if (attribute.name == ownerAttribute || attribute.name == "anchor" ||
            attribute.name.starts_with("coarse_"))
            continue;
        if (attribute.components == 3) addVector(attribute.name);
        if (attribute.components == 1)
            channels.push_back({Channel::Source::Element, part.id, attribute.name});
    }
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
        unit = toQt(known->unit);
    }
    if (channel.source != Channel::Source::Element) return;

    const bool isMagnitude = channel.component == Channel::magnitude;
    const QChar axis(u'X' + std::max(channel.component, 0));
    const bool metric = !object->type->has(Trait::OwnUnits);
    const ObjectFrame* part = frame ? frame->find(channel.object) : nullptr;
    const Attribute* attribute = part ? part->attribute(channel.name) : nullptr;
    if (channel.name == "position") {
        quantity = isMagnitude ? tr("Distance from the origin") : tr("Position %1").arg(axis);
        unit = metric ? "m" : "";
    } else if (channel.name == "velocity") {
        quantity = isMagnitude ? tr("Speed") : tr("Velocity %1").arg(axis);
        unit = metric ? "m/s" : "";
    } else if (attribute && attribute->components == 3 && !isMagnitude) {
        quantity += ' ' + QString(axis);
    }

    QString own;
    if (const auto place = part && std::holds_alternative<PointsGeometry>(part->geometry)
                               ? placeOf(*part, channel.element)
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
