#include "model/solvers/cloth/collision/contacts.h"

namespace kinetake::cloth {

Contacts::Contacts(const Assembly& assembly, const Bodies& bodies)
    : assembly_(assembly),
      bodies_(bodies),
      regions_(assembly.partitions.regionCount()),
      colours_(std::bit_width(assembly.partitions.partitionCount()),
               std::vector<std::uint64_t>(assembly.vertices.size())) {}

void Contacts::gather(Team& team, PairFinder& pairs, const Motion& motion, int substeps) {
    if (sources_.empty())
        sources_.assign(pairs.listCount(), {{}, std::vector<std::vector<const Contact*>>(regions_.size())});
    const Partitions& partitions = assembly_.partitions;
    team.run(pairs.listCount(), [&](std::size_t index) {
        Source& source = sources_[index];
        if (!source.contacts.empty()) {
            for (std::vector<const Contact*>& contacts : source.byRegion) {
                if (!contacts.empty()) contacts.clear();
            }
            source.contacts.clear();
        }
        if (pairs.list(index).nearby.empty()) return;
        kernels_.findContacts(pairs.list(index), motion, source.contacts);
        for (const Contact& contact : source.contacts)
            source.byRegion[partitions.regionOf(contact.vertices)].push_back(&contact);
    });
    partitions.forAllAtOnce(team, [&](Region region) {
        if (partitions.isPartition(region)) findPlaneContacts(region, motion);
        fillBatches(region, substeps);
    });
}

void Contacts::findPlaneContacts(Region partition, const Motion& motion) {
    std::vector<Contact>& contacts = regions_[partition].withPlanes;
    contacts.clear();
    const auto [begin, end] = assembly_.partitions.verticesOf(partition);
    for (const Body& body : bodies_.all()) {
        if (body.kind != Body::Kind::Plane) continue;
        const Plane plane(body.startPose);
        const Vec3f normal = plane.normal.as<float>();
        for (VertexIndex v = begin; v < end; ++v) {
            const Vec3 point = motion.base[v].xyz.as<double>();
            const Vec3f displacement =
                body.moving ? (point - body.stepMotion.point(point)).as<float>() : Vec3f{};
            const auto clearance =
                static_cast<float>(plane.heightOf(motion.base[v].xyz) - bodies_.gapAbove(body, v));
            const float closing = std::min(dot(motion.stepDisplacement[v].xyz + displacement, normal), 0.0F);
            if (clearance + 2 * closing > bodies_.of(v).thickness || motion.inverseMass(v) == 0) continue;
            constexpr Float4 firstAlone{{1, 0, 0}, 0};
            contacts.push_back({{{v, v, v, v}},
                                firstAlone,
                                firstAlone,
                                {normal, clearance},
                                {displacement, motion.sqrtFriction[v] * body.sqrtFriction}});
        }
    }
}

void Contacts::fillBatches(Region region, int substeps) {
    Solved& solved = regions_[region];
    std::vector<const Contact*>& contacts = solved.inOrder;
    contacts.clear();
    for (const Source& source : sources_)
        contacts.insert(contacts.end(), source.byRegion[region].begin(), source.byRegion[region].end());
    for (const Contact& contact : solved.withPlanes) contacts.push_back(&contact);

    const std::size_t count = solved.colouring.colour(
        contacts.size(), [&](std::size_t k) { return contacts[k]->vertices; },
        colours_[std::bit_width(region) - 1]);
    static constexpr Contact none{};
    solved.bySlot.assign(count * batchSize, &none);
    for (std::size_t k = 0; k < contacts.size(); ++k)
        solved.bySlot[solved.colouring.slots()[k]] = contacts[k];
    solved.batches = {solved.room.roomFor(count), count};
    kernels_.fillBatches(solved.batches, solved.bySlot.data(), assembly_.partitions.spareOf(region),
                         substeps);
}

void Contacts::addLoads(Region region, const Motion& motion, std::span<float> pushes,
                        std::span<std::uint32_t> counts) const {
    const Solved& solved = regions_[region];
    for (std::size_t slot = 0; slot < solved.batches.size() * batchSize; ++slot) {
        const ContactBatch& batch = solved.batches[slot / batchSize];
        const std::size_t lane = slot % batchSize;
        if (batch.pushed[lane] == 0) continue;
        std::uint32_t counted = ~0U;
        for (std::size_t k = 0; k < 4; ++k) {
            if (batch.weights[k][lane] == 0) continue;
            const VertexIndex vertex = vertexAt(batch.vertices[k][lane]);
            pushes[vertex] +=
                batch.pushed[lane] * std::abs(batch.gains[k][lane]) / motion.inverseMass(vertex);
            if (counted != bodies_.indexOf(vertex)) ++counts[counted = bodies_.indexOf(vertex)];
        }
    }
}

}  // namespace kinetake::cloth
