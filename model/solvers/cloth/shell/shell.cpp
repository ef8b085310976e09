#include "model/solvers/cloth/shell/shell.h"

#include <utility>

namespace kinetake::cloth {
namespace {

constexpr double leastStepRate = 480;
constexpr int mostKicksPerStep = 512;
constexpr std::array<std::array<std::size_t, 2>, 6> symmetricEntries{
    {{0, 0}, {1, 1}, {2, 2}, {0, 1}, {1, 2}, {0, 2}}};

/// One sweep lets cloth give by about (substep / edge)², so a finer mesh gets shorter substeps.
double substepRateFor(const Cloth& cloth) {
    constexpr std::array<double, 3> substepsByQuality{4, 8, 32};
    constexpr double ordinaryEdge = 0.018, mostRefinement = 8;
    return leastStepRate * substepsByQuality.at(static_cast<std::size_t>(cloth.quality)) *
           std::clamp(ordinaryEdge / cloth.medianEdge, 1.0, mostRefinement);
}

/// The least count that reaches `wanted`, forgiving rounding.
int countFor(double wanted) {
    return std::max(1, static_cast<int>(std::ceil(wanted - 1e-9)));
}

}  // namespace

Result<Pace> Pace::choose(const Assembly& assembly, const Bending& bending, double fps) {
    double kickRate = 0, substepRate = 0;
    for (std::size_t k = 0; k < assembly.cloths.size(); ++k) {
        const Cloth& cloth = assembly.cloths[k];
        const double needed = bending.kickRateFor(k), share = leastStepRate * mostKicksPerStep / needed;
        if (share < 1) {
            return badInput(
                       "%1 is too stiff for a cloth this light and fine; the most that it can have is %2"_tr,
                       cloth.fabric.bendingStiffness, cloth.fabric.bendingStiffness * share * share)
                .in(cloth.name + ".bending_stiffness");
        }
        kickRate = std::max(kickRate, needed);
        substepRate = std::max(substepRate, substepRateFor(cloth));
    }
    Pace pace;
    pace.stepsPerFrame = countFor(leastStepRate / fps);
    pace.step = 1 / (fps * pace.stepsPerFrame);
    pace.kicksPerStep = countFor(kickRate * pace.step);
    pace.substepsPerKick = countFor(substepRate * pace.step / pace.kicksPerStep);
    return pace;
}

Shell::Shell(const Assembly& assembly, const Bending& bending, const Pace& pace)
    : assembly_(assembly),
      pace_(pace),
      stiffnessUnit_(assembly.meanMass / (pace.substep() * pace.substep())),
      stitchesOf_(assembly.patches.regionCount()),
      gusts_(assembly.vertices.size()) {
    dealIntoBatches();
    for (std::size_t triangle = 0; triangle < slotOf_.size(); ++triangle) describe(triangle, bending);
    for (const Link& stitch : assembly.stitches) {
        const Patches& patches = assembly.patches;
        stitchesOf_[Patches::join(patches.regionOf(stitch.ends[0]), patches.regionOf(stitch.ends[1]))]
            .push_back(stitch);
    }
}

void Shell::dealIntoBatches() {
    const Patches& patches = assembly_.patches;
    std::vector<std::vector<std::uint32_t>> members(patches.regionCount());
    for (std::uint32_t t = 0; t < assembly_.triangles.size(); ++t) {
        Region region = 0;
        for (const VertexIndex vertex : assembly_.triangles[t])
            region = Patches::join(region, patches.regionOf(vertex));
        members[region].push_back(t);
    }
    slotOf_.resize(assembly_.triangles.size());
    std::vector<std::uint64_t> colours(assembly_.vertices.size());
    Batcher batcher;
    for (Region region = 0; region < members.size(); ++region) {
        for (const std::uint32_t t : members[region]) batcher.add(assembly_.triangles[t], colours);
        const std::size_t first = arrays_.membranes.size(), end = first + batcher.finish(colours);
        batchesOf_.push_back({first, end});

        MembraneBatch empty{};
        for (std::size_t i = 0; i < 3; ++i) {
            empty.corners[i].fill(patches.spareOf(region));
            empty.restLengths[i].fill(1);
            empty.compliance[i].fill(1);
        }
        arrays_.membranes.resize(end, empty);
        triangleAt_.resize(end * batchSize, emptySlot);
        for (std::size_t k = 0; k < members[region].size(); ++k) {
            const std::uint32_t t = members[region][k];
            slotOf_[t] = static_cast<std::uint32_t>(first * batchSize + batcher.slots()[k]);
            triangleAt_[slotOf_[t]] = t;
        }
    }
    FaceBatch empty{};
    empty.restTwiceArea.fill(1);
    arrays_.faces.resize(arrays_.membranes.size(), empty);
    for (auto* bySlot : {&arrays_.normals, &arrays_.moments, &readings_}) bySlot->resize(triangleAt_.size());
}

void Shell::describe(std::size_t triangle, const Bending& bending) {
    const Triangle& corners = assembly_.triangles[triangle];
    const Fabric& fabric = assembly_.clothOf(corners[0]).fabric;
    const RestTriangle rest(assembly_, corners);
    const std::size_t slot = slotOf_[triangle], lane = slot % batchSize;
    MembraneBatch& membrane = arrays_.membranes[slot / batchSize];
    FaceBatch& face = arrays_.faces[slot / batchSize];

    for (std::size_t i = 0; i < 3; ++i) {
        const Hinge& hinge = bending.hinge(triangle, i);
        membrane.corners[i][lane] = corners[i];
        membrane.restLengths[i][lane] = static_cast<float>(rest.lengths[i]);
        face.neighbours[i][lane] = slotOf_[hinge.winding == 0 ? triangle : hinge.triangle];
        face.twinMoments[i][lane] = static_cast<std::int32_t>(4 * face.neighbours[i][lane] + hinge.edge);
        face.winding[i][lane] = static_cast<float>(hinge.winding);
        face.restAngles[i][lane] = static_cast<float>(hinge.restAngle);
    }
    // The kernels cube these, and a float must hold the result.
    const double longest = std::ranges::max(rest.lengths), lean = longest * longest / rest.area;
    const double scale =
        std::clamp(lean * stiffnessUnit_ / fabric.stretchStiffness, 1e-7, 1e9) / (longest * longest);
    const auto stiffness = bending.stiffness(triangle, pace_.kicksPerStep / pace_.step);
    for (std::size_t k = 0; k < symmetricEntries.size(); ++k) {
        const auto [i, j] = symmetricEntries[k];
        const double compliance =
            scale * rest.edgeProduct(i, j, 1 + fabric.poissonRatio, -fabric.poissonRatio);
        // A sliver's matrix is nearly singular without a little more on its diagonal.
        membrane.compliance[k][lane] = static_cast<float>(compliance * (i == j ? 1.003 : 1));
        face.stiffness[k][lane] = static_cast<float>(stiffness[i][j]);
    }
    face.restTwiceArea[lane] = static_cast<float>(2 * rest.area);
    face.cornerMass[lane] = static_cast<float>(fabric.arealDensity * rest.area / 3);
    face.dragPerMass[lane] = static_cast<float>(fabric.dragCoefficient / (2 * fabric.arealDensity));
    face.exposure[lane] = 1;
}

void Shell::solve(Region region, Motion& motion) const {
    kernels_.solveMembrane(arrays_, batchesOf_[region], motion);
    for (const Link& stitch : stitchesOf_[region]) {
        Float4 &a = motion.shift[stitch.ends[0]], &b = motion.shift[stitch.ends[1]];
        const Vec3f apart =
            (motion.base[stitch.ends[1]].xyz - motion.base[stitch.ends[0]].xyz) + (b.xyz - a.xyz);
        const float distance = length(apart);
        if (distance == 0 || a.w + b.w == 0) continue;
        const Vec3f pull =
            apart * ((distance - static_cast<float>(stitch.length)) / (distance * (a.w + b.w)));
        a.xyz += pull * a.w;
        b.xyz -= pull * b.w;
    }
}

void Shell::kick(Team& team, Motion& motion, bool stepStarts, double airDensity, Vec3 wind) {
    const double interval = pace_.step / pace_.kicksPerStep;
    const KickSettings settings{static_cast<float>(interval), static_cast<float>(1 / pace_.substep()),
                                static_cast<float>(interval * pace_.substep() / assembly_.meanMass),
                                static_cast<float>(airDensity), wind.as<float>()};
    const Patches& patches = assembly_.patches;
    patches.forAllAtOnce(team,
                         [&](Region r) { kernels_.findNormals(arrays_, batchesOf_[r], motion, stepStarts); });
    patches.forAllAtOnce(team,
                         [&](Region r) { kernels_.findLoads(arrays_, batchesOf_[r], motion, settings); });
    const auto apply = [&](Region r) { kernels_.applyLoads(arrays_, batchesOf_[r], motion, settings); };
    patches.forPatches(team, apply);
    patches.forSeams(team, apply);
}

void Shell::forTriangles(Team& team, FunctionRef<void(std::size_t, FaceBatch&, std::size_t)> work) {
    assembly_.patches.forAllAtOnce(team, [&](Region region) {
        const BatchRange range = batchesOf_[region];
        for (std::size_t slot = range.begin * batchSize; slot < range.end * batchSize; ++slot) {
            if (triangleAt_[slot] != emptySlot)
                work(triangleAt_[slot], arrays_.faces[slot / batchSize], slot % batchSize);
        }
    });
}

void Shell::sampleGusts(Team& team, const Motion& motion, const Air& air, Vec3 wind) {
    if (air.isUniform()) {
        if (std::exchange(gusty_, false)) {
            for (FaceBatch& face : arrays_.faces) face.gust = {};
        }
        return;
    }
    gusty_ = true;
    assembly_.patches.forPatches(team, [&](Region patch) {
        const auto [begin, end] = assembly_.patches.verticesOf(patch);
        for (VertexIndex v = begin; v < end; ++v)
            gusts_[v] = (air.velocityAt(motion.base[v].xyz.as<double>()) - wind).as<float>();
    });
    forTriangles(team, [&](std::size_t triangle, FaceBatch& face, std::size_t lane) {
        const auto [a, b, c] = assembly_.triangles[triangle];
        face.gust.set(lane, (gusts_[a] + gusts_[b] + gusts_[c]) * (1.0F / 3));
    });
}

void Shell::setExposure(Team& team, FunctionRef<float(std::size_t)> exposureOf) {
    forTriangles(team, [&](std::size_t triangle, FaceBatch& face, std::size_t lane) {
        face.exposure[lane] = exposureOf(triangle);
    });
}

void Shell::findOverstretched(Region region, const Motion& motion, float strain,
                              std::vector<VertexIndex>& found) const {
    kernels_.findOverstretched(arrays_, batchesOf_[region], motion, strain, found);
}

void Shell::measure(Team& team, const Motion& motion) {
    assembly_.patches.forAllAtOnce(
        team, [&](Region r) { kernels_.measure(arrays_, batchesOf_[r], motion, readings_.data()); });
}

}  // namespace kinetake::cloth
