#include "model/solvers/cloth/collision/contacts.h"

namespace kinetake::cloth {
namespace {

/// A contact inside its gap wins back this share in a step. All at once, it would fling the cloth.
constexpr float recoveryPerStep = 0.2F;
/// Where the nearest points lie this nearly on pins, the free vertices have too short a lever to part them.
constexpr float leastYield = 1e-3F;

float frictionBetween(const Body& a, const Body& b) {
    return std::sqrt(a.friction * b.friction);
}

float yieldOf(std::span<const VertexIndex, 4> vertices, std::span<const float, 4> weights,
              const Motion& motion) {
    float yield = 0;
    for (std::size_t k = 0; k < 4; ++k) yield += weights[k] * weights[k] * motion.inverseMass(vertices[k]);
    return yield;
}

}  // namespace

Contacts::Contacts(const Assembly& assembly, const Bodies& bodies)
    : assembly_(assembly),
      bodies_(bodies),
      regions_(assembly.patches.regionCount()),
      colours_(assembly.vertices.size()) {}

void Contacts::gather(Team& team, PairFinder& pairs, const Motion& motion, int substeps) {
    sources_.resize(pairs.listCount(), {{}, std::vector<std::vector<Contact>>(regions_.size())});
    team.run(pairs.listCount(), [&](std::size_t index) {
        Source& source = sources_[index];
        if (!source.touches.empty()) {
            for (std::vector<Contact>& contacts : source.byRegion) contacts.clear();
            source.touches.clear();
        }
        kernels_.findTouches(pairs.list(index), motion, source.touches);
        for (const Touch& touch : source.touches) addTouch(pairs.list(index), touch, motion, source);
    });
    assembly_.patches.forPatches(team, [&](Region patch) {
        touchPlanes(patch, motion);
        deal(patch, motion, substeps);
    });
    assembly_.patches.forSeams(team, [&](Region seam) { deal(seam, motion, substeps); });
}

void Contacts::addTouch(const PairList& list, const Touch& touch, const Motion& motion,
                        Source& source) const {
    const auto vertices = list[touch.pair];
    const Float4 axis = list.axes[touch.pair];
    Contact contact{{vertices[0], vertices[1], vertices[2], vertices[3]},
                    touch.weights,
                    axis.xyz,
                    {},
                    touch.distance - axis.w,
                    frictionBetween(bodies_.of(vertices[0]), bodies_.of(vertices[3]))};
    Region region = 0;
    for (std::size_t k = 0; k < 4; ++k) {
        if (motion.inverseMass(vertices[k]) == 0) {
            contact.travel += motion.travel[vertices[k]].xyz * contact.weights[k];
            contact.weights[k] = 0;
        } else if (contact.weights[k] != 0) {
            region = Patches::join(region, assembly_.patches.regionOf(vertices[k]));
        }
    }
    if (yieldOf(vertices, contact.weights, motion) > leastYield) source.byRegion[region].push_back(contact);
}

void Contacts::touchPlanes(Region patch, const Motion& motion) {
    std::vector<Contact>& contacts = regions_[patch].withPlanes;
    contacts.clear();
    const auto [begin, end] = assembly_.patches.verticesOf(patch);
    for (const Body& body : bodies_.all()) {
        if (body.kind != Body::Kind::Plane) continue;
        const Plane plane(body.startPose);
        const Vec3f normal = plane.normal.as<float>();
        for (VertexIndex v = begin; v < end; ++v) {
            const Vec3 point = motion.base[v].xyz.as<double>();
            const Vec3f travel = body.moving ? (point - body.stepMotion.point(point)).as<float>() : Vec3f{};
            const auto clearance =
                static_cast<float>(plane.heightOf(motion.base[v].xyz) - bodies_.gapAbove(body, v));
            const float closing = std::min(dot(motion.travel[v].xyz + travel, normal), 0.0F);
            if (clearance + 2 * closing > bodies_.of(v).thickness || motion.inverseMass(v) == 0) continue;
            contacts.push_back({{v, v, v, v},
                                {1, 0, 0, 0},
                                normal,
                                travel,
                                clearance,
                                frictionBetween(bodies_.of(v), body)});
        }
    }
}

void Contacts::deal(Region region, const Motion& motion, int substeps) {
    Solved& solved = regions_[region];
    const auto forContacts = [&](const auto& visit) {
        for (const Source& source : sources_) std::ranges::for_each(source.byRegion[region], visit);
        std::ranges::for_each(solved.withPlanes, visit);
    };
    forContacts([&](const Contact& contact) {
        std::array<VertexIndex, 4> moved{};
        std::size_t count = 0;
        for (std::size_t k = 0; k < 4; ++k) {
            moved[count] = contact.vertices[k];
            count += contact.weights[k] != 0 ? 1 : 0;
        }
        solved.batcher.add(std::span(moved).first(count), colours_);
    });
    const VertexIndex spare = assembly_.patches.spareOf(region);
    ContactBatch empty{};
    for (auto& vertices : empty.vertices) vertices.fill(spare);
    solved.batches.assign(solved.batcher.finish(colours_), empty);

    const float perSubstep = 1.0F / static_cast<float>(substeps);
    auto slot = solved.batcher.slots().begin();
    forContacts([&](const Contact& contact) {
        ContactBatch& batch = solved.batches[*slot / batchSize];
        const std::size_t lane = *slot++ % batchSize;
        const float perYield = 1 / yieldOf(contact.vertices, contact.weights, motion);
        for (std::size_t k = 0; k < 4; ++k) {
            batch.vertices[k][lane] = contact.weights[k] != 0 ? contact.vertices[k] : spare;
            batch.weights[k][lane] = contact.weights[k];
            batch.gains[k][lane] = contact.weights[k] * motion.inverseMass(contact.vertices[k]) * perYield;
        }
        const Vec3f recovery = contact.normal * (std::min(contact.clearance, 0.0F) * recoveryPerStep);
        batch.normal.set(lane, contact.normal);
        batch.drift.set(lane, (contact.travel + recovery) * perSubstep);
        batch.clearance[lane] = std::max(contact.clearance, 0.0F);
        batch.friction[lane] = contact.friction;
    });
}

void Contacts::addLoads(const Motion& motion, std::span<float> pushes,
                        std::span<std::uint32_t> counts) const {
    for (const Solved& solved : regions_) {
        for (std::size_t slot = 0; slot < solved.batches.size() * batchSize; ++slot) {
            const ContactBatch& batch = solved.batches[slot / batchSize];
            const std::size_t lane = slot % batchSize;
            if (batch.pushed[lane] == 0) continue;
            std::uint32_t counted = ~0U;
            for (std::size_t k = 0; k < 4; ++k) {
                if (batch.weights[k][lane] == 0) continue;
                const VertexIndex vertex = batch.vertices[k][lane];
                pushes[vertex] +=
                    batch.pushed[lane] * std::abs(batch.gains[k][lane]) / motion.inverseMass(vertex);
                if (counted != bodies_.indexOf(vertex)) ++counts[counted = bodies_.indexOf(vertex)];
            }
        }
    }
}

}  // namespace kinetake::cloth
