#include "views/modules/smoke/render/smoke_volume.h"

#include "model/frame/coarse_cells.h"
#include "model/solvers/smoke/smoke_types.h"

namespace kinetake {
namespace {

std::uint8_t clampedUnorm8(float fraction) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(fraction, 0.0F, 1.0F) * 255));
}

/// The cells with more than this density, and the greatest density.
std::pair<CellBox, float> visibleCells(const CellBox& all, std::span<const float> values, float faintest) {
    CellBox visible;
    float peak = 0;
    all.spanning(2, 0, 1).forEach([&](Cell start) {
        const float* row = &values[all.placeOf(start)];
        int first = 0, last = all.high.z;
        while (first < last && !(row[first] > faintest)) ++first;
        while (first < last && !(row[last - 1] > faintest)) --last;
        if (first == last) return;
        visible = visible.joined(CellBox{}.joined(start).spanning(2, first, last));
        peak = std::max(peak, *std::max_element(row + first, row + last));
    });
    return {visible, peak};
}

/// The optical depth from each cell's centre toward a light. It sweeps away from the light, slice by slice,
/// and each cell reads the slice before it. The box's outermost cells must be clear.
std::vector<float> depthToward(Vec3 light, const CellBox& box, const std::vector<float>& depths) {
    const Vec3 sizes = componentAbs(light);
    const std::size_t axis = sizes.y == largestComponent(sizes) ? 1 : sizes.x >= sizes.z ? 0 : 2;
    const std::size_t outer = axis == 0 ? 1 : 0, inner = axis == 2 ? 1 : 2;
    const Vec3 step = light / sizes[axis];
    const Cell size = box.size();
    const Vector3<std::ptrdiff_t> strides{std::ptrdiff_t{size.y} * size.z, size.z, 1};
    const auto toward = [&](std::size_t along) { return step[along] < 0 ? -strides[along] : strides[along]; };
    const std::ptrdiff_t before = toward(axis), outerSide = toward(outer), innerSide = toward(inner);
    const auto outerFraction = static_cast<float>(std::abs(step[outer])),
               innerFraction = static_cast<float>(std::abs(step[inner]));
    const auto path = static_cast<float>(length(step));

    std::vector<float> through(depths.size()), toCentre(depths.size());
    for (int slice = 1; slice + 1 < size[axis]; ++slice) {
        const std::ptrdiff_t plane = (before < 0 ? slice : size[axis] - 1 - slice) * strides[axis];
        for (int i = 1; i + 1 < size[outer]; ++i) {
            for (int j = 1; j + 1 < size[inner]; ++j) {
                const std::ptrdiff_t at = plane + i * strides[outer] + j * strides[inner];
                const float* lit = &through[at + before];
                const float near = lit[0] + (lit[innerSide] - lit[0]) * innerFraction;
                const float far =
                    lit[outerSide] + (lit[outerSide + innerSide] - lit[outerSide]) * innerFraction;
                const float arriving = near + (far - near) * outerFraction;
                toCentre[at] = arriving + depths[at] * path / 2;
                through[at] = arriving + depths[at] * path;
            }
        }
    }
    return toCentre;
}

/// For each cell along an axis. The floor never fades: sources stand on it.
std::vector<float> wallFade(const CellBox& grid, std::size_t axis, const SmokeLighting& lighting) {
    const int cells = grid.high[axis];
    std::vector<float> fractions(cells, 1);
    for (int cell = 0; lighting.fadesAtWalls && cell < cells; ++cell) {
        const int fromWall = axis == 1 ? cells - 1 - cell : std::min(cell, cells - 1 - cell);
        const double fraction = std::min(1.0, (fromWall + 0.5) / (0.1 * cells));
        fractions[cell] = static_cast<float>(fraction * fraction * (3 - 2 * fraction));
    }
    return fractions;
}

