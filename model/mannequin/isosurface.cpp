#include "model/mannequin/isosurface.h"

#include <utility>

namespace kinetake::figure {
namespace {

class SurfaceNet {
public:
    // The first layer of cells straddles the mirror plane.
    SurfaceNet(Vec3 low, Vec3 high, double cell) : origin_{-cell / 2, low.y, low.z}, cell_(cell) {
        for (std::size_t axis = 0; axis < 3; ++axis)
            counts_[axis] = static_cast<std::size_t>((high[axis] - origin_[axis]) / cell) + 2;
        strides_ = {counts_[1] * counts_[2], counts_[2], 1};
        values_.resize(counts_[0] * strides_[0]);
        vertexOfCell_.resize(values_.size(), noVertex);
    }

    void sample(SymmetricField field) {
        for (std::size_t row = strides_[0]; row < values_.size(); row += counts_[2]) {
            for (std::size_t k = 0; k < counts_[2];) {
                // Far from the surface only the sign counts, and it holds for some way.
                const double value = field(position(row + k));
                const auto run = std::clamp<std::size_t>(
                    static_cast<std::size_t>(std::abs(value) / (2.5 * cell_)), 1, counts_[2] - k);
                std::fill_n(&values_[row + k], run, static_cast<float>(value));
                k += run;
            }
        }
    }

    /// A cell's face that is inside at just two opposite corners would give an edge with four triangles.
    void fillAmbiguousFaces() {
        for (bool changed = true; std::exchange(changed, false);) {
            for (std::size_t node = strides_[0]; node + 2 * strides_[0] < values_.size(); ++node) {
                for (std::size_t axis = 0; axis < 3; ++axis) {
                    const std::size_t u = strides_[axis], v = strides_[(axis + 1) % 3];
                    float &a = values_[node], &b = values_[node + u], &c = values_[node + u + v],
                          &d = values_[node + v];
                    if ((a < 0) == (b < 0) || (a < 0) != (c < 0) || (b < 0) != (d < 0)) continue;
                    float& nearestOutside = a < 0 ? (b < d ? b : d) : (a < c ? a : c);
                    nearestOutside = -1e-6F;
                    changed = true;
                }
            }
        }
    }

    /// A quad joins the four cells round each edge of the grid that the surface cuts.
    Mesh connect() {
        std::copy_n(&values_[strides_[0]], strides_[0], values_.begin());  // The mirror image.
        for (std::size_t node = strides_[0]; node + strides_[0] < values_.size(); ++node) {
            for (std::size_t axis = 0; axis < 3; ++axis) {
                const bool inside = values_[node] < 0;
                if (inside == (values_[node + strides_[axis]] < 0)) continue;
                const std::size_t u = strides_[(axis + 1) % 3], v = strides_[(axis + 2) % 3];
                std::array quad{vertexIn(node - u - v), vertexIn(node - v), vertexIn(node),
                                vertexIn(node - u)};
                if (!inside) std::swap(quad[1], quad[3]);
                const auto span = [&](std::size_t k) {
                    return squaredLength(mesh_.vertices[quad[k]] - mesh_.vertices[quad[k + 2]]);
                };
                if (span(1) < span(0)) std::rotate(quad.begin(), quad.begin() + 1, quad.end());
                mesh_.triangles.push_back({quad[0], quad[1], quad[2]});
                mesh_.triangles.push_back({quad[0], quad[2], quad[3]});
            }
        }
        return std::move(mesh_);
    }

private:
    static constexpr VertexIndex noVertex = ~VertexIndex{0};

    Vec3 position(std::size_t node) const {
        const Vector3<std::size_t> place{node / strides_[0], node / strides_[1] % counts_[1],
                                         node % counts_[2]};
        return origin_ + place.as<double>() * cell_;
    }

    /// At the mean of the cuts on the cell's edges.
    VertexIndex vertexIn(std::size_t cell) {
        if (vertexOfCell_[cell] != noVertex) return vertexOfCell_[cell];
        Vec3 sum;
        double cuts = 0;
        for (std::size_t axis = 0; axis < 3; ++axis) {
            const std::size_t u = strides_[(axis + 1) % 3], v = strides_[(axis + 2) % 3];
            for (const std::size_t node : {cell, cell + u, cell + v, cell + u + v}) {
                const double from = values_[node], to = values_[node + strides_[axis]];
                if ((from < 0) == (to < 0)) continue;
                sum += position(node);
                sum[axis] += cell_ * from / (from - to);
                ++cuts;
            }
        }
        if (cell < strides_[0]) sum.x = 0;
        mesh_.vertices.push_back(sum / cuts);
        return vertexOfCell_[cell] = static_cast<VertexIndex>(mesh_.vertices.size() - 1);
    }

    Vec3 origin_;
    double cell_;
    std::array<std::size_t, 3> counts_{}, strides_{};
    std::vector<float> values_;
    std::vector<VertexIndex> vertexOfCell_;
    Mesh mesh_;
};

}  // namespace

Mesh extractHalf(SymmetricField field, Vec3 low, Vec3 high, double cell) {
    SurfaceNet net(low, high, cell);
    net.sample(field);
    net.fillAmbiguousFaces();
    return net.connect();
}

Mesh joinedWithMirrorImage(Mesh half) {
    std::vector<VertexIndex> images(half.vertices.size());
    for (std::size_t v = 0; v < images.size(); ++v) {
        const Vec3 point = half.vertices[v];
        images[v] = static_cast<VertexIndex>(point.x == 0 ? v : half.vertices.size());
        if (point.x != 0) half.vertices.push_back({-point.x, point.y, point.z});
    }
    for (std::size_t t = 0, count = half.triangles.size(); t < count; ++t) {
        const auto [a, b, c] = half.triangles[t];
        half.triangles.push_back({images[a], images[c], images[b]});
    }
    return half;
}

}  // namespace kinetake::figure
