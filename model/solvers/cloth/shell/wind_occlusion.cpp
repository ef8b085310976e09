#include "model/solvers/cloth/shell/wind_occlusion.h"

#include <numeric>

namespace kinetake::cloth {
namespace {

/// Air closes again behind a layer within about this distance (m).
constexpr float wakeLength = 0.15F;
/// A vertex's own triangles are closer than this (m), and any other layer further.
constexpr float leastDepth = 1e-4F;
/// The fraction of the wind's speed that a layer stops directly behind it.
constexpr float strongestOcclusion = 0.8F;
/// Cloth that the wind grazes at a smaller sine occludes nothing, or a flag would occlude itself.
constexpr float grazingSine = 0.25F;

}  // namespace

void WindOcclusion::update(const Motion& motion, Vec3 wind) {
    const Vec3f along = normalized(wind).as<float>();
    const Vec3f right = normalized(cross(along, std::abs(along.y) < 0.9F ? Vec3f{0, 1, 0} : Vec3f{1, 0, 0}));
    const Vec3f up = cross(along, right);
    projected_.resize(assembly_.vertices.size());
    Vec3f low = Vec3f{1, 1, 1} * std::numeric_limits<float>::max(), high = -low;
    for (std::size_t v = 0; v < projected_.size(); ++v) {
        const Vec3f point = motion.base[v].xyz;
        projected_[v] = {dot(point, right), dot(point, up), dot(point, along)};
        low = componentMin(low, projected_[v]);
        high = componentMax(high, projected_[v]);
    }
    const Vec3f size = high - low;
    const float cellsAcross = std::ceil(std::sqrt(static_cast<float>(projected_.size())));
    cellSize_ = std::max({size.x, size.y, 1e-6F}) / cellsAcross;
    columns_ = static_cast<std::size_t>(cellsAcross) + 2;
    for (Vec3f& point : projected_)
        point = {(point.x - low.x) / cellSize_, (point.y - low.y) / cellSize_, point.z};

    occluders_.clear();
    for (std::uint32_t triangle = 0; triangle < assembly_.triangles.size(); ++triangle) addOccluder(triangle);
    binOccluders();
}

void WindOcclusion::addOccluder(std::uint32_t triangle) {
    const Triangle& corners = assembly_.triangles[triangle];
    const Vec3f corner = projected_[corners[0]], a = projected_[corners[1]] - corner,
                b = projected_[corners[2]] - corner;
    const Vec3f normal = cross(a, b);
    const float facing = std::abs(normalized(Vec3f{normal.x, normal.y, normal.z * cellSize_}).z);
    if (facing <= grazingSine) return;
    const float opacity = strongestOcclusion * std::min(facing / grazingSine - 1, 1.0F);
    Eigen::Matrix2f edges;
    edges << a.x, b.x, a.y, b.y;
    occluders_.push_back({corner, edges.inverse(), a.z, b.z, opacity, triangle});
}

void WindOcclusion::binOccluders() {
    const auto forCells = [&](const Occluder& occluder, const auto& visit) {
        const auto [a, b, c] = assembly_.triangles[occluder.triangle];
        const auto low = componentMin(projected_[a], componentMin(projected_[b], projected_[c]));
        const auto high = componentMax(projected_[a], componentMax(projected_[b], projected_[c]));
        for (int y = static_cast<int>(low.y); y <= static_cast<int>(high.y); ++y) {
            for (int x = static_cast<int>(low.x); x <= static_cast<int>(high.x); ++x) visit(y * columns_ + x);
        }
    };
    cellStarts_.assign(columns_ * columns_ + 1, 0);
    for (const Occluder& occluder : occluders_)
        forCells(occluder, [&](std::size_t cell) { ++cellStarts_[cell]; });
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
    occludersByCell_.resize(cellStarts_.back());
    for (std::uint32_t k = 0; k < occluders_.size(); ++k) {
        forCells(occluders_[k], [&](std::size_t cell) { occludersByCell_[--cellStarts_[cell]] = k; });
    }
}

float WindOcclusion::exposureOf(VertexIndex vertex) const {
    const Vec3f point = projected_[vertex];
    const std::size_t cell = static_cast<int>(point.y) * columns_ + static_cast<int>(point.x);
    float occlusion = 0;
    for (std::uint32_t k = cellStarts_[cell]; k < cellStarts_[cell + 1]; ++k) {
        const Occluder& occluder = occluders_[occludersByCell_[k]];
        const Vec3f offset = point - occluder.corner;
        const Eigen::Vector2f weights = occluder.toBarycentric * Eigen::Vector2f(offset.x, offset.y);
        const float s = weights.x(), t = weights.y();
        const float behind = offset.z - s * occluder.depthA - t * occluder.depthB;
        const bool hidden = std::min(std::min(s, t), std::min(1 - s - t, behind - leastDepth)) >= 0;
        occlusion =
            std::max(occlusion, static_cast<float>(hidden) * occluder.opacity * (1 - behind / wakeLength));
    }
    return 1 - occlusion;
}

}  // namespace kinetake::cloth