/// Clear cells take the colour of a neighbour, so that interpolation leaves no fringe.
std::vector<Rgba> tintsOf(const DensityGrid& smoke, const CellBox& box) {
    const CellBox all = smoke.box();
    std::vector<Rgba> tints(box.count(), {255, 255, 255, 0});
    box.within(all).forEach([&](Cell cell) {
        const float* color = &smoke.color[3 * all.placeOf(cell)];
        if (smoke.density[all.placeOf(cell)] > 0)
            tints[box.placeOf(cell)] = {clampedUnorm8(color[0]), clampedUnorm8(color[1]),
                                        clampedUnorm8(color[2])};
    });
    const Cell size = box.size();
    for (const int stride : {1, size.z, size.y * size.z}) {
        const std::vector<Rgba> known = tints;
        for (std::size_t k = stride; k < known.size(); ++k) {
            if (known[k].a == 0 && known[k - stride].a != 0) tints[k] = known[k - stride];
            if (known[k].a != 0 && known[k - stride].a == 0) tints[k - stride] = known[k];
        }
    }
    return tints;
}

/// An exponential blur over about this many cells, which stands in for the diffusion of light.
void spread(std::vector<float>& values, const CellBox& box, double cells) {
    const auto kept = static_cast<float>(std::exp(-1 / cells));
    const Vector3<std::size_t> size = box.size().as<std::size_t>();
    for (const auto& [stride, count] :
         {std::pair<std::size_t, std::size_t>(1, size.z), {size.z, size.y}, {size.y * size.z, size.x}}) {
        for (std::size_t first = 0; first < values.size(); first += stride * count) {
            float* block = &values[first];
            for (std::size_t k = 0; k < stride; ++k) block[k] *= 1 - kept;
            for (std::size_t k = stride; k < stride * count; ++k)
                block[k] += kept * (block[k - stride] - block[k]);
            for (std::size_t k = stride * (count - 1); k-- > 0;)
                block[k] += kept * (block[k + stride] - block[k]);
        }
    }
}

/// It falls more slowly than an exponential, which stands in for light that is scattered many times.
float lightAfter(float depth) {
    return 1 / (1 + depth * (1 + 0.3F * depth));
}

}  // namespace

std::optional<DensityGrid> DensityGrid::of(const ObjectFrame& part) {
    const auto* grid = std::get_if<GridGeometry>(&part.geometry);
    const Attribute* attribute = grid ? part.attribute("density") : nullptr;
    if (!attribute) return {};
    DensityGrid smoke{*grid};
    const auto channel = [&](std::string_view name, std::size_t count) {
        const Attribute* found = part.attribute(name);
        const auto* values = found ? std::get_if<std::vector<float>>(&found->values) : nullptr;
        return values && values->size() == count ? std::span(*values) : std::span<const float>();
    };
    const std::size_t cells = smoke.box().count();
    smoke.density = channel("density", cells);
    if (smoke.density.empty()) return {};
    smoke.color = channel("color", 3 * cells);
    smoke.temperature = channel("temperature", cells);
    if (!smoke.temperature.empty()) smoke.flame = channel("flame", cells);
    smoke.coarseVelocity = channel(CoarseCells::velocityName, 3 * CoarseCells(*grid).count());
    return smoke;
}

CellBox DensityGrid::box() const {
    return {{}, Vector3<std::uint32_t>{grid.cells[0], grid.cells[1], grid.cells[2]}.as<int>()};
}

double DensityGrid::depthPerCell(double opacity) const {
    // So a scene looks the same at any size and resolution.
    constexpr double depthOfTheBox = 22;
    return opacity * depthOfTheBox / largestComponent(box().size());
}

const Object* shownSmoke(const Shot& shot, const ObjectFrame& part) {
    const Object* object = shot.shown(part);
    return object && object->type == &smokeType() ? object : nullptr;
}

SmokeLighting SmokeLighting::of(const Object& object, double time) {
    const Vec3 up{0, 1, 0}, light = normalized(object.value<Vec3>("light", time));
    return {object.value<double>("opacity", time), object.value<double>("shadow", time),
            light == Vec3{} ? up : light, object.value<std::string>("boundary") == "open"};
}

