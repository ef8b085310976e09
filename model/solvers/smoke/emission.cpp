#include "model/solvers/smoke/emission.h"

#include "model/geometry/triangle_corners.h"
#include "model/sim/collision_surface.h"

#include <numbers>
#include "model/sim/liquid.h"

namespace kinetake::smoke {
namespace {

bool comesBefore(Cell a, Cell b) {
    return std::tie(a.x, a.y, a.z) < std::tie(b.x, b.y, b.z);
}

/// Sorts the list, and sums the entries of each cell up to `most`.
void mergeCells(std::vector<std::pair<Cell, double>>& cells, double most) {
    std::ranges::stable_sort(cells, comesBefore, &std::pair<Cell, double>::first);
    std::size_t count = 0;
    for (const auto& entry : cells) {
        if (count > 0 && cells[count - 1].first == entry.first) {
            cells[count - 1].second = std::min(most, cells[count - 1].second + entry.second);
        } else {
            cells[count++] = entry;
        }
    }
    cells.resize(count);
}

}  // namespace

Emission::Emission(const Domain& domain, const Setup::Source& source, const Obstacles& obstacles,
                   const StepContext& tick, double from, double to)
    : domain_(domain),
      source_(source),
      time_(std::max(from, source.start) + source.secondsWithin(from, to) / 2),
      seconds_(source.secondsWithin(from, to)) {
    if (seconds_ <= 0) return;
    if (source.surfaceId == sceneId) {
        sweep(time_ - seconds_ / 2, time_ + seconds_ / 2);
    } else {
        for (const auto& surface : tick.world.surfacesWith(tick.others)) {
            if (surface->id == source.surfaceId) addSurface(*surface, to);
        }
    }
    std::erase_if(cells_, [&](const auto& entry) { return obstacles.isSolid(entry.first); });

    constexpr std::uint64_t waves = 8;
    for (std::uint64_t k = 0; k < waves && source.turbulence.at(time_) > 0; ++k) {
        const Random draw = tick.world.randomFor(source.id).stream(k);
        // Shorter than five cells, a wave would die at once.
        const double cells = std::max(5.0, draw.uniform(0, 0.06, 0.2) * largestComponent(domain.cells));
        const Vec3 direction = draw.direction(1);
        eddies_.push_back({direction * (2 * std::numbers::pi / cells),
                           normalized(cross(direction, draw.direction(2))) * std::sqrt(6.0 / waves),
                           draw.uniform(3, 0, 7) + draw.uniform(4, 3, 9) * time_});
    }
}

void Emission::sweep(double from, double to) {
    const Transform before = source_.transformAt(from), after = source_.transformAt(to);
    double distance = length(after.origin() - before.origin());
    for (unsigned k = 0; source_.shape && k < 8; ++k)
        distance = std::max(
            distance, length(after.point(source_.bounds.corner(k)) - before.point(source_.bounds.corner(k))));
    // A cell apart; but a mesh is voxelised for each, and a large sphere overlaps itself anyway.
    const double spacing =
        source_.shape ? domain_.cellSize : std::max(domain_.cellSize, source_.radius.at(time_) / 4);
    const int count =
        static_cast<int>(std::clamp(std::ceil(distance / spacing), 1.0, source_.shape ? 32.0 : 256.0));
    for (int k = 0; k < count; ++k) {
        const double time = count == 1 ? time_ : from + (to - from) * (k + 0.5) / count;
        source_.shape ? addMesh(time, 1.0 / count) : addSphere(time, 1.0 / count);
    }
    if (count > 1) mergeCells(cells_, infinity);
}

void Emission::addSphere(double time, double weight) {
    const Vec3 centre = domain_.toCells().point(source_.position.at(time));
    const double radius =
        source_.radius.at(time) * largestComponent(source_.scale.at(time)) / domain_.cellSize;
    // The edge fades over one cell. That adds volume, which a slightly smaller radius takes back.
    const double edge = 0.5 + (radius > 0.65 ? radius - 1 / (12 * radius) : 0.52);
    const auto covered = [&](Cell cell) {
        return std::clamp(edge - length(centreOf(cell) - centre), 0.0, 1.0);
    };
    const CellBox near = domain_.box().grown(4).under(Aabb::around(centre, edge));
    // A sphere of a few cells is too coarse for that, and is scaled to its true volume.
    if (constexpr double smallRadius = 2.5; radius < smallRadius) {
        double volume = 0;
        near.forEach([&](Cell cell) { volume += covered(cell); });
        weight *= volume > 0 ? sphereVolume(radius) / volume : 0;
    }
    near.within(domain_.box()).forEach([&](Cell cell) {
        if (const double fraction = covered(cell); fraction > 0) cells_.emplace_back(cell, weight * fraction);
    });
}

void Emission::addMesh(double time, double weight) {
    const Voxels voxels =
        source_.shape->voxelise(domain_.toCells() * source_.transformAt(time), domain_.box());
    voxels.box.forEach([&](Cell cell) {
        // On average the surface halves the cells that it touches.
        if (const CellKind kind = voxels.at(cell); kind != CellKind::Exterior)
            cells_.emplace_back(cell, kind == CellKind::Interior ? weight : weight / 2);
    });
}

/// The cells beside it on both sides, since its own may be solid.
void Emission::addSurface(const CollisionSurface& surface, double time) {
    std::vector<Vec3> points = surface.positionsAt(time);
    const Transform toCells = domain_.toCells();
    for (Vec3& point : points) point = toCells.point(point);
    const Aabb inside{{}, domain_.cells.as<double>()};
    for (const Triangle& triangle : surface.mesh->triangles) {
        const TriangleCorners corners = pickCorners(triangle, points);
        if (!Aabb::of(corners).grown(1).intersects(inside)) continue;
        const Vec3 u = corners[1] - corners[0], v = corners[2] - corners[0],
                   off = normalized(cross(u, v)) * 0.7;
        const int steps =
            static_cast<int>(std::clamp(std::ceil(1.5 * std::max(length(u), length(v))), 1.0, 1024.0));
        for (int i = 0; i <= steps; ++i) {
            for (int j = 0; i + j <= steps; ++j) {
                for (const Vec3& side : {off, -off}) {
                    const Vec3 point = corners[0] + (u * i + v * j) / steps + side;
                    if (inside.contains(toEigen(point)) && domain_.box().contains(point.as<int>()))
                        cells_.emplace_back(point.as<int>(), 1);
                }
            }
        }
    }
    mergeCells(cells_, 1);
}

Vec3 Emission::eddiesAt(Vec3 inCells) const {
    Vec3 sum;
    for (const Eddy& eddy : eddies_) sum += eddy.amplitude * std::sin(dot(eddy.number, inCells) + eddy.phase);
    return sum;
}

void Emission::emit(Density& smoke, Channels& channels) const {
    if (cells_.empty()) return;
    const double amount = source_.rate.at(time_) * seconds_, fuel = source_.fuel.at(time_) * seconds_;
    const Vec3 absorbed = Vec3{1, 1, 1} - source_.emitColor.at(time_);
    std::vector<std::pair<Density*, double>> given{{&smoke, amount}};
    for (std::size_t k = 0; k < 3 && absorbed != Vec3{}; ++k)
        given.emplace_back(&channels.pigments[k], amount * absorbed[k]);
    if (absorbed != Vec3{}) channels.addColor(domain_);
    if (fuel > 0) {
        channels.addFire(domain_);
        given.emplace_back(&channels.fuel, fuel);
    }
    CellBox box;
    for (const auto& [cell, fraction] : cells_) {
        const double patchy = fraction * (1 + std::clamp(0.8 * eddiesAt(centreOf(cell)).y, -1.0, 1.0));
        for (const auto& [channel, each] : given)
            channel->values[domain_.index(cell)] += static_cast<float>(each * patchy);
        box = box.joined(cell);
    }
    for (const auto& [channel, each] : given) channel->box = channel->box.joined(box);
}

void Emission::blow(FaceFields& velocity) const {
    constexpr double blendRate = 25;
    const Vec3 blown = source_.velocity.at(time_);
    if (blown == Vec3{} && eddies_.empty()) return;
    const double blend = -std::expm1(-blendRate * seconds_ / 2), turbulence = source_.turbulence.at(time_);
    for (const auto& [cell, fraction] : cells_) {
        const Vec3 eddy = eddiesAt(centreOf(cell)) * turbulence;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            // Half for each of the cell's two faces, so that a symmetric source blows symmetrically.
            for (const int side : {0, 1}) {
                Cell face = cell;
                face[axis] += side;
                if (!domain_.freeFaces(axis).contains(face)) continue;
                float& component = velocity[axis][domain_.index(face)];
                // With no velocity of its own it must not hold the air back, so its eddies only add.
                const double change = blown == Vec3{} ? eddy[axis] / 3 : blown[axis] + eddy[axis] - component;
                component += static_cast<float>(blend * std::min(fraction, 1.0) * change);
            }
        }
    }
}

}  // namespace kinetake::smoke
