#include "model/solvers/cloth/collision/contacts.h"
#include "model/solvers/cloth/collision/yielding.h"

namespace kinetake::cloth {

Contacts::Contacts(const Assembly& assembly, const Bodies& bodies)
    : assembly_(assembly),
      bodies_(bodies),
      regions_(assembly.partitions.regionCount()),
      colours_(std::bit_width(assembly.partitions.partitionCount()),
               std::vector<std::uint64_t>(assembly.vertices.size())) {}

void Contacts::gather(Team& team, PairFinder& pairs, const Pushes& pushes, double pushSpeed,
                      const Motion& motion, const StepSchedule& schedule) {
    if (sources_.empty())
        sources_.assign(pairs.listCount() + 1,
                        {{}, {}, std::vector<std::vector<const Contact*>>(regions_.size())});
    const Partitions& partitions = assembly_.partitions;
    team.run(sources_.size(), [&](std::size_t index) {
        Source& source = sources_[index];
        if (!source.contacts.empty()) {
            for (std::vector<const Contact*>& contacts : source.byRegion) {
                if (!contacts.empty()) contacts.clear();
            }
            source.contacts.clear();
        }
        if (index == pairs.listCount()) {
            source.pairs.clear();
            pushes.appendContacts(schedule.step, pushSpeed, source.contacts, source.pairs);
        } else if (PairList& list = pairs.list(index); !list.nearby.empty()) {
            if (bodies_.takeImpulses()) source.pairs.resize(list.nearby.size());
            kernels_.findContacts(list, motion, source.contacts,
                                  bodies_.takeImpulses() ? source.pairs.data() : nullptr);
        }
        for (const Contact& contact : source.contacts)
            source.byRegion[partitions.regionOf(contact.vertices)].push_back(&contact);
    });
    partitions.forAllAtOnce(team, [&](Region region) {
        if (partitions.isPartition(region)) findPlaneContacts(region, motion, schedule.step);
        fillBatches(region, schedule.substepsPerStep());
        if (bodies_.takeImpulses()) prepareReactions(region);
    });
}

void Contacts::findPlaneContacts(Region partition, const Motion& motion, double step) {
    const auto deepestPush = static_cast<float>(gentlePushSpeed * step / recoveryPerStep);
    std::vector<Contact>& contacts = regions_[partition].withPlanes;
    contacts.clear();
    regions_[partition].planes.clear();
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
            if (isDraggedThrough(plane, v, assembly_, motion)) continue;
            constexpr Float4 firstAlone{{1, 0, 0}, 0};
            contacts.push_back(
                {{{v, v, v, v}},
                 firstAlone,
                 firstAlone,
                 {normal, std::max(clearance, -std::max(deepestPush, bodies_.of(v).thickness))},
                 {displacement, motion.sqrtFriction[v] * body.sqrtFriction}});
        }
        if (bodies_.takeImpulses())
            regions_[partition].planes.resize(contacts.size(),
                                              static_cast<std::uint32_t>(&body - bodies_.all().data()));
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

/// In the order in which `fillBatches` lists the contacts.
void Contacts::prepareReactions(Region region) {
    Solved& solved = regions_[region];
    solved.reactions.assign(solved.bySlot.size(), {});
    auto slot = solved.colouring.slots().begin();
    for (const Source& source : sources_) {
        for (const Contact* contact : source.byRegion[region]) {
            const Pair& pair = source.pairs[contact - source.contacts.begin()];
            solved.reactions[*slot++].body = bodies_.indexOf(colliderSideOf(pair));
        }
    }
    for (const std::uint32_t plane : solved.planes) solved.reactions[*slot++].body = plane;
}

/// The lanes of a batch share no vertex, so a vertex's change across one batch is one contact's correction.
void Contacts::solveAndRecord(Solved& solved, Motion& motion, int substepsDone) const {
    for (std::size_t b = 0; b < solved.batches.size(); ++b) {
        const auto displacementAt = [&](std::size_t k) {
            return motion.displacement[vertexAt(solved.batches[b].vertices[k % 4][k / 4])].xyz;
        };
        std::array<Vec3f, 4 * batchSize> before;
        for (std::size_t k = 0; k < before.size(); ++k) before[k] = displacementAt(k);
        kernels_.solveContacts(solved.batches.subspan(b, 1), motion, substepsDone);
        for (std::size_t k = 0; k < before.size(); ++k)
            solved.reactions[b * batchSize + k / 4].corrections[k % 4] += displacementAt(k) - before[k];
    }
}

/// A vertex is squeezed if the colliders' corrections to it mostly cancel.
void Contacts::findSqueezed(Motion& motion) const {
    std::vector<Float4> sums(assembly_.vertices.size());  // w sums their lengths.
    for (const Solved& solved : regions_) {
        for (std::size_t slot = 0; slot < solved.reactions.size(); ++slot) {
            const auto& [body, corrections] = solved.reactions[slot];
            for (std::size_t k = 0; k < 4; ++k) {
                if (!bodies_.all()[body].surface || corrections[k] == Vec3f{}) continue;
                Float4& sum = sums[solved.bySlot[slot]->vertices[k]];
                sum = {sum.xyz + corrections[k], sum.w + length(corrections[k])};
            }
        }
    }
    motion.isSqueezed.resize(sums.size());
    for (std::size_t v = 0; v < sums.size(); ++v)
        motion.isSqueezed[v] = length(sums[v].xyz) < 0.6F * sums[v].w;
}

void Contacts::returnImpulses(Motion& motion, double substep) const {
    if (!bodies_.takeImpulses()) return;
    findSqueezed(motion);
    for (const Solved& solved : regions_) {
        for (std::size_t slot = 0; slot < solved.reactions.size(); ++slot) {
            const auto& [body, corrections] = solved.reactions[slot];
            const Contact& contact = *solved.bySlot[slot];
            for (std::size_t k = 0; k < 4; ++k)
                bodies_.returnImpulse(body, contact.vertices[k], corrections[k].as<double>() / substep,
                                      motion);
        }
    }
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
