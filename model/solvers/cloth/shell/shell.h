#pragma once

#include <vector>

#include "model/solvers/cloth/shell/shell_kernels.h"
#include "model/solvers/cloth/step_schedule.h"

namespace kinetake::cloth {

/// The cloth's own forces: membrane, stitches, elastics, bending and air pressure.
class Shell {
public:
    /// A coarse level resists compression less, so that the mesh under it can wrinkle.
    Shell(const Assembly& assembly, const Bending& bending, const StepSchedule& schedule,
          bool isCoarseLevel = false);

    /// Takes the rest shape from the assembly again.
    void loadRestShape(const Bending& bending);
    /// After a timed pin has begun or ended.
    void loadInverseMasses(const Motion& motion);
    /// Call it when the schedule's substep has been multiplied by this power of two.
    void scaleSubstep(float factor);
    /// One sweep over the region's membrane, stitches and elastics.
    void solve(Region region, Motion& motion) const;
    /// Changes velocities by bending and air pressure. The first of a step also takes in `Motion::base`.
    void applyExplicitImpulses(Team& team, Motion& motion, bool stepStarts, double airDensity, Vec3 wind);

    /// The air's velocity at each triangle, less the `wind` of later impulses.
    void sampleGusts(Team& team, const Motion& motion, const Air& air, Vec3 wind);
    /// From each vertex's fraction of the wind.
    void setExposure(Team& team, FunctionRef<float(VertexIndex)> exposureOf);

    /// Appends the corners of the triangles with an edge this far beyond its strain limit.
    void findOverstretched(Region region, const Motion& motion, float margin,
                           std::vector<VertexIndex>& found) const;
    /// Raises each vertex's strain to that of its most stretched edge in the region, and adds the region's
    /// elastic energy (J) to each cloth's. The bending energy is that of the latest impulse.
    void measure(Region region, const Motion& motion, std::span<float> strains, std::span<double> energies);

private:
    static constexpr std::uint32_t emptySlot = ~0U;

    void colourTriangles();
    void packTriangle(std::size_t triangle, const Bending& bending);
    void updateAir(Team& team, FunctionRef<void(VertexIndex, Float4&)> update);

    const Assembly& assembly_;
    const ShellKernels& kernels_ = shellKernels();
    const StepSchedule& schedule_;
    bool isCoarseLevel_;
    double stiffnessUnit_;  ///< The N/m whose compliance is 1 in a batch.
    ShellArrays arrays_;
    std::vector<BatchRange> batchesOf_;             ///< By region.
    std::vector<std::vector<Link>> stitchesOf_;     ///< By region.
    std::vector<std::vector<Elastic>> elasticsOf_;  ///< By region.
    std::vector<std::uint32_t> slotOf_, clothAt_;   ///< By triangle; by slot.
    std::vector<Float4> measurements_;
    std::vector<Float4> airAt_;  ///< By vertex: the gust, and in w the exposure.
    bool gusty_ = false;
};

}  // namespace kinetake::cloth
