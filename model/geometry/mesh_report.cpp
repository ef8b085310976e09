#include "model/geometry/mesh_report.h"

#include <map>

#include "model/geometry/connected_components.h"
#include "model/geometry/crossings.h"
#include "model/geometry/face_sides.h"
#include "model/geometry/weld.h"

namespace kinetake {
namespace {

struct DefectText {
    const char* name;
    Phrase summary;
    Phrase advice;
};

constexpr std::array<DefectText, 8> defectTexts{{
    {"zero_area", "Faces with no area: %1"_tr, "They carry no fabric. Welding often removes them."_tr},
    {"sliver", "Very thin faces: %1"_tr,
     "Cloth is stiffer around faces with an angle under 5°. Even triangles drape best."_tr},
    {"repeated_face", "Repeated faces: %1"_tr,
     "The same face is there twice, as in a double-sided export. Export a single side."_tr},
    {"non_manifold_edge", "Edges with more than two faces: %1"_tr,
     "This is right for a sewn-on pocket or flap, but is often a stray face."_tr},
    {"clashing_winding", "Edges between faces that point opposite ways: %1"_tr,
     "Shading may show a crease there. Recalculate the normals in your modelling program."_tr},
    {"loose_panel", "Loose pieces: %1"_tr,
     "Nothing joins them to the largest piece, so they fall unless they are welded, stitched or pinned."_tr},
    {"weldable", "Vertices on open seams: %1"_tr,
     "They lie on other vertices without being joined to them. Weld them, or the seams will open."_tr},
    {"tangle", "Pairs of faces that cross at rest: %1"_tr,
     "Cloth that starts tangled may stay so. Move the layers apart in your modelling program."_tr},
}};

/// Enough to show where a mesh intersects itself, and few enough to find at once.
constexpr std::size_t mostSelfIntersections = 100'000;

bool isCollapsed(const Triangle& t) {
    return t[0] == t[1] || t[1] == t[2] || t[2] == t[0];
}

/// As in a cloth, a weld of 0 keeps even equal positions apart.
std::vector<Triangle> trianglesAfterWeld(const Mesh& mesh, double weld) {
    return weld > 0 ? weldedTriangles(mesh, weld) : mesh.triangles;
}

class MeshExaminer {
public:
    MeshExaminer(const Mesh& mesh, double weld)
        : mesh_(mesh), weld_(weld), triangles_(trianglesAfterWeld(mesh, weld)) {}

    MeshReport run() {
        report_.bounds = Aabb::of(mesh_.vertices);
        if (triangles_.empty()) return report_;
        examineShapes();
        examineRepeats();
        examineEdges();
        examinePieces();
        examineSeams();
        examineSelfIntersections();
        for (auto& [defect, finding] : findings_) {
            std::ranges::sort(finding.triangles);
            finding.triangles.erase(std::unique(finding.triangles.begin(), finding.triangles.end()),
                                    finding.triangles.end());
            report_.findings.push_back(std::move(finding));
        }
        return report_;
    }

private:
    TriangleCorners corners(std::uint32_t t) const {
        const Triangle& triangle = triangles_[t];
        return {mesh_.vertices[triangle[0]], mesh_.vertices[triangle[1]], mesh_.vertices[triangle[2]]};
    }

    /// Marks a triangle, as part of `cases` new cases.
    void mark(MeshDefect defect, std::uint32_t triangle, std::size_t cases = 1) {
        MeshFinding& finding = findings_[defect];
        if (finding.triangles.empty()) {
            const auto [a, b, c] = corners(triangle);
            finding.defect = defect;
            finding.place = (a + b + c) / 3;
        }
        finding.count += cases;
        finding.triangles.push_back(triangle);
    }

    void examineShapes() {
        const double sliverSine = std::sin(5 * radiansPerDegree);
        for (std::uint32_t t = 0; t < triangles_.size(); ++t) {
            // What the weld collapses is gone, as the person meant it to be.
            if (weld_ > 0 && isCollapsed(triangles_[t])) continue;
            const auto [a, b, c] = corners(t);
            std::array sides{length(b - a), length(c - b), length(a - c)};
            std::ranges::sort(sides);
            // The smallest angle lies between the two longest sides.
            const double twiceArea = length(cross(b - a, c - a)), sideProduct = sides[1] * sides[2];
            if (twiceArea <= 1e-9 * sideProduct) {
                mark(MeshDefect::ZeroArea, t);
            } else if (twiceArea < sliverSine * sideProduct) {
                mark(MeshDefect::Sliver, t);
            }
        }
    }

    void examineRepeats() {
        std::vector<std::pair<Triangle, std::uint32_t>> faces;
        for (std::uint32_t t = 0; t < triangles_.size(); ++t) {
            if (!isCollapsed(triangles_[t])) std::ranges::sort(faces.emplace_back(triangles_[t], t).first);
        }
        std::ranges::sort(faces);
        for (std::size_t k = 1; k < faces.size(); ++k) {
            if (faces[k].first == faces[k - 1].first) mark(MeshDefect::RepeatedFace, faces[k].second);
        }
    }

