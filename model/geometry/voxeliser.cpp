#include "model/geometry/voxeliser.h"

#include "model/core/parallel.h"
#include "model/geometry/mesh_shells.h"
#include "model/geometry/weld.h"

namespace kinetake {
namespace {

/// The separating-axis test (Akenine-Möller 2001) for a triangle, given from the centre of a cell that its
/// bounds already overlap.
bool touchesUnitCell(Vec3 a, Vec3 b, Vec3 c) {
    const auto separates = [&](Vec3 axis) {
        const double reach = (std::abs(axis.x) + std::abs(axis.y) + std::abs(axis.z)) / 2;
        const auto [least, most] = std::minmax({dot(axis, a), dot(axis, b), dot(axis, c)});
        return least > reach || most < -reach;
    };
    if (separates(cross(b - a, c - a))) return false;
    for (const Vec3& edge : {b - a, c - b, a - c}) {
        for (const Vec3 side : {Vec3{1, 0, 0}, Vec3{0, 1, 0}, Vec3{0, 0, 1}}) {
            if (separates(cross(edge, side))) return false;
        }
    }
    return true;
}

void markTouchedCells(Voxels& voxels, const std::array<Vec3, 3>& corners) {
    voxels.box.under(Aabb::of(corners)).forEach([&](Cell cell) {
        CellKind& kind = voxels.kinds[voxels.box.placeOf(cell)];
        const Vec3 centre = centreOf(cell);
        if (kind != CellKind::Boundary &&
            touchesUnitCell(corners[0] - centre, corners[1] - centre, corners[2] - centre)) {
            kind = CellKind::Boundary;
        }
    });
}

/// The winding number is smooth where no surface passes, so a short run whose ends agree is taken whole.
void classifyRun(std::span<CellKind> row, int first, int last, FunctionRef<CellKind(int)> kindAt) {
    constexpr int longestRunTakenWhole = 12;
    if (last - first < 2) return;
    if (row[first] == row[last] && last - first <= longestRunTakenWhole) {
        std::fill(row.begin() + first, row.begin() + last, row[last]);
        return;
    }
    const int middle = (first + last) / 2;
    row[middle] = kindAt(middle);
    classifyRun(row, first, middle, kindAt);
    classifyRun(row, middle, last, kindAt);
}

void classifyRow(std::span<CellKind> row, FunctionRef<CellKind(int)> kindAt) {
    const int count = static_cast<int>(row.size());
    for (int first = 0; first < count; ++first) {
        if (row[first] == CellKind::Boundary) continue;
        int last = first;
        while (last + 1 < count && row[last + 1] != CellKind::Boundary) ++last;
        row[first] = kindAt(first);
        if (last > first) row[last] = kindAt(last);
        classifyRun(row, first, last, kindAt);
        first = last;
    }
}

/// Each shell is wound as most of its faces are, so a cavity stays one.
Mesh consistentlyWound(const Mesh& mesh) {
    Mesh wound{mesh.vertices};
    for (const MeshShell& shell :
         orientedShells(mesh.vertices, mesh.triangles, weldRepresentatives(mesh.vertices, 0))) {
        for (const auto& [a, b, c] : shell.triangles)
            wound.triangles.push_back(shell.wasInsideOut ? Triangle{a, c, b} : Triangle{a, b, c});
    }
    return wound;
}

}  // namespace

Voxeliser::Voxeliser(Mesh mesh) : mesh_(std::move(mesh)), winding_(consistentlyWound(mesh_)) {}

Voxels Voxeliser::voxelise(const Transform& toCells, const CellBox& grid) const {
    std::vector<Vec3> vertices;
    vertices.reserve(mesh_.vertices.size());
    for (const Vec3& vertex : mesh_.vertices) vertices.push_back(toCells.point(vertex));
    Voxels voxels{grid.under(Aabb::of(vertices))};
    const CellBox& box = voxels.box;
    if (box.empty()) return {};
    voxels.kinds.resize(box.count());
    for (const auto& [a, b, c] : mesh_.triangles)
        markTouchedCells(voxels, {vertices[a], vertices[b], vertices[c]});

    const Transform toMesh = toCells.inverse();
    parallelFor(box.size().x, 1, [&](std::size_t plane, std::size_t) {
        for (int y = box.low.y; y < box.high.y; ++y) {
            const Cell start{box.low.x + static_cast<int>(plane), y, box.low.z};
            classifyRow(std::span(voxels.kinds).subspan(box.placeOf(start), box.size().z), [&](int z) {
                const double winding = winding_.at(toMesh.point(centreOf(start + Cell{0, 0, z})));
                return std::abs(winding) > 0.5 ? CellKind::Interior : CellKind::Exterior;
            });
        }
    });
    return voxels;
}

}  // namespace kinetake
