#include "views/modules/smoke/render/grid_debug_draw.h"

#include "model/frame/coarse_cells.h"

namespace kinetake {
namespace {

std::size_t axisNearestTo(Vec3 direction) {
    const Vec3 sizes = componentAbs(direction);
    return sizes.z == largestComponent(sizes) ? 2 : sizes.x >= sizes.y ? 0 : 1;
}

/// The sides of a cell that face the camera and that `isShown` neighbours don't hide.
void addCube(DebugDraw& debugDraw, const DensityGrid& smoke, Cell cell, Rgba color,
             const Projection& projection, FunctionRef<bool(Cell)> isShown) {
    // The gap between the cubes shows where each cell ends.
    const double half = 0.46 * smoke.grid.cellSize;
    constexpr Vec3 brightness{0.62, 1, 0.82};
    const Vec3 centre = smoke.toWorld(centreOf(cell));
    const Vec3 toEye = projection.camera().orthographic ? -projection.forward() : projection.eye() - centre;
    for (std::size_t axis = 0; axis < 3; ++axis) {
        Cell side;
        side[axis] = toEye[axis] < 0 ? -1 : 1;
        if (isShown(cell + side)) continue;
        const Vec3 middle = centre + side.as<double>() * (smoke.grid.cellSize / 2);
        const Vec3 u = Transform{}.axis((axis + 1) % 3) * half, v = Transform{}.axis((axis + 2) % 3) * half;
        const Rgba shaded =
            Rgba::of(Vector3<int>{color.r, color.g, color.b}.as<double>() * (brightness[axis] / 255));
        debugDraw.triangle({middle - u - v, middle + u - v, middle + u + v}, shaded);
        debugDraw.triangle({middle - u - v, middle + u + v, middle - u + v}, shaded);
    }
}

}  // namespace

DebugDraw cellDots(const DensityGrid& smoke, const SmokeLighting& lighting, Vec3 color,
                   const Projection& projection) {
    constexpr double mostDots = 50'000;
    constexpr std::uint8_t faintest = 24;
    const LitSmoke lit(smoke, lighting);
    const auto count = std::ranges::count_if(lit.cells, [](Rgba cell) { return cell.r >= faintest; });
    const int stride =
        std::max(1, static_cast<int>(std::ceil(std::cbrt(static_cast<double>(count) / mostDots))));
    const Vec3 forward = projection.forward();
    DebugDraw debugDraw;
    lit.box.forEach([&](Cell cell) {
        for (std::size_t axis = 0; axis < 3; ++axis) {
            if (forward[axis] > 0) cell[axis] = lit.box.low[axis] + lit.box.high[axis] - 1 - cell[axis];
        }
        const Rgba values = lit.cells[lit.box.placeOf(cell)];
        if (values.r < faintest || cell.x % stride != 0 || cell.y % stride != 0 || cell.z % stride != 0)
            return;
        const Vec3 centre = smoke.toWorld(centreOf(cell));
        const double thickness = values.r / 255.0,
                     pixels = stride * smoke.grid.cellSize / projection.metresPerPixel(centre);
        debugDraw.dot(centre,
                      Rgba::of(color * (0.45 + 0.55 * values.g / 255), std::min(1.0, 1.3 * thickness)),
                      std::clamp(pixels * (0.3 + 0.45 * thickness), 1.5, 24.0));
    });
    return debugDraw;
}

VelocitySlice::VelocitySlice(const ObjectFrame& part, const DensityGrid& smoke, double depth,
                             const Projection& projection) {
    const CoarseCells coarse(smoke.grid);
    const Attribute* velocity = part.attribute(CoarseCells::velocityName);
    if (!velocity || velocity->components != 3 || velocity->elementCount() != coarse.count()) return;
    const std::size_t axis = axisNearestTo(projection.forward());
    const auto plane = static_cast<std::size_t>(std::lround(depth * (coarse.counts[axis] - 1)));
    std::vector<std::size_t> samples;
    for (std::size_t sample = 0; sample < coarse.count(); ++sample) {
        if (coarse.place(sample)[axis] != plane) continue;
        samples.push_back(sample);
        fastest = std::max(fastest, length(velocity->vector(sample)));
    }
    const double longest = 1.4 * coarse.stride * smoke.grid.cellSize;
    for (const std::size_t sample : samples) {
        const Vec3 place = coarse.position(sample), here = velocity->vector(sample);
        const double fraction = fastest > 0 ? length(here) / fastest : 0;
        // Lengths follow the square root of the speed, so that the slow air round a plume shows too.
        const Vec3 half = normalized(here) * (std::sqrt(fraction) * longest / 2);
        if (fraction > 0.01) {
            debugDraw.arrow(projection, place - half, place + half, colorOf(fraction), 1.5);
        } else {
            debugDraw.dot(place, colorOf(0), 2);
        }
    }
}

Rgba VelocitySlice::colorOf(double fraction) {
    constexpr Vec3 slow{0.3, 0.5, 0.9}, middling{0.2, 0.78, 0.62}, fast{1, 0.62, 0.12};
    return Rgba::of(fraction < 0.5 ? blend(slow, middling, 2 * fraction)
                                   : blend(middling, fast, 2 * fraction - 1));
}

Rgba colorOf(CellKind kind) {
    constexpr std::array<Rgba, 3> colors{{{120, 126, 138}, {90, 184, 250}, {250, 160, 64}}};
    return colors[static_cast<std::size_t>(kind)];
}

DebugDraw voxelCubes(const Voxels& voxels, const DensityGrid& smoke, CellView view,
                     const Projection& projection) {
    const std::size_t axis = axisNearestTo(projection.forward());
    const int middle = (voxels.box.low[axis] + voxels.box.high[axis]) / 2;
    const CellBox box = view == CellView::Slice ? smoke.box().spanning(axis, middle, middle + 1) : voxels.box;
    const CellKind wanted = view == CellView::Interior ? CellKind::Interior : CellKind::Boundary;
    const auto isShown = [&](Cell cell) {
        return view == CellView::Slice ? box.contains(cell) : voxels.at(cell) == wanted;
    };
    DebugDraw debugDraw;
    box.forEach([&](Cell cell) {
        if (isShown(cell)) addCube(debugDraw, smoke, cell, colorOf(voxels.at(cell)), projection, isShown);
    });
    return debugDraw;
}

}  // namespace kinetake