    void examineEdges() {
        std::vector<FaceSide> sides = sortedSides(mesh_.vertices.size(), triangles_);
        std::erase_if(sides, [&](const FaceSide& side) { return isCollapsed(triangles_[side.triangle]); });
        for (std::size_t first = 0, end = 0; first < sides.size(); first = end) {
            while (end < sides.size() && sides[end].ends == sides[first].ends) ++end;
            const std::size_t faces = end - first;
            if (faces == 1) border_.push_back(sides[first]);
            if (faces == 1 || (faces == 2 && sides[first].rising != sides[first + 1].rising)) continue;
            for (std::size_t k = first; k < end; ++k) {
                mark(faces == 2 ? MeshDefect::ClashingWinding : MeshDefect::NonManifoldEdge,
                     sides[k].triangle, k == first);
            }
        }
    }

    void examinePieces() {
        const ConnectedComponents pieces = connectedComponents(mesh_.vertices.size(), triangles_);
        report_.pieces = pieces.count;
        std::vector<std::size_t> sizes(pieces.count);
        for (const std::uint32_t piece : pieces.ofTriangle) ++sizes[piece];
        const auto largest = std::ranges::max_element(sizes) - sizes.begin();
        for (std::uint32_t t = 0; t < triangles_.size(); ++t) {
            if (pieces.ofTriangle[t] != largest) mark(MeshDefect::LoosePanel, t, 0);
        }
        if (pieces.count > 1) findings_[MeshDefect::LoosePanel].count = pieces.count - 1;
    }

    /// Tries powers of ten up to a tenth of a typical border edge, and keeps the least that joins the most.
    void examineSeams() {
        std::vector<VertexIndex> open;
        std::vector<double> lengths;
        for (const FaceSide& side : border_) {
            open.insert(open.end(), side.ends.begin(), side.ends.end());
            lengths.push_back(length(mesh_.vertices[side.ends[0]] - mesh_.vertices[side.ends[1]]));
        }
        std::ranges::sort(lengths);
        if (lengths.empty() || lengths[lengths.size() / 2] == 0) return;
        std::ranges::sort(open);
        open.erase(std::unique(open.begin(), open.end()), open.end());
        std::vector<Vec3> points(open.size());
        std::ranges::transform(open, points.begin(), [&](VertexIndex v) { return mesh_.vertices[v]; });

        const double widest = std::floor(std::log10(lengths[lengths.size() / 2] / 10));
        std::vector<bool> onSeam;
        std::size_t mostJoined = 0;
        for (const double narrower : {2, 1, 0}) {
            const double distance = std::pow(10.0, widest - narrower);
            if (distance <= weld_) continue;
            const std::vector<VertexIndex> representatives = weldRepresentatives(points, distance);
            std::vector<bool> joined(mesh_.vertices.size());
            std::size_t count = 0;
            for (std::size_t k = 0; k < open.size(); ++k) {
                if (representatives[k] == k || onOneBorderEdge(open[representatives[k]], open[k])) continue;
                joined[open[k]] = joined[open[representatives[k]]] = true;
                ++count;
            }
            if (count <= mostJoined) continue;
            mostJoined = count;
            onSeam = std::move(joined);
            report_.suggestedWeld = distance;
        }
        if (mostJoined == 0) return;
        for (const FaceSide& side : border_) {
            if (onSeam[side.ends[0]] || onSeam[side.ends[1]]) mark(MeshDefect::Weldable, side.triangle, 0);
        }
        findings_[MeshDefect::Weldable].count = mostJoined;
    }

    bool onOneBorderEdge(VertexIndex lower, VertexIndex higher) const {
        return std::ranges::binary_search(border_, Edge{lower, higher}, {}, &FaceSide::ends);
    }

    /// Faces that only meet along an open seam are reported as that, so the seams are closed first.
    void examineSelfIntersections() {
        const std::vector<Triangle> closed =
            trianglesAfterWeld(mesh_, std::max(weld_, report_.suggestedWeld));
        for (const auto [a, b] : findCrossings(mesh_.vertices, closed, 0, mostSelfIntersections)) {
            if (isCollapsed(closed[a]) || isCollapsed(closed[b])) continue;
            mark(MeshDefect::SelfIntersection, a);
            mark(MeshDefect::SelfIntersection, b, 0);
        }
    }

    const Mesh& mesh_;
    double weld_;
    std::vector<Triangle> triangles_;
    std::vector<FaceSide> border_;
    std::map<MeshDefect, MeshFinding> findings_;
    MeshReport report_;
};

}  // namespace

std::string MeshFinding::name() const {
    return defectTexts.at(static_cast<std::size_t>(defect)).name;
}

Message MeshFinding::summary() const {
    return {defectTexts.at(static_cast<std::size_t>(defect)).summary, count};
}

Message MeshFinding::advice() const {
    return defectTexts.at(static_cast<std::size_t>(defect)).advice;
}

MeshReport reportOn(const Mesh& mesh, double weld) {
    return MeshExaminer(mesh, weld).run();
}

LengthUnit guessUnits(const Aabb& bounds) {
    // Inches are rare, so they are the guess only where centimetres would make it a doll's.
    const double longest = bounds.empty() ? 0 : largestComponent(bounds.size());
    if (longest < 10) return LengthUnit::Metre;
    if (longest < 35) return LengthUnit::Inch;
    return longest < 400 ? LengthUnit::Centimetre : LengthUnit::Millimetre;
}

}  // namespace kinetake
