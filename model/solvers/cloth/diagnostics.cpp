#include "model/solvers/cloth/diagnostics.h"

#include "model/solvers/cloth/clearance.h"

namespace kinetake::cloth {
namespace {

/// Trouble that heals sooner than this (s) gets no warning.
constexpr double longestUnreportedTrouble = 0.5;
/// Beyond the fabric's strain limit, which is only met roughly.
constexpr double leastReportedExcess = 0.075, excessReportedAtOnce = 0.5;
constexpr std::uint32_t longestStreak = 1U << 30;

}  // namespace

Diagnostics::Diagnostics(const Assembly& assembly, const Bodies& bodies, const Untangler& untangler,
                         const StepSchedule& schedule)
    : assembly_(assembly),
      bodies_(bodies),
      untangler_(untangler),
      schedule_(schedule),
      strain_(assembly.vertices.size()),
      pressure_(strain_),
      totals_(assembly.cloths.size()),
      streaks_(assembly.cloths.size()),
      strainLimits_(assembly.cloths.size()) {
    for (std::size_t edge = 0; edge < assembly.edges.size(); ++edge) {
        const std::uint32_t cloth = assembly.vertices[assembly.edges[edge].ends[0]].cloth;
        const bool isPulled =
            assembly.cloths[cloth].isSewn && assembly.phase.stage == SewingPhase::Stage::Sewing;
        strainLimits_[cloth] =
            isPulled ? infinity : std::max<double>(strainLimits_[cloth], assembly.edgeStrainLimits[edge]);
    }
}

void Diagnostics::measure(Team& team, Shell& shell, const Contacts& contacts, const Motion& motion,
                          Vec3 gravity, std::span<const VertexIndex> crushed) {
    const Partitions& partitions = assembly_.partitions;
    std::vector<std::vector<Totals>> byRegion(partitions.regionCount());
    partitions.forAllUpwards(team, [&](Region region) {
        if (partitions.isPartition(region)) {
            const auto [begin, end] = partitions.verticesOf(region);
            for (VertexIndex v = begin; v < end; ++v) strain_[v] = pressure_[v] = 0;
        }
        std::vector<double> energies(totals_.size());
        std::vector<std::uint32_t> counts(totals_.size());
        shell.measure(region, motion, strain_, energies);
        contacts.addLoads(region, motion, pressure_, counts);
        for (std::size_t k = 0; k < counts.size(); ++k)
            byRegion[region].push_back({.energy = energies[k], .contacts = static_cast<double>(counts[k])});
    });
    partitions.forPartitions(
        team, [&](Region partition) { measureVertices(partition, motion, gravity, byRegion[partition]); });

    std::ranges::fill(totals_, Totals{});
    for (const std::vector<Totals>& parts : byRegion) {
        for (std::size_t k = 0; k < parts.size(); ++k) {
            totals_[k].energy += parts[k].energy;
            totals_[k].kineticEnergy += parts[k].kineticEnergy;
            totals_[k].peakStrain = std::max(totals_[k].peakStrain, parts[k].peakStrain);
            totals_[k].contacts += parts[k].contacts;
        }
    }
    for (const VertexIndex vertex : crushed) ++totals_[assembly_.vertices[vertex].cloth].crushed;

    const auto extend = [](std::uint32_t& streak, bool goesOn) {
        streak = goesOn ? std::min(streak + 1, longestStreak) : 0;
    };
    for (std::size_t k = 0; k < streaks_.size(); ++k) {
        extend(streaks_[k].crossing, !untangler_.tallies()[k].isClear());
        extend(streaks_[k].overstretched, totals_[k].peakStrain > strainLimits_[k] + leastReportedExcess);
    }
}

void Diagnostics::warn(const StepContext& tick, const std::optional<Yielding>& yielded) const {
    if (yielded) {
        const VertexIndex vertex = yielded->vertex;
        tick.warnOnce(
            {assembly_.clothOf(vertex).id,
             Message("%1 has no room in frame %2, and lets %3 through instead of stretching further"_tr,
                     bodies_.of(vertex).name, tick.frame + 1, bodies_.all()[yielded->body].name),
             "room"});
    }
    const auto isLong = [&](std::uint32_t streak) {
        return (streak - 1.0) * tick.dt > longestUnreportedTrouble;
    };
    const auto firstFrameOf = [&](std::uint32_t streak) { return std::int64_t{tick.frame} + 2 - streak; };
    for (std::size_t k = 0; k < streaks_.size(); ++k) {
        const auto [crossing, overstretched] = streaks_[k];
        const ObjectId id = assembly_.cloths[k].id;
        const std::string& name = bodies_.all()[k].name;
        if (isLong(crossing)) {
            tick.warnOnce(
                {id,
                 Message("%1 crosses itself, other cloth or a collider for more than %2 s from frame %3"_tr,
                         name, longestUnreportedTrouble, firstFrameOf(crossing)),
                 "crossings"});
        }
        if (totals_[k].peakStrain > strainLimits_[k] + excessReportedAtOnce && !assembly_.cloths[k].isSewn) {
            tick.warnOnce(
                {id,
                 Message(
                     "%1 is stretched by %2 per cent in frame %3; check its pins, and what it is caught on"_tr,
                     name, std::round(100 * totals_[k].peakStrain), tick.frame + 1),
                 "extreme strain"});
        }
        if (isLong(overstretched)) {
            tick.warnOnce(
                {id,
                 Message("%1 is stretched past its limit for more than %2 s from frame %3, by %4 per cent"_tr,
                         name, longestUnreportedTrouble, firstFrameOf(overstretched),
                         std::round(100 * totals_[k].peakStrain)),
                 "strain"});
        }
    }
}

/// Turns their contact corrections into pressures, and adds them to their cloths' totals.
void Diagnostics::measureVertices(Region partition, const Motion& motion, Vec3 gravity,
                                  std::span<Totals> byCloth) {
    const double newtonsPerCorrection = assembly_.meanMass / (schedule_.substep() * schedule_.step),
                 perStep = 1 / schedule_.step;
    const auto [begin, end] = assembly_.partitions.verticesOf(partition);
    for (VertexIndex v = begin; v < end; ++v) {
        const ClothVertex& vertex = assembly_.vertices[v];
        Totals& totals = byCloth[vertex.cloth];
        const double kinetic =
            vertex.mass * squaredLength(motion.stepDisplacement[v].xyz.as<double>() * perStep) / 2;
        totals.kineticEnergy += kinetic;
        totals.energy += kinetic - vertex.mass * dot(gravity, motion.base[v].xyz.as<double>());
        totals.peakStrain = std::max<double>(totals.peakStrain, strain_[v]);
        pressure_[v] *=
            static_cast<float>(newtonsPerCorrection * assembly_.fabricAt(v).arealDensity / vertex.mass);
    }
}

void Diagnostics::publish(const Motion& motion, Frame& frame) const {
    const std::vector<float> clearances =
        Clearance(bodies_, untangler_.colliders())
            .ofVertices(motion, strain_.size(), untangler_.insideVertices());
    std::vector<float> intersects(untangler_.intersectingVertices().empty() ? 0 : strain_.size());
    for (const VertexIndex vertex : untangler_.intersectingVertices()) intersects[vertex] = 1;
    for (std::size_t k = 0; k < totals_.size(); ++k) {
        const Cloth& cloth = assembly_.cloths[k];
        const std::size_t count = cloth.vertexOf.size();
        ObjectFrame& object = frame.objects.emplace_back(ObjectFrame{
            cloth.id, MeshGeometry{cloth.mesh, cloth.transform, cloth.meshPositions(motion.base)}});
        const auto addAttribute = [&](const char* name, const std::vector<float>& byVertex) {
            std::vector<float> values(count);
            for (std::size_t v = 0; v < count; ++v) values[v] = byVertex[cloth.vertexOf[v]];
            object.attributes.push_back({name, 1, std::move(values)});
        };
        addAttribute("strain", strain_);
        addAttribute("contact", pressure_);
        addAttribute("clearance", clearances);
        const Untangler::Tally& tally = untangler_.tallies()[k];
        if (!tally.isClear() && !intersects.empty()) addAttribute("crossing", intersects);
        const Totals& totals = totals_[k];
        object.diagnostics = {
            {"energy", totals.energy},          {"kinetic_energy", totals.kineticEnergy},
            {"peak_strain", totals.peakStrain}, {"contacts", totals.contacts},
            {"crushed", totals.crushed},        {"crossings", static_cast<double>(tally.crossings)}};
        if (!cloth.isSewn) continue;
        const auto isOpen = [&](const Thread& thread) {
            return !thread.isJoined() && assembly_.vertices[thread.ends[0]].cloth == k;
        };
        object.diagnostics.push_back(
            {"open_stitches", static_cast<double>(std::ranges::count_if(assembly_.sewing.threads, isOpen))});
    }
}

void Diagnostics::save(ByteWriter& out) const {
    out.write(strain_);
    out.write(pressure_);
    out.write(totals_);
    out.write(streaks_);
}

void Diagnostics::restore(ByteReader& in) {
    in.readSameSize(strain_);
    in.readSameSize(pressure_);
    in.readSameSize(totals_);
    in.readSameSize(streaks_);
    for (const auto [crossing, overstretched] : streaks_)
        in.require(std::max(crossing, overstretched) <= longestStreak);
}

}  // namespace kinetake::cloth
