#pragma once

#include "model/sim/world.h"
#include "model/solvers/smoke/density.h"

namespace kinetake::smoke {

/// The winds over a box at one instant, sampled on a coarse grid, since gusts are far larger than a cell.
class SampledWind {
public:
    /// No wind.
    explicit SampledWind(const Domain& domain);
    SampledWind(const Domain& domain, const Air& air);

    bool isCalm() const;
    Vec3 mean() const { return mean_; }
    /// The point is in cells.
    Vec3 at(Vec3 point) const;

    /// In an open box all the air follows the wind's changes, and any other motion slowly decays.
    void blowThrough(const SampledWind& earlier, double seconds, FaceFields& velocity) const;
    /// In a closed box the projection would cancel a uniform wind, so it drags only the air that holds smoke.
    void dragSmoke(const Density& density, double seconds, FaceFields& velocity) const;

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    /// Calls `body(index, count, wind)` for each row of these faces, with the wind across them.
    void forEachRow(const Field& nodes, std::size_t axis, const CellBox& faces,
                    FunctionRef<void(std::ptrdiff_t, int, const float*)> body) const;

    Domain domain_;
    MacGrid coarse_;
    FaceFields nodes_;
    Vec3 mean_;
};

}  // namespace kinetake::smoke
