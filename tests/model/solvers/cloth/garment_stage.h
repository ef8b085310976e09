#pragma once

#include <set>

#include "tests/model/solvers/cloth/cloth_stage.h"

namespace kinetake::test {

/// It hangs from the middle of its top. Its edges are the bottom, the right, the top and the left.
inline ObjectId addRectangle(Stage& stage, ObjectId garment, const std::string& name, double width,
                             double height, const std::vector<Setting>& settings = {}) {
    const double half = width / 2;
    const ObjectId id = stage.add("panel", name, settings, garment);
    stage.set(id,
              {{"outline", PointList{{-half, -height, 0}, {half, -height, 0}, {half, 0, 0}, {-half, 0, 0}}}});
    return id;
}

inline ObjectId addSeam(Stage& stage, ObjectId garment, const std::string& a, std::uint32_t aEdge,
                        const std::string& b, std::uint32_t bEdge) {
    return stage.add("seam", a + " to " + b,
                     {{"a", a}, {"a_edges", Indices{aEdge}}, {"b", b}, {"b_edges", Indices{bEdge}}}, garment);
}

/// The mean position of the vertices whose place in their panel passes the test.
template <class Test>
Vec3 meanWhere(const Frame& frame, ObjectId garment, std::uint32_t panel, Test test) {
    const auto& mesh = std::get<MeshGeometry>(frame.find(garment)->geometry);
    std::set<VertexIndex> chosen;
    for (std::size_t corner = 0; corner < mesh.rest->cornerUvs.size(); ++corner) {
        const Uv& uv = mesh.rest->cornerUvs[corner];
        if (mesh.rest->triangleMaterials[corner / 3] == panel && test(Vec3{uv[0], uv[1], 0}))
            chosen.insert(mesh.rest->triangles[corner / 3][corner % 3]);
    }
    Vec3 sum;
    for (const VertexIndex v : chosen) sum += mesh.worldVertex(v);
    return sum / static_cast<double>(chosen.size());
}

inline Vec3 hemOf(const Frame& frame, ObjectId garment, std::uint32_t panel, double height) {
    return meanWhere(frame, garment, panel, [&](Vec3 point) { return point.y < 1e-5 - height; });
}

}  // namespace kinetake::test
