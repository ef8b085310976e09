#pragma once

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
