#include "model/solvers/cloth/grabs.h"

#include <utility>
#include "model/solvers/cloth/soft_radius.h"

namespace kinetake::cloth {
namespace {

/// N/m: a dress's weight pulls a grab's spring by 3 mm.
constexpr double grabStiffness = 500;

}  // namespace

Status Grabs::update(const Scene& scene) {
    grabs_.clear();
    for (const Object* object : scene.objectsOfType(grabType())) {
        KT_ASSIGN(auto vertices, assembly_.verticesHeldBy(*object, scene));
        grabs_.push_back({object->id, object->settings<GrabSettings>(), std::move(vertices)});
    }
    return {};
}

std::vector<Grabs::HeldVertex> Grabs::selectVertices(const Grab& grab, const Motion& motion) const {
    std::vector<WeightedVertex> weights =
        withinSoftRadius(grab.vertices, grab.settings.radius, [&](VertexIndex vertex, const auto& visit) {
            for (const std::uint32_t index : assembly_.edgesAt(vertex)) {
                const Link& edge = assembly_.edges[index];
                visit(edge.ends[0] ^ edge.ends[1] ^ vertex, edge.length);
            }
        });
    double total = 0;
    for (const WeightedVertex& held : weights) total += held.weight;
    std::ranges::sort(weights, {}, &WeightedVertex::vertex);

    std::vector<HeldVertex> vertices;
    vertices.reserve(weights.size());
    for (const auto& [vertex, weight] : weights)
        vertices.push_back({vertex, static_cast<float>(weight / total), motion.base[vertex].xyz});
    return vertices;
}

void Grabs::beginStep(double from, double to, double substep, const Motion& motion) {
    const double middle = (from + to) / 2, displacementPerNewton = substep * substep / assembly_.meanMass;
    std::vector<ActiveGrab> earlier = std::exchange(active_, {});
    for (const Grab& grab : grabs_) {
        const GrabSettings& settings = grab.settings;
        if (!settings.activeAt(middle)) continue;
        const auto held = std::ranges::find(earlier, grab.id, &ActiveGrab::id);
        const Vec3 offset = settings.offset.at(from);
        active_.push_back({grab.id,
                           held == earlier.end() ? selectVertices(grab, motion) : std::move(held->vertices),
                           offset.as<float>(), (settings.offset.at(to) - offset).as<float>(),
                           static_cast<float>(grabStiffness * displacementPerNewton),
                           static_cast<float>(settings.strength.at(middle) * displacementPerNewton)});
    }
}

void Grabs::pull(Region partition, Motion& motion, float fraction) const {
    for (const ActiveGrab& grab : active_) {
        const Vec3f offset = grab.offset + grab.offsetChange * fraction;
        for (const HeldVertex& held : grab.vertices) {
            if (assembly_.partitions.regionOf(held.vertex) != partition) continue;
            Float4& displacement = motion.displacement[held.vertex];
            const Vec3f toTarget = (held.origin - motion.base[held.vertex].xyz) + offset - displacement.xyz;
            const float spring = grab.stiffness * held.fraction * displacement.w, distance = length(toTarget);
            if (distance == 0) continue;
            displacement.xyz += toTarget * std::min(spring / (1 + spring), grab.strength * held.fraction *
                                                                               displacement.w / distance);
        }
    }
}

void Grabs::takeOver(const Grabs& earlier, std::span<const VertexIndex> renumbered) {
    active_ = earlier.active_;
    for (ActiveGrab& grab : active_) {
        for (HeldVertex& held : grab.vertices) held.vertex = renumbered[held.vertex];
    }
}

void Grabs::save(ByteWriter& out) const {
    out.write(std::uint64_t{active_.size()});
    for (const ActiveGrab& grab : active_) {
        out.write(grab.id);
        out.write(grab.vertices);
    }
}

void Grabs::restore(ByteReader& in) {
    active_.assign(in.readCount(sizeof(ObjectId) + sizeof(std::uint64_t)), {});
    for (ActiveGrab& grab : active_) {
        in.read(grab.id);
        in.read(grab.vertices);
        for (const HeldVertex& held : grab.vertices)
            in.require(held.vertex < assembly_.vertices.size() && std::isfinite(held.fraction) &&
                       isFinite(held.origin));
    }
}

}  // namespace kinetake::cloth