LitSmoke::LitSmoke(const DensityGrid& smoke, const SmokeLighting& lighting) {
    // A whole box of smoke this faint would change a pixel by one level.
    const double perDensity = smoke.depthPerCell(lighting.opacity),
                 faintest = 0.004 / largestComponent(smoke.box().size());
    const auto [smoky, peak] =
        visibleCells(smoke.box(), smoke.density, static_cast<float>(faintest / perDensity));
    const CellBox burning =
                      smoke.flame.empty() ? CellBox{} : visibleCells(smoke.box(), smoke.flame, 0.01F).first,
                  visible = smoky.joined(burning);
    if (visible.empty()) return;
    box = visible.grown(2);
    largestDepth = std::clamp(peak * perDensity, 1e-9, deepestCell);

    std::vector<float> depths(box.count());
    const auto scale = static_cast<float>(perDensity), deepest = static_cast<float>(largestDepth);
    const CellBox all = smoke.box();
    const int count = visible.size().z;
    const auto fadeX = wallFade(all, 0, lighting), fadeY = wallFade(all, 1, lighting),
               fadeZ = wallFade(all, 2, lighting);
    visible.spanning(2, visible.low.z, visible.low.z + 1).forEach([&](Cell start) {
        const float* from = &smoke.density[all.placeOf(start)];
        float* to = &depths[box.placeOf(start)];
        const float rowFade = fadeX[start.x] * fadeY[start.y];
        for (int z = 0; z < count; ++z) {
            to[z] = from[z] > 0 ? std::min(from[z] * scale, deepest) * rowFade * fadeZ[start.z + z] : 0;
        }
    });
    const std::vector<float> toLight = depthToward(lighting.towardLight, box, depths);
    const std::vector<float> toSky = depthToward({0, 1, 0}, box, depths);
    const auto shadow = static_cast<float>(lighting.shadow);
    cells.resize(depths.size());
    for (std::size_t k = 0; k < cells.size(); ++k) {
        cells[k] = {clampedUnorm8(std::sqrt(depths[k] / deepest)),
                    clampedUnorm8(lightAfter(toLight[k] * shadow)),
                    clampedUnorm8(lightAfter(toSky[k] * shadow * 0.3F)), 0};
    }
    if (!smoke.color.empty()) tints = tintsOf(smoke, box);
    if (burning.empty()) return;

    std::vector<float> firelight(cells.size());
    fire.resize(cells.size(), {0, 0, 0, 0});
    burning.grown(2).within(all).forEach([&](Cell cell) {
        const std::size_t from = all.placeOf(cell), to = box.placeOf(cell);
        firelight[to] = smoke.flame[from] * fadeX[cell.x] * fadeY[cell.y] * fadeZ[cell.z];
        fire[to] = {clampedUnorm8(firelight[to]), clampedUnorm8(smoke.temperature[from] / hottest)};
    });
    spread(firelight, box, 0.09 * largestComponent(all.size()));
    for (std::size_t k = 0; k < cells.size(); ++k) cells[k].a = clampedUnorm8(std::sqrt(firelight[k]));
}

Glow glowOf(const DensityGrid& smoke) {
    if (smoke.flame.empty()) return {};
    const CellBox all = smoke.box();
    double sum = 0, squares = 0;
    Vec3 moment;
    all.forEach([&](Cell cell) {
        const double flame = smoke.flame[all.placeOf(cell)];
        if (flame == 0) return;
        sum += flame;
        moment += centreOf(cell) * flame;
        squares += squaredLength(centreOf(cell)) * flame;
    });
    if (!(sum > 0)) return {};
    const double radius = std::sqrt(std::max(squares / sum - squaredLength(moment / sum), 0.0)) + 1;
    // Like a ball of this radius, as bright as the flames are dense in it.
    return {smoke.toWorld(moment / sum), 1.5 * radius * smoke.grid.cellSize,
            Vec3{1, 0.42, 0.12} * std::min(6 * sum / (radius * radius * radius), 7.0)};
}

}  // namespace kinetake
