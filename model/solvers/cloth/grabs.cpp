#include "model/solvers/cloth/grabs.h"

#include <map>
#include <queue>
#include <utility>

namespace kinetake::cloth {
namespace {

/// N/m: a dress's weight pulls a hand's spring by 3 mm.
constexpr double grabStiffness = 500;

}  // namespace

Status Grabs::update(const Scene& scene) {
    grabs_.clear();
    for (const Object* object : scene.objectsOfType(grabType())) {
        auto settings = object->settings<GrabSettings>();
        const Cloth& cloth =
            *std::ranges::find(assembly_.cloths, scene.findByName(settings.target)->id, &Cloth::id);
        auto vertices = cloth.verticesOf(settings.vertices);
        if (!vertices) return vertices.error().in(*object, "vertices");
        grabs_.push_back({object->id, std::move(settings), *std::move(vertices)});
    }
    return {};
}

/// The soft radius is measured along the cloth, so that a drag leaves other layers and folds alone.
std::vector<Grabs::Hold> Grabs::takeHold(const Grab& grab, const Motion& motion) const {
    using Reached = std::pair<double, VertexIndex>;
    std::priority_queue<Reached, std::vector<Reached>, std::greater<>> frontier;
    for (const VertexIndex vertex : grab.vertices) frontier.emplace(0, vertex);
    std::map<VertexIndex, double> weights;
    double total = 0;
    while (!frontier.empty()) {
        const auto [distance, vertex] = frontier.top();
        frontier.pop();
        const double nearness = distance > 0 ? 1 - distance / grab.settings.radius : 1;
        const double weight = nearness * nearness * (3 - 2 * nearness);
        if (!weights.emplace(vertex, weight).second) continue;
        total += weight;
        for (const std::uint32_t index : assembly_.edgesAt(vertex)) {
            const Link& edge = assembly_.edges[index];
            const double further = distance + edge.length;
            if (further < grab.settings.radius)
                frontier.emplace(further, edge.ends[0] ^ edge.ends[1] ^ vertex);
        }
    }
    std::vector<Hold> holds;
    holds.reserve(weights.size());
    for (const auto& [vertex, weight] : weights)
        holds.push_back({vertex, static_cast<float>(weight / total), motion.base[vertex].xyz});
    return holds;
}

void Grabs::aim(double from, double to, double substep, const Motion& motion) {
    const double middle = (from + to) / 2, shiftPerNewton = substep * substep / assembly_.meanMass;
    std::vector<Grip> earlier = std::exchange(grips_, {});
    for (const Grab& grab : grabs_) {
        const GrabSettings& settings = grab.settings;
        if (!settings.activeAt(middle)) continue;
        const auto held = std::ranges::find(earlier, grab.id, &Grip::id);
        const Vec3 offset = settings.offset.at(from);
        grips_.push_back({grab.id, held == earlier.end() ? takeHold(grab, motion) : std::move(held->holds),
                          offset.as<float>(), (settings.offset.at(to) - offset).as<float>(),
                          static_cast<float>(grabStiffness * shiftPerNewton),
                          static_cast<float>(settings.strength.at(middle) * shiftPerNewton)});
    }
}

void Grabs::pull(Region patch, Motion& motion, float share) const {
    for (const Grip& grip : grips_) {
        const Vec3f offset = grip.offset + grip.offsetChange * share;
        for (const Hold& hold : grip.holds) {
            if (assembly_.patches.regionOf(hold.vertex) != patch) continue;
            Float4& shift = motion.shift[hold.vertex];
            const Vec3f toHand = (hold.origin - motion.base[hold.vertex].xyz) + offset - shift.xyz;
            const float spring = grip.stiffness * hold.share * shift.w, distance = length(toHand);
            if (distance == 0) continue;
            shift.xyz +=
                toHand * std::min(spring / (1 + spring), grip.strength * hold.share * shift.w / distance);
        }
    }
}

void Grabs::save(ByteWriter& out) const {
    out.write(std::uint64_t{grips_.size()});
    for (const Grip& grip : grips_) {
        out.write(grip.id);
        out.write(grip.holds);
    }
}

void Grabs::restore(ByteReader& in) {
    grips_.assign(in.readCount(sizeof(ObjectId) + sizeof(std::uint64_t)), {});
    for (Grip& grip : grips_) {
        in.read(grip.id);
        in.read(grip.holds);
        for (const Hold& hold : grip.holds) in.require(hold.vertex < assembly_.vertices.size());
    }
}

}  // namespace kinetake::cloth
