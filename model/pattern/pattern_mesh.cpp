#include "model/pattern/pattern_mesh.h"

#include "model/pattern/panel_mesher.h"

namespace kinetake {
namespace {

/// A vertex on an outline, before the vertices are numbered.
struct OutlinePlace {
    std::size_t edge = 0;
    std::size_t sample = 0;  ///< From 0 at the edge's start.
};

/// One side of a seam, with places along it as fractions of its length.
class SeamRun {
public:
    SeamRun(Indices edges, std::vector<EdgeSamples>& samples) : edges_(std::move(edges)), samples_(&samples) {
        const auto count = static_cast<std::uint32_t>(samples.size());
        const auto isNotBackwards = [&](std::uint32_t a, std::uint32_t b) { return (b + 1) % count != a; };
        if (count > 2 && std::ranges::adjacent_find(edges_, isNotBackwards) == edges_.end())
            std::ranges::reverse(edges_);
        for (const std::uint32_t edge : edges_)
            corners_.push_back(corners_.back() + samples[edge].line.length());
        length_ = corners_.back();
        for (double& corner : corners_) corner = length_ > 0 ? corner / length_ : 0;
    }

    double length() const { return length_; }
    std::span<const double> corners() const { return corners_; }

    /// Samples its edges at these ascending stations. Returns the places at each: a corner goes to the
    /// nearest.
    std::vector<std::vector<OutlinePlace>> sample(std::span<const double> stations) const {
        const auto nearest = [&](double corner) {
            const auto next = std::lower_bound(stations.begin() + 1, stations.end() - 1, corner);
            return static_cast<std::size_t>(next - stations.begin()) -
                   (*next - corner > corner - *(next - 1) ? 1 : 0);
        };
        std::vector<std::vector<OutlinePlace>> places(stations.size());
        for (std::size_t k = 0; k < edges_.size(); ++k) {
            EdgeSamples& edge = (*samples_)[edges_[k]];
            const std::size_t first = nearest(corners_[k]),
                              last = k + 1 == edges_.size() ? stations.size() - 1 : nearest(corners_[k + 1]);
            edge.collapses = first == last;
            edge.fractions.clear();
            for (std::size_t station = first; station <= last; ++station) {
                places[station].push_back({edges_[k], station - first});
                if (station > first && station < last)
                    edge.fractions.push_back((stations[station] - stations[first]) /
                                             (stations[last] - stations[first]));
            }
        }
        return places;
    }

private:
    Indices edges_;
    std::vector<EdgeSamples>* samples_;
    std::vector<double> corners_{0};
    double length_ = 0;
};

/// The corners of both sides, and enough between them that the longer side's segments are at most `spacing`.
std::vector<double> stationsOf(const std::array<SeamRun, 2>& runs, bool flipped, double spacing) {
    const double step = spacing / std::max({runs[0].length(), runs[1].length(), 1e-9});
    std::vector<double> corners(runs[0].corners().begin(), runs[0].corners().end());
    for (const double corner : runs[1].corners()) corners.push_back(flipped ? corner : 1 - corner);
    std::erase_if(corners, [&](double corner) { return corner > 1 - shortestSegment * step; });
    std::ranges::sort(corners);
    corners.push_back(1);
    std::vector<double> stations{0};
    for (const double corner : corners) {
        const double from = stations.back();
        if (corner < 1 && corner - from < shortestSegment * step) continue;
        const int count = std::max(1, static_cast<int>(std::ceil((corner - from) / step - 1e-9)));
        for (int k = 1; k <= count; ++k)
            stations.push_back(std::lerp(from, corner, static_cast<double>(k) / count));
    }
    return stations;
}

using SeamPlaces = std::array<std::vector<std::vector<OutlinePlace>>, 2>;

SeamPlaces sampleSeam(const Seam& seam, std::vector<std::vector<EdgeSamples>>& samples, double spacing) {
    const std::array runs{SeamRun(seam.sides[0].edges, samples[seam.sides[0].panel]),
                          SeamRun(seam.sides[1].edges, samples[seam.sides[1].panel])};
    std::vector<double> stations = stationsOf(runs, seam.flipped, spacing);
    SeamPlaces places{runs[0].sample(stations)};
    if (!seam.flipped) {
        std::ranges::reverse(stations);
        for (double& station : stations) station = 1 - station;
    }
    places[1] = runs[1].sample(stations);
    if (!seam.flipped) {
        std::ranges::reverse(places[1]);
        for (std::vector<OutlinePlace>& atStation : places[1]) std::ranges::reverse(atStation);
    }
    if (std::max(runs[0].length(), runs[1].length()) >= shortestSegment * spacing) return places;
    for (const auto& [panel, edges] : seam.sides) {
        for (const std::uint32_t edge : edges) samples[panel][edge].collapses = true;
    }
    return places;
}

void addStitches(const Seam& seam, const SeamPlaces& places, PatternMesh& mesh) {
    std::vector<Edge>& stitches = mesh.stitches.emplace_back();
    for (std::size_t station = 0; station < places[0].size(); ++station) {
        // Where a run skips a dart, both of the dart's ends are at one station.
        const std::size_t count = std::max(places[0][station].size(), places[1][station].size());
        for (std::size_t k = 0; k < count; ++k) {
            Edge stitch{};
            for (std::size_t side = 0; side < 2; ++side) {
                const std::vector<OutlinePlace>& here = places[side][station];
                const OutlinePlace place = here[std::min(k, here.size() - 1)];
                stitch[side] = mesh.pieces[seam.sides[side].panel].edges[place.edge][place.sample];
            }
            if (!stitches.empty() && stitches.back() == stitch) continue;
            if (!stitches.empty() && seam.foldAngle != 0)
                mesh.folds.push_back({{stitches.back()[0], stitch[0]}, seam.foldAngle});
            stitches.push_back(stitch);
        }
    }
}

/// A panel that is smaller than a few triangles gets smaller ones.
double spacingOf(const Panel& panel, double edgeLength) {
    constexpr double leastSegments = 8;
    return std::min(edgeLength, Polyline::closed(panel.outline.polygon()).length() / leastSegments);
}

}  // namespace

double estimateVertices(const Pattern& pattern, double edgeLength) {
    double count = 0;
    for (const Panel& panel : pattern.panels) {
        const std::vector<Vec3> polygon = panel.outline.polygon();
        if (polygon.empty()) continue;
        count += std::abs(signedArea(polygon)) / (edgeLength * edgeLength * std::sqrt(0.75)) +
                 Polyline::closed(polygon).length() / edgeLength / 2;
        for (const FoldLine& line : panel.foldLines)
            count += line.points.empty() ? 0 : Polyline(line.points).length() / edgeLength;
    }
    return count;
}

Result<PatternMesh> meshPattern(const Pattern& pattern, double edgeLength) {
    KT_TRY(checkPattern(pattern));
    if (const double count = estimateVertices(pattern, edgeLength); count > pattern_limits::vertices) {
        return badInput("it would have about %1 vertices, and the limit is %2; lengthen edge_length"_tr,
                        std::llround(count), pattern_limits::vertices);
    }
    std::vector<double> spacings;
    std::vector<std::vector<EdgeSamples>> samples;
    for (const Panel& panel : pattern.panels) {
        spacings.push_back(spacingOf(panel, edgeLength));
        std::vector<EdgeSamples>& edges = samples.emplace_back();
        for (std::size_t edge = 0; edge < panel.outline.size(); ++edge)
            edges.emplace_back(EdgeSamples{panel.outline.trace(edge)}).spread(spacings.back());
    }
    std::vector<SeamPlaces> places;
    places.reserve(pattern.seams.size());
    for (const Seam& seam : pattern.seams) {
        // A tiny panel must not give a long edge of another any number of vertices.
        const double finer = std::min(spacings[seam.sides[0].panel], spacings[seam.sides[1].panel]);
        places.push_back(sampleSeam(seam, samples, std::max(finer, edgeLength / 2)));
    }

    PatternMesh mesh;
    for (std::size_t k = 0; k < pattern.panels.size(); ++k)
        KT_TRY(meshPanel(pattern.panels[k], samples[k], spacings[k], mesh));
    for (std::size_t k = 0; k < pattern.seams.size(); ++k) addStitches(pattern.seams[k], places[k], mesh);
    return mesh;
}

}  // namespace kinetake
