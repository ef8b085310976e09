#include "model/solvers/cloth/shell/shell.h"

#include <utility>

#include "model/solvers/cloth/graph_colouring.h"

namespace kinetake::cloth {
namespace {

constexpr std::array<std::array<int, 2>, 6> symmetricEntries{
    {{0, 0}, {1, 1}, {2, 2}, {0, 1}, {1, 2}, {0, 2}}};

/// `aspect` is the longest edge squared over the area: 2.3 if equilateral, 4 for half a square. In a sliver,
/// shedding one part of the stress would overshoot across it.
double bucklingFraction(const Fabric& fabric, double aspect, bool isCoarseLevel) {
    constexpr double keptFraction = 0.04, leastKeptStiffness = 60, largestAspect = 10, fadeWidth = 4;
    const double kept = (isCoarseLevel ? 0.2 : 1) *
                        std::clamp(leastKeptStiffness / fabric.threadStiffness(), keptFraction, 1.0);
    return (1 - kept) * std::clamp((largestAspect - aspect) / fadeWidth, 0.0, 1.0);
}

/// How much each edge lengthens under a force along each, times the area and the threads' stiffness.
Eigen::Matrix3d edgeCompliance(const RestTriangle& rest, const Fabric& fabric, Vec3f warp) {
    if (fabric.isIsotropic()) return rest.edgeProducts(1 + fabric.poissonRatio, -fabric.poissonRatio);
    const Eigen::Vector3d along = toEigen(warp.as<double>()), across = rest.normal.cross(along);
    // Column i is the stress, in the threads' axes, of a force along edge i.
    Eigen::Matrix3d stresses;
    for (int i = 0; i < 3; ++i) {
        const double x = rest.edges.col(i).dot(along), y = rest.edges.col(i).dot(across);
        stresses.col(i) = Eigen::Vector3d(x * x, y * y, x * y) / rest.lengths[i];
    }
    const double unit = fabric.threadStiffness();
    const Eigen::Matrix3d orthotropic{{unit / fabric.stretchWarp, -fabric.poissonRatio, 0},
                                      {-fabric.poissonRatio, unit / fabric.stretchWeft, 0},
                                      {0, 0, unit * fabric.shearCompliance()}};
    return stresses.transpose() * orthotropic * stresses;
}

}  // namespace

Shell::Shell(const Assembly& assembly, const Bending& bending, const StepSchedule& schedule,
             bool isCoarseLevel)
    : assembly_(assembly),
      schedule_(schedule),
      isCoarseLevel_(isCoarseLevel),
      stiffnessUnit_(assembly.meanMass / (schedule.substep() * schedule.substep())),
      stitchesOf_(assembly.partitions.regionCount()),
      elasticsOf_(assembly.partitions.regionCount()),
      airAt_(assembly.partitions.countWithSpares(), {{}, 1}) {
    for (const Elastic& elastic : assembly.elastics)
        elasticsOf_[assembly.partitions.regionOf(elastic.ends)].push_back(elastic);
    arrays_.leastStrainLimit =
        static_cast<float>(std::ranges::min(assembly.fabrics, {}, &Fabric::strainLimit).strainLimit);
    colourTriangles();
    loadRestShape(bending);
}

void Shell::loadRestShape(const Bending& bending) {
    for (std::size_t triangle = 0; triangle < slotOf_.size(); ++triangle) packTriangle(triangle, bending);
    for (std::vector<Link>& stitches : stitchesOf_) stitches.clear();
    for (const Link& stitch : assembly_.stitches)
        stitchesOf_[assembly_.partitions.regionOf(stitch.ends)].push_back(stitch);
}

void Shell::loadInverseMasses(const Motion& motion) {
    for (std::size_t triangle = 0; triangle < slotOf_.size(); ++triangle) {
        const std::size_t slot = slotOf_[triangle];
        for (std::size_t i = 0; i < 3; ++i) {
            arrays_.faces[slot / batchSize].inverseMasses[i][slot % batchSize] =
                motion.inverseMass(assembly_.triangles[triangle][i]);
        }
    }
}

void Shell::colourTriangles() {
    const Partitions& partitions = assembly_.partitions;
    std::vector<std::vector<std::uint32_t>> members(partitions.regionCount());
    for (std::uint32_t t = 0; t < assembly_.triangles.size(); ++t)
        members[partitions.regionOf(assembly_.triangles[t])].push_back(t);
    slotOf_.resize(assembly_.triangles.size());
    std::vector<std::uint64_t> colours(assembly_.vertices.size());
    GraphColouring colouring;
    for (Region region = 0; region < members.size(); ++region) {
        const auto cornersOf = [&](std::size_t k) { return assembly_.triangles[members[region][k]]; };
        const std::size_t first = arrays_.membranes.size(),
                          end = first + colouring.colour(members[region].size(), cornersOf, colours);
        batchesOf_.push_back({first, end});

        MembraneBatch empty{};
        for (std::size_t i = 0; i < 3; ++i) {
            empty.corners[i].fill(offsetOf(partitions.spareOf(region)));
            empty.restLengths[i].fill(1);
            empty.compliance[i].fill(1);
        }
        arrays_.membranes.resize(end, empty);
        clothAt_.resize(end * batchSize, emptySlot);
        for (const std::uint32_t colourEnd : colouring.colourEnds()) {
            while (arrays_.independentRuns.size() < first + colourEnd) {
                arrays_.independentRuns.push_back(
                    static_cast<std::uint32_t>(first + colourEnd - arrays_.independentRuns.size()));
            }
        }

        arrays_.independentRuns.resize(end, 1);
        for (std::size_t k = 0; k < members[region].size(); ++k) {
            const std::uint32_t t = members[region][k];
            slotOf_[t] = static_cast<std::uint32_t>(first * batchSize + colouring.slots()[k]);
            clothAt_[slotOf_[t]] = assembly_.vertices[assembly_.triangles[t][0]].cloth;
        }
    }
    arrays_.strainLimits.resize(arrays_.membranes.size());
    FaceBatch empty{};
    empty.restTwiceArea.fill(1);
    arrays_.faces.resize(arrays_.membranes.size(), empty);
    for (auto* bySlot : {&arrays_.normals, &arrays_.moments, &measurements_}) bySlot->resize(clothAt_.size());
}

void Shell::packTriangle(std::size_t triangle, const Bending& bending) {
    const Triangle& corners = assembly_.triangles[triangle];
    const Fabric& fabric = assembly_.fabricOf(triangle);
    const RestTriangle rest(assembly_.restCornersOf(triangle));
    const std::size_t slot = slotOf_[triangle], lane = slot % batchSize;
    MembraneBatch& membrane = arrays_.membranes[slot / batchSize];
    FaceBatch& face = arrays_.faces[slot / batchSize];

    for (int i = 0; i < 3; ++i) {
        const Hinge& hinge = bending.hinge(triangle, i);
        membrane.corners[i][lane] = offsetOf(corners[i]);
        membrane.restLengths[i][lane] = static_cast<float>(rest.lengths[i]);
        arrays_.strainLimits[slot / batchSize][i][lane] =
            static_cast<float>(assembly_.strainLimitOf(triangle, i));
        face.neighbours[i][lane] = slotOf_[hinge.winding == 0 ? triangle : hinge.triangle];
        face.twinMoments[i][lane] = static_cast<std::int32_t>(4 * face.neighbours[i][lane] + hinge.edge);
        face.inverseMasses[i][lane] = assembly_.inverseMassOf(corners[i]);
        face.winding[i][lane] = static_cast<float>(hinge.winding);
        face.restAngles[i][lane] = static_cast<float>(hinge.restAngle);
    }
    // The kernels cube these, and a float must hold the result.
    const double longest = rest.lengths.maxCoeff(), aspect = longest * longest / rest.area;
    const double scale =
        std::clamp(aspect * stiffnessUnit_ / fabric.threadStiffness(), 1e-7, 1e9) / (longest * longest);
    Eigen::Matrix3d compliance = scale * edgeCompliance(rest, fabric, assembly_.faces[triangle].warp);
    compliance.diagonal() *= diagonalGain;
    const Eigen::Matrix3d stiffness = bending.stiffness(triangle, schedule_.impulsesPerStep / schedule_.step);
    for (std::size_t k = 0; k < symmetricEntries.size(); ++k) {
        const auto [i, j] = symmetricEntries[k];
        membrane.compliance[k][lane] = static_cast<float>(compliance(i, j));
        face.stiffness[k][lane] = static_cast<float>(stiffness(i, j));
    }
    membrane.buckling[lane] = static_cast<float>(bucklingFraction(fabric, aspect, isCoarseLevel_));
    face.restTwiceArea[lane] = static_cast<float>(2 * rest.area);
    face.cornerMass[lane] = static_cast<float>(fabric.arealDensity * rest.area / 3);
    face.dragPerMass[lane] = static_cast<float>(fabric.dragCoefficient / (2 * fabric.arealDensity));
    face.exposure[lane] = 1;
}

void Shell::scaleSubstep(float factor) {
    const float gain = 1 / (factor * factor);
    stiffnessUnit_ *= gain;
    for (MembraneBatch& batch : arrays_.membranes) {
        for (Lanes<float>& entries : batch.compliance) {
            for (float& entry : entries) entry *= gain;
        }
    }
}

void Shell::solve(Region region, Motion& motion) const {
    kernels_.solveMembrane(arrays_, batchesOf_[region], motion);
    const auto pullTo = [&](const Edge& ends, double restLength, float compliance, bool pushesToo) {
        Float4 &a = motion.displacement[ends[0]], &b = motion.displacement[ends[1]];
        const Vec3f apart = (motion.base[ends[1]].xyz - motion.base[ends[0]].xyz) + (b.xyz - a.xyz);
        const float distance = length(apart), excess = distance - static_cast<float>(restLength);
        if (distance == 0 || a.w + b.w == 0 || (excess < 0 && !pushesToo)) return;
        const Vec3f pull = apart * (excess / (distance * (a.w + b.w + compliance)));
        a.xyz += pull * a.w;
        b.xyz -= pull * b.w;
    };
    for (const Link& stitch : stitchesOf_[region]) pullTo(stitch.ends, stitch.length, 0, true);
    for (const Elastic& elastic : elasticsOf_[region])
        pullTo(elastic.ends, elastic.length, static_cast<float>(stiffnessUnit_ / elastic.stiffness), false);
}

void Shell::applyExplicitImpulses(Team& team, Motion& motion, bool stepStarts, double airDensity, Vec3 wind) {
    const double interval = schedule_.step / schedule_.impulsesPerStep;
    const ImpulseSettings settings{static_cast<float>(interval), static_cast<float>(1 / schedule_.substep()),
                                   static_cast<float>(interval * schedule_.substep() / assembly_.meanMass),
                                   static_cast<float>(airDensity), wind.as<float>()};
    const Partitions& partitions = assembly_.partitions;
    partitions.forAllAtOnce(
        team, [&](Region r) { kernels_.findNormals(arrays_, batchesOf_[r], motion, stepStarts); });
    partitions.forAllAtOnce(team,
                            [&](Region r) { kernels_.findLoads(arrays_, batchesOf_[r], motion, settings); });
    partitions.forAllUpwards(
        team, [&](Region r) { kernels_.applyLoads(arrays_, batchesOf_[r], motion, settings); });
}

void Shell::updateAir(Team& team, FunctionRef<void(VertexIndex, Float4&)> update) {
    const Partitions& partitions = assembly_.partitions;
    partitions.forPartitions(team, [&](Region partition) {
        const auto [begin, end] = partitions.verticesOf(partition);
        for (VertexIndex v = begin; v < end; ++v) update(v, airAt_[v]);
    });
    partitions.forAllAtOnce(team,
                            [&](Region r) { kernels_.averageAir(arrays_, batchesOf_[r], airAt_.data()); });
}

void Shell::sampleGusts(Team& team, const Motion& motion, const Air& air, Vec3 wind) {
    const bool wasGusty = std::exchange(gusty_, !air.isUniform());
    if (!gusty_ && !wasGusty) return;
    updateAir(team, [&](VertexIndex v, Float4& here) {
        here.xyz = (air.velocityAt(motion.base[v].xyz.as<double>()) - wind).as<float>();
    });
}

void Shell::setExposure(Team& team, FunctionRef<float(VertexIndex)> exposureOf) {
    updateAir(team, [&](VertexIndex v, Float4& here) { here.w = exposureOf(v); });
}

void Shell::findOverstretched(Region region, const Motion& motion, float margin,
                              std::vector<VertexIndex>& found) const {
    kernels_.findOverstretched(arrays_, batchesOf_[region], motion, margin, found);
}

void Shell::measure(Region region, const Motion& motion, std::span<float> strains,
                    std::span<double> energies) {
    const BatchRange range = batchesOf_[region];
    kernels_.measure(arrays_, range, motion, measurements_.data());
    for (std::size_t slot = range.begin * batchSize; slot < range.end * batchSize; ++slot) {
        if (clothAt_[slot] == emptySlot) continue;
        const auto [edges, energy] = measurements_[slot];
        const auto& corners = arrays_.membranes[slot / batchSize].corners;
        const std::array most{std::max(edges.y, edges.z), std::max(edges.z, edges.x),
                              std::max(edges.x, edges.y)};
        for (std::size_t k = 0; k < 3; ++k) {
            float& strain = strains[vertexAt(corners[k][slot % batchSize])];
            strain = std::max(float{strain}, most[k]);
        }
        energies[clothAt_[slot]] += energy * stiffnessUnit_ + arrays_.moments[slot].w;
    }
}

}  // namespace kinetake::cloth
