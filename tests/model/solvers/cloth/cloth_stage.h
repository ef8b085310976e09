#pragma once

#include <numbers>
#include <numeric>

#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {

inline constexpr double gravity = 9.81;

inline Indices firstVertices(std::size_t count) {
    Indices vertices(count);
    std::iota(vertices.begin(), vertices.end(), 0);
    return vertices;
}

inline Mesh joined(Mesh a, const Mesh& b) {
    const auto first = static_cast<VertexIndex>(a.vertices.size());
    a.vertices.insert(a.vertices.end(), b.vertices.begin(), b.vertices.end());
    for (const auto& [i, j, k] : b.triangles) a.triangles.push_back({first + i, first + j, first + k});
    return a;
}

/// Round the Y axis, ring by ring from the top.
inline Mesh tube(double radius, double bottom, double top, VertexIndex around = 16, VertexIndex rows = 6) {
    Mesh mesh;
    for (VertexIndex row = 0; row <= rows; ++row) {
        for (VertexIndex k = 0; k < around; ++k) {
            const double angle = 2 * std::numbers::pi * k / around;
            mesh.vertices.push_back(
                {radius * std::cos(angle), top + (bottom - top) * row / rows, radius * std::sin(angle)});
            if (row == rows) continue;
            const VertexIndex here = row * around + k, next = row * around + (k + 1) % around;
            mesh.triangles.insert(mesh.triangles.end(),
                                  {{here, next, next + around}, {here, next + around, here + around}});
        }
    }
    return mesh;
}

inline Mesh closedTube(double radius, double bottom, double top) {
    constexpr VertexIndex around = 23, rows = 11, last = around * rows;
    Mesh mesh = tube(radius, bottom, top, around, rows);
    for (VertexIndex k = 1; k + 1 < around; ++k)
        mesh.triangles.insert(mesh.triangles.end(), {{0, k + 1, k}, {last, last + k, last + k + 1}});
    return mesh;
}

/// In English, a line each.
inline std::string warningsAfter(const Stage& stage, double seconds) {
    Engine engine = must(stage.start());
    while (stage.scene.settings().timeOf(engine.frame()) < seconds) must(engine.step());
    std::string all;
    for (const Warning& warning : engine.warnings()) all += warning.message.english() + '\n';
    return all;
}

inline ObjectId addCloth(Stage& stage, const Mesh& mesh, const std::vector<Setting>& settings = {},
                         const std::string& name = "cloth") {
    stage.assets->addMesh(name, mesh);
    const ObjectId id = stage.add("cloth", name, settings);
    stage.set(id, {{"mesh", name}});
    return id;
}

inline const std::vector<Vec3f>& positionsOf(const Frame& frame, ObjectId cloth) {
    return std::get<MeshGeometry>(frame.find(cloth)->geometry).positions;
}

/// The mean of the last `count` vertices, or of all.
inline Vec3 meanOf(const Frame& frame, ObjectId cloth, std::size_t count = 0) {
    const std::vector<Vec3f>& positions = positionsOf(frame, cloth);
    if (count == 0) count = positions.size();
    Vec3 sum;
    for (const Vec3f& point : std::span(positions).last(count)) sum += point.as<double>();
    return sum / static_cast<double>(count);
}

inline double diagnosticOf(const Frame& frame, ObjectId cloth, std::string_view name) {
    return frame.find(cloth)->diagnostic(name)->value;
}

}  // namespace kinetake::test
