#include "model/solvers/cloth/shell/shelter.h"

#include <numeric>

namespace kinetake::cloth {
namespace {

/// Air closes again behind a layer within about this distance (m).
constexpr float wakeLength = 0.15F;
/// A vertex's own triangles are closer than this (m), and any other layer further.
constexpr float leastDepth = 1e-4F;
/// The share of the wind's speed that a layer stops directly behind it.
constexpr float deepestShelter = 0.8F;
/// Cloth that the wind grazes at a smaller sine shelters nothing, or a flag would shelter itself.
constexpr float grazingSine = 0.25F;

}  // namespace

void Shelter::survey(const Motion& motion, Vec3 wind) {
    const Vec3f along = normalized(wind).as<float>();
    const Vec3f right = normalized(cross(along, std::abs(along.y) < 0.9F ? Vec3f{0, 1, 0} : Vec3f{1, 0, 0}));
    const Vec3f up = cross(along, right);
    seen_.resize(assembly_.vertices.size());
    Vec3f low = Vec3f{1, 1, 1} * std::numeric_limits<float>::max(), high = -low;
    for (std::size_t v = 0; v < seen_.size(); ++v) {
        const Vec3f point = motion.base[v].xyz;
        seen_[v] = {dot(point, right), dot(point, up), dot(point, along)};
        low = componentMin(low, seen_[v]);
        high = componentMax(high, seen_[v]);
    }
    const Vec3f size = high - low;
    const float cellsAcross = std::ceil(std::sqrt(static_cast<float>(seen_.size())));
    cellSize_ = std::max({size.x, size.y, 1e-6F}) / cellsAcross;
    columns_ = static_cast<std::size_t>(cellsAcross) + 2;
    for (Vec3f& point : seen_)
        point = {(point.x - low.x) / cellSize_, (point.y - low.y) / cellSize_, point.z};

    screens_.clear();
    for (std::uint32_t triangle = 0; triangle < assembly_.triangles.size(); ++triangle) addScreen(triangle);
    binScreens();
}

void Shelter::addScreen(std::uint32_t triangle) {
    const Triangle& corners = assembly_.triangles[triangle];
    const Vec3f corner = seen_[corners[0]], a = seen_[corners[1]] - corner, b = seen_[corners[2]] - corner;
    const Vec3f normal = cross(a, b);
    const float facing = std::abs(normalized(Vec3f{normal.x, normal.y, normal.z * cellSize_}).z);
    if (facing <= grazingSine) return;
    const float scale = 1 / normal.z, cover = deepestShelter * std::min(facing / grazingSine - 1, 1.0F);
    screens_.push_back(
        {corner, b.y * scale, -b.x * scale, -a.y * scale, a.x * scale, a.z, b.z, cover, triangle});
}

void Shelter::binScreens() {
    const auto forCells = [&](const Screen& screen, const auto& visit) {
        const auto [a, b, c] = assembly_.triangles[screen.triangle];
        const auto low = componentMin(seen_[a], componentMin(seen_[b], seen_[c]));
        const auto high = componentMax(seen_[a], componentMax(seen_[b], seen_[c]));
        for (int y = static_cast<int>(low.y); y <= static_cast<int>(high.y); ++y) {
            for (int x = static_cast<int>(low.x); x <= static_cast<int>(high.x); ++x) visit(y * columns_ + x);
        }
    };
    cellStarts_.assign(columns_ * columns_ + 1, 0);
    for (const Screen& screen : screens_) forCells(screen, [&](std::size_t cell) { ++cellStarts_[cell]; });
    std::partial_sum(cellStarts_.begin(), cellStarts_.end(), cellStarts_.begin());
    screensByCell_.resize(cellStarts_.back());
    for (std::uint32_t k = 0; k < screens_.size(); ++k) {
        forCells(screens_[k], [&](std::size_t cell) { screensByCell_[--cellStarts_[cell]] = k; });
    }
}

float Shelter::exposureOf(VertexIndex vertex) const {
    const Vec3f point = seen_[vertex];
    const std::size_t cell = static_cast<int>(point.y) * columns_ + static_cast<int>(point.x);
    float shelter = 0;
    for (std::uint32_t k = cellStarts_[cell]; k < cellStarts_[cell + 1]; ++k) {
        const Screen& screen = screens_[screensByCell_[k]];
        const Vec3f offset = point - screen.corner;
        const float s = offset.x * screen.ax + offset.y * screen.ay,
                    t = offset.x * screen.bx + offset.y * screen.by;
        const float behind = offset.z - s * screen.depthA - t * screen.depthB;
        const bool hidden = std::min(std::min(s, t), std::min(1 - s - t, behind - leastDepth)) >= 0;
        shelter = std::max(shelter, static_cast<float>(hidden) * screen.cover * (1 - behind / wakeLength));
    }
    return 1 - shelter;
}

}  // namespace kinetake::cloth
