#include "model/solvers/cloth/fit.h"

#include <utility>

#include "model/solvers/cloth/cloth_solver.h"

namespace kinetake::cloth {
namespace {

/// A pass is 0.05 s of untangling.
constexpr int intervalsPerPass = 3, mostPasses = 60;
/// The contacts of the second clear pass open the gaps that the first left narrow.
constexpr int clearPassesNeeded = 2;
/// What cannot come clear would only be distorted further.
constexpr int mostPassesWithoutProgress = 10;

/// Fitting works on the mesh as it is placed. The other cloths stand still.
Assembly assemblyForFitting(Assembly assembly) {
    for (Cloth& cloth : assembly.cloths) cloth.untangle = cloth.fit;
    for (ClothVertex& vertex : assembly.vertices) {
        if (assembly.cloths[vertex.cloth].fit) {
            vertex.start = vertex.rest;
        } else {
            vertex.pinned = true;
        }
    }
    assembly.measureLinks([&](VertexIndex v) { return assembly.clothOf(v).fit; });
    return assembly;
}

/// Crossings, and millimetres of depth, in the cloths that are being fitted.
double remainingTangle(const Assembly& assembly, const Untangler& untangler) {
    double sum = 0;
    for (std::size_t k = 0; k < assembly.cloths.size(); ++k) {
        const Untangler::Tally& tally = untangler.tallies()[k];
        if (assembly.cloths[k].fit) sum += static_cast<double>(tally.crossings) + tally.depth * 1000;
    }
    return sum;
}

/// The corners of a triangle that would lose its area keep the rest positions that they had.
void takeAsRestShape(Assembly& assembly, std::span<const Float4> positions) {
    const std::vector<ClothVertex> before = assembly.vertices;
    for (VertexIndex v = 0; v < before.size(); ++v) {
        if (!before[v].pinned && assembly.clothOf(v).fit)
            assembly.vertices[v].rest = positions[v].xyz.as<double>();
    }
    for (bool reverted = true; reverted;) {
        reverted = false;
        for (std::size_t t = 0; t < assembly.triangles.size(); ++t) {
            if (hasArea(assembly.cutCornersOf(t))) continue;
            for (const VertexIndex v : assembly.triangles[t])
                reverted |= std::exchange(assembly.vertices[v].rest, before[v].rest) != before[v].rest;
        }
    }
}

void moveTo(Assembly& assembly, std::span<const Float4> positions, bool startShapesToo) {
    takeAsRestShape(assembly, positions);
    const auto startsThere = [&](VertexIndex v) {
        return assembly.clothOf(v).fit && (startShapesToo || !assembly.clothOf(v).hasStartShape);
    };
    for (VertexIndex v = 0; v < assembly.vertices.size(); ++v) {
        if (startsThere(v)) assembly.vertices[v].start = positions[v].xyz.as<double>();
    }
    assembly.measureLinks(startsThere);
}

double percentile(std::vector<double> values, double fraction) {
    const auto place =
        values.begin() + static_cast<std::ptrdiff_t>(fraction * static_cast<double>(values.size() - 1));
    std::ranges::nth_element(values, place);
    return *place;
}

void reportFit(const Assembly& before, const Assembly& after, std::uint32_t index,
               std::vector<Warning>& warnings) {
    std::vector<double> moves, growths;
    for (std::size_t v = 0; v < before.vertices.size(); ++v) {
        if (before.vertices[v].cloth == index)
            moves.push_back(1000 * length(after.vertices[v].rest - before.vertices[v].rest));
    }
    for (std::size_t k = 0; k < before.edges.size(); ++k) {
        if (before.vertices[before.edges[k].ends[0]].cloth == index)
            growths.push_back(100 * std::max(after.edges[k].length / before.edges[k].length - 1, 0.0));
    }
    const auto tenths = [](double value) { return std::round(value * 10) / 10; };
    if (tenths(percentile(moves, 1)) == 0) return;
    const Cloth& cloth = before.cloths[index];
    warnings.push_back(
        {cloth.id,
         Message(
             "%1 was let out to fit: its vertices moved by a median of %2 mm and at most %3 mm, and 99 in 100 of its edges grew by no more than %4 per cent"_tr,
             cloth.name, tenths(percentile(moves, 0.5)), tenths(percentile(moves, 1)),
             tenths(percentile(growths, 0.99)))});
}

}  // namespace

Result<Assembly> fitted(Assembly assembly, const SolverSetup& setup) {
    auto owned = std::make_unique<Assembly>(assemblyForFitting(assembly));
    Assembly& yielding = *owned;
    // The result must not depend on the frame rate.
    constexpr double intervalsPerSecond = 60;
    KT_ASSIGN(const auto solver,
              ClothSolver::fromAssembly(std::move(owned), intervalsPerSecond, setup.scene, setup.world));
    double least = remainingTangle(yielding, solver->untangler());
    if (least == 0) return assembly;

    std::vector<Float4> best = solver->motion().end;
    for (int pass = 0, clear = 0, stalled = 0;
         pass < mostPasses && clear < clearPassesNeeded && stalled < mostPassesWithoutProgress; ++pass) {
        KT_TRY(solver->settle(intervalsPerPass));
        const double remaining = remainingTangle(yielding, solver->untangler());
        clear = remaining == 0 ? clear + 1 : 0;
        stalled = remaining < least || remaining == 0 ? 0 : stalled + 1;
        if (stalled == 0) {
            least = remaining;
            best = solver->motion().end;
        }
        moveTo(yielding, solver->motion().end, true);
        solver->reloadRestShape();
    }

    Assembly result = assembly;
    moveTo(result, best, false);
    result.wasFitted = true;
    for (std::uint32_t index = 0; index < result.cloths.size(); ++index) {
        if (result.cloths[index].fit) reportFit(assembly, result, index, setup.warnings);
    }
    return result;
}

}  // namespace kinetake::cloth
