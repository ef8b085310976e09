#include "model/solvers/smoke/sampled_wind.h"

#include <utility>

#include "model/core/finite.h"

namespace kinetake::smoke {
namespace {

constexpr int cellsPerNode = 4;

}  // namespace

SampledWind::SampledWind(const Domain& domain)
    : domain_(domain),
      coarse_(domain.cells / cellsPerNode + Cell{2, 2, 2}, false),
      nodes_(coarse_.faceFields()) {}

SampledWind::SampledWind(const Domain& domain, const Air& air) : SampledWind(domain) {
    if (air.winds.empty()) return;
    coarse_.box().forEach([&](Cell node) {
        const Vec3 velocity = air.velocityAt(domain.toWorld(node.as<double>() * cellsPerNode));
        for (std::size_t axis = 0; axis < 3; ++axis)
            nodes_[axis][coarse_.index(node)] = static_cast<float>(velocity[axis]);
        mean_ += velocity / static_cast<double>(coarse_.box().count());
    });
}

bool SampledWind::isCalm() const {
    return mean_ == Vec3{};
}

Vec3 SampledWind::at(Vec3 point) const {
    const Vec3 node = point / cellsPerNode;
    return {coarse_.sample(nodes_[0], node), coarse_.sample(nodes_[1], node),
            coarse_.sample(nodes_[2], node)};
}

void SampledWind::forEachRow(const Field& nodes, std::size_t axis, const CellBox& faces,
                             FunctionRef<void(std::ptrdiff_t, int, const float*)> body) const {
    domain_.forEachRow(faces, [&](std::ptrdiff_t row, Cell first) {
        const Vec3 start = faceCentre({first.x, first.y, 0}, axis) / cellsPerNode;
        std::vector<float> wind(static_cast<std::size_t>(coarse_.cells.z) * cellsPerNode);
        float next = coarse_.sample(nodes, {start.x, start.y, 0});
        for (int node = 0; node + 1 < coarse_.cells.z; ++node) {
            const float last = std::exchange(next, coarse_.sample(nodes, {start.x, start.y, node + 1.0}));
            for (int k = 0; k < cellsPerNode; ++k) {
                wind[node * cellsPerNode + k] =
                    last + (next - last) * (static_cast<float>(start.z) + 1.0F * k / cellsPerNode);
            }
        }
        body(row, faces.size().z, &wind[first.z]);
    });
}

void SampledWind::blowThrough(const SampledWind& earlier, double seconds, FaceFields& velocity) const {
    if (isCalm() && earlier.isCalm()) return;
    // About as fast as the wind replaces the box's air.
    const auto decay = static_cast<float>(-std::expm1(-0.5 * length(mean_) / domain_.width() * seconds));
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Field change = nodes_[axis];
        for (std::size_t k = 0; k < change.size(); ++k) change[k] -= (1 - decay) * earlier.nodes_[axis][k];
        forEachRow(change, axis, domain_.faces(axis), [&](std::ptrdiff_t row, int count, const float* added) {
            float* component = &velocity[axis][row];
            for (int z = 0; z < count; ++z) component[z] = (1 - decay) * component[z] + added[z];
        });
    }
}

void SampledWind::dragSmoke(const Density& density, double seconds, FaceFields& velocity) const {
    if (isCalm() || !(density.typical() > 0)) return;
    // The drag scales with the wind, so that a faint one doesn't hold the smoke still.
    const auto fraction = static_cast<float>(-std::expm1(-8 * length(mean_) / domain_.width() * seconds));
    const auto maskScale = static_cast<float>(2 / density.typical());
    for (std::size_t axis = 0; axis < 3; ++axis) {
        const CellBox faces = density.box.grown(1).within(domain_.freeFaces(axis));
        forEachRow(nodes_[axis], axis, faces, [&](std::ptrdiff_t row, int count, const float* wind) {
            const float *high = &density.values[row], *low = high - domain_.strides[axis];
            float* component = &velocity[axis][row];
            for (int z = 0; z < count; ++z) {
                component[z] +=
                    fraction * std::min((low[z] + high[z]) * maskScale, 1.0F) * (wind[z] - component[z]);
            }
        });
    }
}

void SampledWind::save(ByteWriter& out) const {
    out.write(mean_);
    for (const Field& component : nodes_) out.write(component);
}

void SampledWind::restore(ByteReader& in) {
    in.read(mean_);
    for (Field& component : nodes_) in.readSameSize(component);
    in.require(isFinite(mean_) && std::ranges::all_of(nodes_, allFinite<Field>));
}

}  // namespace kinetake::smoke
