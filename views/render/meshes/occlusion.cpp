#include "views/render/meshes/occlusion.h"

#include "model/core/parallel.h"
#include "model/geometry/cell_box.h"
#include "views/render/core/debug_draw.h"

namespace kinetake {
namespace {

/// How much cloth lies in each cell of a grid, as a fraction of what would block it.
class AreaGrid {
public:
    AreaGrid(const MeshLayout& layout, std::span<const Vec3f> positions) {
        constexpr double mostCells = 110;
        Aabb bounds;
        double edges = 0;
        for (const auto& [a, b, c] : layout.faces) {
            bounds.extend(positions[a].as<double>());
            edges += length(positions[b] - positions[a]);
        }
        // A triangle counts at its middle, so cells much smaller than it would leave holes.
        cellSize_ = std::max({largestComponent(bounds.size()) / mostCells,
                              0.7 * edges / static_cast<double>(layout.faces.size()), 1e-9});
        corner_ = bounds.grown(2 * cellSize_).low();
        if (!isFinite(bounds.size()) || !std::isfinite(cellSize_)) return;
        box_ = {{}, (bounds.size() / cellSize_).as<int>() + Cell{5, 5, 5}};
        areas_.resize(box_.count());
        for (const auto& [a, b, c] : layout.faces)
            splat(toCells((positions[a] + positions[b] + positions[c]) / 3),
                  length(cross(positions[b] - positions[a], positions[c] - positions[a])) / 2 /
                      (cellSize_ * cellSize_));
    }

    Vec3 toCells(Vec3f point) const { return (point.as<double>() - corner_) / cellSize_; }

    /// How much gets through along a ray of a few cells.
    float transmittance(Vec3 from, Vec3 direction) const {
        float depth = 0;
        for (int step = 1; step <= 6; ++step) depth += areaAt(from + direction * (1.1 * step));
        return 1 / (1 + 3 * depth * (1 + depth));
    }

private:
    bool holds(Vec3 point) const {
        return smallestComponent(point) >= 0 && smallestComponent(box_.high.as<double>() - point) > 0;
    }

    float areaAt(Vec3 point) const { return holds(point) ? areas_[box_.placeOf(point.as<int>())] : 0; }

    void splat(Vec3 point, double area) {
        for (unsigned k = 0; k < 8; ++k) {
            const Vec3 near = Aabb::around(point, 0.5).corner(k);
            if (!holds(near)) continue;
            const Vec3 weights = Vec3{1, 1, 1} - componentAbs(centreOf(near.as<int>()) - point);
            areas_[box_.placeOf(near.as<int>())] +=
                static_cast<float>(area * weights.x * weights.y * weights.z);
        }
    }

    Vec3 corner_;
    double cellSize_ = 1;
    CellBox box_;
    std::vector<float> areas_;
};

float opennessAlong(const AreaGrid& grid, Vec3 place, Vec3 normal) {
    constexpr int rays = 10;
    // Spread over a disc by the golden angle and lifted to the hemisphere, so weighted by their cosine.
    static const auto directions = [] {
        std::array<Vec3, rays> all;
        for (int k = 0; k < rays; ++k) {
            const double squared = (k + 0.5) / rays, angle = 2.39996 * k;
            all[k] = {std::sqrt(squared) * std::cos(angle), std::sqrt(squared) * std::sin(angle),
                      std::sqrt(1 - squared)};
        }
        return all;
    }();
    const auto [u, v] = tangentBasis(normal);
    float sum = 0;
    // Rays start clear of the cells that the sheet itself fills.
    for (const Vec3& ray : directions)
        sum += grid.transmittance(place + normal * 1.3, u * ray.x + v * ray.y + normal * ray.z);
    return sum / rays;
}

}  // namespace

std::vector<std::array<float, 2>> opennessOf(const MeshLayout& layout, std::span<const Vec3f> positions) {
    std::vector<std::array<float, 2>> openness(positions.size(), {1, 1});
    if (layout.faces.empty()) return openness;
    const AreaGrid grid(layout, positions);
    const std::vector<VertexShape> shapes = shapeOf(layout, positions, 0);
    parallelFor(positions.size(), 512, [&](std::size_t begin, std::size_t end) {
        for (std::size_t v = begin; v < end; ++v) {
            const Vec3 normal = shapes[v].normal.as<double>(), place = grid.toCells(positions[v]);
            if (squaredLength(normal) > 0.5)
                openness[v] = {opennessAlong(grid, place, normal), opennessAlong(grid, place, -normal)};
        }
    });
    // A mean with the neighbours takes out the grid's steps.
    std::vector<std::array<float, 2>> sums = openness;
    std::vector<float> counts(positions.size(), 1);
    for (const MeshLayout::SharedEdge& edge : layout.edges) {
        for (std::size_t end = 0; end < 2; ++end) {
            for (std::size_t side = 0; side < 2; ++side)
                sums[edge.vertices[end]][side] += openness[edge.vertices[1 - end]][side];
            ++counts[edge.vertices[end]];
        }
    }
    for (std::size_t v = 0; v < sums.size(); ++v) sums[v] = {sums[v][0] / counts[v], sums[v][1] / counts[v]};
    return sums;
}

}  // namespace kinetake
