#include "views/modules/smoke/render/smoke_volume.h"

#include "model/core/random.h"
#include "model/solvers/smoke/smoke_types.h"

namespace kinetake {
namespace {

std::uint8_t clampedUnorm8(float fraction) {
    return static_cast<std::uint8_t>(std::lrint(std::clamp(fraction, 0.0F, 1.0F) * 255));
}

/// The cells with more than this density, and the greatest density.
std::pair<CellBox, float> visibleCells(const DensityGrid& smoke, float faintest) {
    const CellBox all = smoke.box();
    CellBox visible;
    float peak = 0;
    all.spanning(2, 0, 1).forEach([&](Cell start) {
        const float* row = &smoke.density[all.placeOf(start)];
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

/// It falls more slowly than an exponential, which stands in for light that is scattered many times.
float lightAfter(float depth) {
    return 1 / (1 + depth * (1 + 0.3F * depth));
}

}  // namespace

std::optional<DensityGrid> DensityGrid::of(const ObjectFrame& part) {
    const auto* grid = std::get_if<GridGeometry>(&part.geometry);
    const Attribute* attribute = grid ? part.attribute("density") : nullptr;
    const auto* values = attribute ? std::get_if<std::vector<float>>(&attribute->values) : nullptr;
    if (!values) return {};
    const DensityGrid smoke{*grid, *values};
    if (values->size() != smoke.box().count()) return {};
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
    if (!(perDensity > 0)) return;
    const auto [visible, peak] = visibleCells(smoke, static_cast<float>(faintest / perDensity));
    if (visible.empty()) return;
    box = visible.grown(2);
    largestDepth = std::min(peak * perDensity, deepestCell);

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
                    clampedUnorm8(lightAfter(toSky[k] * shadow * 0.3F))};
    }
}

WispNoise::WispNoise() {
    struct Wave {
        Vec3 number, amplitude;
        double phase;
    };
    // Whole numbers of waves across the cube, so that it tiles; each moves across its own direction, so that
    // it curls.
    const auto wavesOf = [](std::uint64_t seed, int count, double fewest, double most) {
        std::vector<Wave> waves;
        for (int k = 0; k < count; ++k) {
            const Random draw = Random(seed).stream(k);
            const Vec3 any = draw.direction(0) * (fewest + (most - fewest) * k / (count - 1));
            const Vec3 number{std::round(any.x), std::round(any.y), std::round(any.z)};
            const Vec3 across = normalized(cross(number, draw.direction(1)));
            waves.push_back({number * (2 * std::numbers::pi / side),
                             across * std::sqrt(6.0 / count * fewest / length(number)),
                             draw.uniform(2, 0, 2 * std::numbers::pi)});
        }
        return waves;
    };
    const auto sum = [](const std::vector<Wave>& waves, Vec3 point) {
        Vec3 total;
        for (const Wave& wave : waves)
            total += wave.amplitude * std::sin(static_cast<float>(dot(wave.number, point) + wave.phase));
        return total;
    };
    const std::vector<Wave> curls = wavesOf(1, 16, 2, 5), sheets = wavesOf(2, 10, 1.5, 3);
    CellBox{{}, {side, side, side}}.forEach([&](Cell cell) {
        const Vec3f curl = sum(curls, cell.as<double>()).as<float>();
        const auto level = static_cast<float>(sum(sheets, cell.as<double>() + curl.as<double>()).x);
        cells.push_back({clampedUnorm8(0.5F + curl.x / 5), clampedUnorm8(0.5F + curl.y / 5),
                         clampedUnorm8(0.5F + curl.z / 5), clampedUnorm8(0.5F + level / 5)});
    });
}

}  // namespace kinetake
