#include "model/solvers/cloth/readings.h"

namespace kinetake::cloth {

Readings::Readings(const Assembly& assembly, const Pace& pace)
    : assembly_(assembly),
      pace_(pace),
      strain_(assembly.vertices.size()),
      pressure_(strain_),
      totals_(assembly.cloths.size()) {}

void Readings::take(Team& team, Shell& shell, const Contacts& contacts, const Motion& motion, Vec3 gravity,
                    std::span<const VertexIndex> crushed) {
    std::vector<double> energies(totals_.size());
    shell.measure(team, motion, strain_, energies);
    std::ranges::fill(pressure_, 0);
    std::vector<std::uint32_t> counts(totals_.size());
    contacts.addLoads(motion, pressure_, counts);
    for (std::size_t k = 0; k < counts.size(); ++k)
        totals_[k] = {.energy = energies[k], .contacts = static_cast<double>(counts[k])};
    for (const VertexIndex vertex : crushed) ++totals_[assembly_.vertices[vertex].cloth].crushed;

    const double newtonsPerPush = assembly_.meanMass / (pace_.substep() * pace_.step),
                 perStep = 1 / pace_.step;
    for (std::size_t v = 0; v < strain_.size(); ++v) {
        const ClothVertex& vertex = assembly_.vertices[v];
        Totals& totals = totals_[vertex.cloth];
        const double kinetic = vertex.mass * squaredLength(motion.travel[v].xyz.as<double>() * perStep) / 2;
        totals.kineticEnergy += kinetic;
        totals.energy += kinetic - vertex.mass * dot(gravity, motion.base[v].xyz.as<double>());
        totals.peakStrain = std::max<double>(totals.peakStrain, strain_[v]);
        pressure_[v] *= static_cast<float>(newtonsPerPush *
                                           assembly_.cloths[vertex.cloth].fabric.arealDensity / vertex.mass);
    }
}

void Readings::publish(const Motion& motion, Frame& frame) const {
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

void Readings::save(ByteWriter& out) const {
    out.write(strain_);
    out.write(pressure_);
    out.write(totals_);
}

void Readings::restore(ByteReader& in) {
    in.readSameSize(strain_);
    in.readSameSize(pressure_);
    in.readSameSize(totals_);
}

}  // namespace kinetake::cloth
