#include "model/solvers/cloth/diagnostics.h"

namespace kinetake::cloth {

Diagnostics::Diagnostics(const Assembly& assembly, const StepSchedule& schedule)
    : assembly_(assembly),
      schedule_(schedule),
      strain_(assembly.vertices.size()),
      pressure_(strain_),
      totals_(assembly.cloths.size()) {}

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
        pressure_[v] *= static_cast<float>(newtonsPerCorrection *
                                           assembly_.cloths[vertex.cloth].fabric.arealDensity / vertex.mass);
    }
}

void Diagnostics::publish(const Motion& motion, Frame& frame) const {
    for (std::size_t k = 0; k < totals_.size(); ++k) {
        const Cloth& cloth = assembly_.cloths[k];
        const std::size_t count = cloth.vertexOf.size();
        std::vector<Vec3f> positions(count);
        std::vector<float> strain(count), pressure(count);
        for (std::size_t v = 0; v < count; ++v) {
            positions[v] = motion.base[cloth.vertexOf[v]].xyz;
            strain[v] = strain_[cloth.vertexOf[v]];
            pressure[v] = pressure_[cloth.vertexOf[v]];
        }
        ObjectFrame& object = frame.objects.emplace_back(
            ObjectFrame{cloth.id, MeshGeometry{cloth.mesh, cloth.transform, std::move(positions)}});
        object.attributes.push_back({"strain", 1, std::move(strain)});
        object.attributes.push_back({"contact", 1, std::move(pressure)});
        const Totals& totals = totals_[k];
        object.diagnostics = {{"energy", totals.energy},
                              {"kinetic_energy", totals.kineticEnergy},
                              {"peak_strain", totals.peakStrain},
                              {"contacts", totals.contacts},
                              {"crushed", totals.crushed}};
    }
}

void Diagnostics::save(ByteWriter& out) const {
    out.write(strain_);
    out.write(pressure_);
    out.write(totals_);
}

void Diagnostics::restore(ByteReader& in) {
    in.readSameSize(strain_);
    in.readSameSize(pressure_);
    in.readSameSize(totals_);
}

}  // namespace kinetake::cloth
