#include "model/solvers/smoke/control_fields.h"

#include "model/core/parallel.h"
#include "model/geometry/curve.h"

namespace kinetake::smoke {
namespace {

Voxels voxeliseTarget(const Domain& domain, const ControlShape& target, double seconds,
                      std::vector<VelocityTarget>& targets) {
    Voxels voxels = target.mesh->voxelise(domain.toCells() * target.now, domain.box());
    if (target.before == target.now) return voxels;
    const Transform toBefore = target.before * target.now.inverse();
    voxels.box.forEach([&](Cell cell) {
        if (voxels.at(cell) == CellKind::Exterior) return;
        const Vec3 point = domain.toWorld(centreOf(cell));
        targets.push_back({static_cast<std::uint32_t>(domain.index(cell)),
                           ((point - toBefore.point(point)) / seconds).as<float>()});
    });
    return voxels;
}

Voxels voxelisePath(const Domain& domain, const ControlShape& path, std::vector<VelocityTarget>& targets) {
    constexpr int segmentsBetweenPoints = 8;
    std::vector<Vec3> curve = smoothCurveThrough(path.points, segmentsBetweenPoints);
    for (Vec3& point : curve) point = domain.toCells().point(point);
    // A tube thinner than a cell's diagonal would fall apart.
    const double radius = std::max(path.radius / domain.cellSize, 0.87);
    const CellBox box = domain.box().under(Aabb::of(curve).grown(radius));
    std::vector<float> distances(box.count(), static_cast<float>(infinity));
    std::vector<std::uint32_t> nearestSegment(box.count());
    const auto segmentAt = [&](std::size_t k) { return curve[std::min(k + 1, curve.size() - 1)] - curve[k]; };
    for (std::uint32_t k = 0; k < curve.size(); ++k) {
        const Vec3 along = segmentAt(k);
        box.under(Aabb::of(std::array{curve[k], curve[k] + along}).grown(radius)).forEach([&](Cell cell) {
            const Vec3 offset = centreOf(cell) - curve[k];
            const double fraction =
                std::clamp(dot(offset, along) / std::max(squaredLength(along), 1e-30), 0.0, 1.0);
            const auto distance = static_cast<float>(length(offset - along * fraction));
            if (const std::size_t index = box.placeOf(cell); distance < distances[index]) {
                distances[index] = distance;
                nearestSegment[index] = k;
            }
        });
    }
    Voxels voxels{box, std::vector<CellKind>(box.count())};
    box.forEach([&](Cell cell) {
        const std::size_t index = box.placeOf(cell);
        if (distances[index] >= radius) return;
        voxels.kinds[index] = distances[index] < radius - 1 ? CellKind::Interior : CellKind::Boundary;
        const Vec3 velocity = normalized(segmentAt(nearestSegment[index])) * path.speed;
        targets.push_back({static_cast<std::uint32_t>(domain.index(cell)), velocity.as<float>()});
    });
    return voxels;
}

struct BoundaryCluster {
    Cell cell;
    float weight;
};

/// On a fine grid, neighbouring boundary cells are clustered, or the sum would cost O(N⁵).
std::vector<BoundaryCluster> clusterBoundary(const Voxels& voxels, int side) {
    const CellBox blocks{voxels.box.low / side, voxels.box.high / side + Cell{1, 1, 1}};
    std::vector<BoundaryCluster> clusters;
    blocks.forEach([&](Cell block) {
        Vec3 sum;
        int count = 0;
        CellBox{block * side, (block + Cell{1, 1, 1}) * side}.forEach([&](Cell cell) {
            if (voxels.at(cell) != CellKind::Boundary) return;
            sum += centreOf(cell);
            ++count;
        });
        if (count > 0) clusters.push_back({(sum / count).as<int>(), static_cast<float>(count)});
    });
    return clusters;
}

/// The attraction is the sum, over boundary cells within reach, of the direction to each times
/// (1 - distance / reach). That is the gradient of the sum of (reach - distance)², which is one field, not
/// three.
Field attractionPotential(const Domain& domain, const Voxels& voxels, double reach) {
    constexpr int clustersPerSide = 48;
    const int widest = largestComponent(domain.cells), span = std::min(static_cast<int>(reach), widest);
    const CellBox kernelBox{{0, 0, -span}, {span + 1, span + 1, span + 1}};
    std::vector<float> kernel;
    kernelBox.forEach([&](Cell offset) {
        const double within = std::max(0.0, reach - length(offset.as<double>()));
        kernel.push_back(static_cast<float>(within * within));
    });
    const std::vector<BoundaryCluster> clusters =
        clusterBoundary(voxels, (widest + clustersPerSide - 1) / clustersPerSide);
    Field potential = domain.field();
    parallelFor(domain.cells.x, 1, [&](std::size_t plane, std::size_t) {
        const int x = static_cast<int>(plane);
        for (const auto [cell, weight] : clusters) {
            if (std::abs(cell.x - x) > span) continue;
            for (int y = std::max(cell.y - span, 0); y < std::min(cell.y + span + 1, domain.cells.y); ++y) {
                const Cell offset{std::abs(x - cell.x), std::abs(y - cell.y), 0};
                const double chordSquared = reach * reach - squaredLength(offset);
                if (chordSquared <= 0) continue;
                const int half = std::min(span, static_cast<int>(std::sqrt(chordSquared)));
                const int first = std::max(-half, -cell.z),
                          last = std::min(half + 1, domain.cells.z - cell.z);
                const float* from = &kernel[kernelBox.placeOf(offset)];
                float* to = &potential[domain.index({x, y, cell.z})];
                for (int z = first; z < last; ++z) to[z] += weight * from[z];
            }
        }
    });
    domain.extrapolate(potential, domain.box());
    return potential;
}

void addAttraction(const Domain& domain, const ControlShape& shape, const Voxels& voxels,
                   Field& attractionField) {
    const double reach = shape.reach * largestComponent(domain.cells);
    if (shape.attraction == 0 || reach == 0 || voxels.box.empty()) return;
    const Field potential = attractionPotential(domain, voxels, reach);
    const std::ptrdiff_t x = domain.strides.x, y = domain.strides.y;
    float steepest = 0;
    voxels.box.grown(static_cast<int>(reach) + 1).within(domain.box()).forEach([&](Cell cell) {
        const float* at = &potential[domain.index(cell)];
        const float slope = squaredLength(Vec3f{at[x] - at[-x], at[y] - at[-y], at[1] - at[-1]});
        if (slope > steepest && voxels.at(cell) == CellKind::Exterior) steepest = slope;
    });
    if (steepest == 0) return;
    const auto scale = static_cast<float>(shape.attraction * domain.width() / std::sqrt(steepest));
    for (std::size_t k = 0; k < attractionField.size(); ++k) attractionField[k] += scale * potential[k];
}

/// One pass of a separable filter: reduces each cell's neighbours along an axis with `fold(offset)(total,
/// neighbour)`. Only the neighbours in `from` count, and only the cells in `to` are written.
template <class Fold>
Field filterAlong(const MacGrid& grid, const Field& values, std::size_t axis, const CellBox& from,
                  const CellBox& to, int kernelRadius, float start, const Fold& fold) {
    Field result = grid.field();
    grid.forEachRow(to, [&](std::ptrdiff_t row, Cell first) {
        float* __restrict out = &result[row];
        std::fill_n(out, to.size().z, start);
        for (int offset = -kernelRadius; offset <= kernelRadius; ++offset) {
            int begin = 0, end = to.size().z;
            if (axis == 2) {
                begin = std::max(begin, from.low.z - offset - first.z);
                end = std::min(end, from.high.z - offset - first.z);
            } else if (first[axis] + offset < from.low[axis] || first[axis] + offset >= from.high[axis]) {
                continue;
            }
            const std::ptrdiff_t neighbours = row + offset * grid.strides[axis];
            const auto apply = fold(offset);
            for (int z = begin; z < end; ++z) out[z] = apply(out[z], values[neighbours + z]);
        }
    });
    return result;
}

Field gaussianBlur(const MacGrid& grid, Field values, const CellBox& box, double sigma, int kernelRadius) {
    std::vector<float> weights;
    double total = 0;
    for (int offset = -kernelRadius; offset <= kernelRadius; ++offset) {
        total += weights.emplace_back(static_cast<float>(std::exp(-0.5 * offset * offset / (sigma * sigma))));
    }
    for (std::size_t axis = 0; axis < 3; ++axis) {
        values = filterAlong(grid, values, axis, box, box, kernelRadius, 0, [&](int offset) {
            const auto weight = static_cast<float>(weights[offset + kernelRadius] / total);
            return [weight](float sum, float value) { return sum + weight * value; };
        });
    }
    return values;
}

/// The exact Euclidean distance transform, one axis at a time (Saito and Toriwaki 1994).
Field distanceTransform(const MacGrid& grid, const Field& inside, CellBox known) {
    constexpr float far = 1e9;
    Field squares = inside;
    for (float& value : squares) value = (1 - value) * far;
    for (const std::size_t axis : {2, 1, 0}) {
        const CellBox wider = known.spanning(axis, 0, grid.cells[axis]);
        squares = filterAlong(grid, squares, axis, known, wider, grid.cells[axis], far, [](int offset) {
            return [squared = static_cast<float>(offset * offset)](float least, float value) {
                return value + squared < least ? value + squared : least;
            };
        });
        known = wider;
    }
    for (float& value : squares) value = std::sqrt(value);
    grid.extrapolate(squares, grid.box());
    return squares;
}

}  // namespace

ControlFields::ControlFields(const Domain& domain, const std::vector<ControlShape>& shapes, double seconds)
    : inside(domain.field()), attractionField(domain.field()) {
    for (const ControlShape& shape : shapes) {
        const Voxels voxels = shape.mesh ? voxeliseTarget(domain, shape, seconds, withTargets)
                                         : voxelisePath(domain, shape, alongPaths);
        voxels.box.forEach([&](Cell cell) {
            float& marked = inside[domain.index(cell)];
            if (voxels.at(cell) == CellKind::Exterior || marked > 0) return;
            marked = 1;
            ++cellCount;
        });
        box = box.joined(voxels.box);
        addAttraction(domain, shape, voxels, attractionField);
    }
    if (cellCount == 0) return;
    const double sigma = std::max(0.03 * largestComponent(domain.cells), 0.7);
    const int kernelRadius = static_cast<int>(std::ceil(2 * sigma));
    blurredBox = box.grown(kernelRadius).within(domain.box());
    blurred = gaussianBlur(domain, inside, blurredBox, sigma, kernelRadius);
    // A thin limb must fill as fast as a body. The Gaussian's tail would gather nothing, and cost as much as
    // the rest.
    for (std::size_t k = 0; k < blurred.size(); ++k)
        blurred[k] = blurred[k] < 0.02F ? inside[k] : std::max(blurred[k], inside[k]);
    distance = distanceTransform(domain, inside, box);
}

}  // namespace kinetake::smoke
