#pragma once

#include <vector>

#include "model/solvers/cloth/shell/hinges.h"
#include "model/solvers/cloth/shell/shell_kernels.h"

namespace kinetake::cloth {

/// How a frame is cut into collision steps, and those into kicks and substeps.
struct Pace {
    int stepsPerFrame = 1;
    int kicksPerStep = 1;
    int substepsPerKick = 1;
    double step = 0;  ///< s

    int substepsPerStep() const { return kicksPerStep * substepsPerKick; }
    double substep() const { return step / substepsPerStep(); }

    /// Fast enough for the most demanding cloth. One that no pace can serve is refused by name.
    static Result<Pace> choose(const Assembly& assembly, const Bending& bending, double fps);
};

/// The cloth's own forces: membrane, stitches, bending and air pressure.
class Shell {
public:
    struct TriangleReading {
        Vec3f edgeStrains;
        double energy = 0;  ///< J
    };

    Shell(const Assembly& assembly, const Bending& bending, const Pace& pace);

    /// One sweep over the region's membrane and stitches.
    void solve(Region region, Motion& motion) const;
    /// Changes velocities by bending and air pressure. The first of a step also takes in `Motion::base`.
    void kick(Team& team, Motion& motion, bool stepStarts, double airDensity, Vec3 wind);

    /// The air's velocity at each triangle, less the `wind` of later kicks.
    void sampleGusts(Team& team, const Motion& motion, const Air& air, Vec3 wind);
    /// Each triangle's share of the wind.
    void setExposure(Team& team, FunctionRef<float(std::size_t triangle)> exposureOf);

    void findOverstretched(Region region, const Motion& motion, float strain,
                           std::vector<VertexIndex>& found) const;
    /// Renews `reading`. The bending energy is that of the latest kick.
    void measure(Team& team, const Motion& motion);
    TriangleReading reading(std::size_t triangle) const {
        const std::uint32_t slot = slotOf_[triangle];
        return {readings_[slot].xyz, readings_[slot].w * stiffnessUnit_ + arrays_.moments[slot].w};
    }

private:
    static constexpr std::uint32_t emptySlot = ~0U;

    void dealIntoBatches();
    void describe(std::size_t triangle, const Bending& bending);
    void forTriangles(Team& team, FunctionRef<void(std::size_t triangle, FaceBatch&, std::size_t lane)> work);

    const Assembly& assembly_;
    const ShellKernels& kernels_ = shellKernels();
    Pace pace_;
    double stiffnessUnit_;  ///< The N/m whose compliance is 1 in a batch.
    ShellArrays arrays_;
    std::vector<BatchRange> batchesOf_;          ///< By region.
    std::vector<std::vector<Link>> stitchesOf_;  ///< By region.
    std::vector<std::uint32_t> slotOf_, triangleAt_;
    std::vector<Float4> readings_;
    std::vector<Vec3f> gusts_;  ///< By vertex.
    bool gusty_ = false;
};

}  // namespace kinetake::cloth
