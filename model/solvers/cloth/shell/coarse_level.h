#pragma once

#include <memory>
#include <vector>

#include "model/geometry/coarsening.h"
#include "model/solvers/cloth/shell/shell.h"

namespace kinetake::cloth {

/// The edge length of the coarse level that this cloth needs; 0 if it needs none.
double coarseEdgeFor(const Cloth& cloth, std::size_t vertices);

/// A second, coarser shell over fine cloth. One sweep of a fine mesh carries tension only one short edge, and
/// explicit bending on it would need very short steps. So the fine shell is left soft, and this one supplies
/// the rest of the stiffness, at the steps of an ordinary mesh.
///
/// Its vertices are mass-weighted means of the fine ones. What it does to them goes back by the same weights,
/// which conserves momentum.
class CoarseLevel {
public:
    /// Null if no cloth has one.
    static std::unique_ptr<CoarseLevel> of(const Assembly& fine, const Bending& bending,
                                           const StepSchedule& schedule);

    /// Takes the rest shape from the fine assembly again.
    void loadRestShape();
    void scaleSubstep(float factor) { shell_->scaleSubstep(factor); }

    /// Changes the fine velocities by bending. The first of a step also takes in `Motion::base`.
    void applyBending(Team& team, Motion& fine, bool stepStarts);
    /// One sweep, between the fine prediction and `correct`.
    void solve(Team& team, const Motion& fine);
    void correct(Region finePartition, Motion& fine) const;

private:
    struct Term {
        VertexIndex vertex = 0;
        float weight = 0;
    };

    explicit CoarseLevel(const Assembly& fine) : fine_(fine) {}
    void addCloth(std::uint32_t index, std::vector<Embedding>& embeddings);
    void weigh(std::span<const Embedding> embeddings);
    void takeRemainingStiffness(const Bending& bending, const StepSchedule& schedule);
    void averageRestShape();
    void restrict(Region partition, const std::vector<Float4>& from, std::vector<Float4>& to) const;
    void prolong(Region finePartition, const Motion& fine, std::vector<Float4>& to) const;

    const Assembly& fine_;
    Assembly coarse_;
    std::vector<std::array<Term, 3>> parents_;  ///< By fine vertex.
    std::vector<Term> children_;
    std::vector<std::uint32_t> firstChild_;  ///< By coarse vertex, and one more.
    std::optional<Shell> shell_;
    Motion motion_;  ///< Its `velocity` holds the change that is to go back.
};

}  // namespace kinetake::cloth
