#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/core/bytes.h"
#include "model/solvers/particles/particle_kernel.h"

namespace kinetake {

/// An emitter's live particles as a structure of arrays, oldest first. They die in order of birth, so ids are
/// consecutive and a death moves no data.
class ParticleColumns {
public:
    std::size_t size() const { return births_.size() - dead_; }
    /// How many died before the oldest that lives, which is also its id.
    std::uint64_t firstId() const { return firstId_; }

    VectorColumns positions(std::size_t from) { return columnsFrom(0, from); }
    VectorColumns velocities(std::size_t from) { return columnsFrom(3, from); }
    /// What rounding has left out of the positions. Null unless `keepResiduals` was called.
    VectorColumns residuals(std::size_t from) {
        return hasResiduals() ? columnsFrom(6, from) : VectorColumns{};
    }
    bool hasResiduals() const { return motion_.size() > 6; }
    void keepResiduals() {
        motion_.resize(9, std::vector<float>(hasResiduals() ? 0 : births_.size() + columnPadding));
    }
    std::span<double> births() { return std::span(births_).subspan(dead_); }
    std::span<const double> births() const { return std::span(births_).subspan(dead_); }
    /// With each particle's components side by side.
    std::vector<float> interleavedPositions() const { return interleaved(0); }
    /// With their residuals.
    std::vector<double> precisePositions() const;
    std::vector<float> interleavedVelocities() const { return interleaved(3); }

    /// Adds new particles at the end, for the caller to fill.
    void append(std::size_t count);
    void dropBornBefore(double time);

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    VectorColumns columnsFrom(std::size_t column, std::size_t from);
    std::vector<float> interleaved(std::size_t column) const;

    std::vector<std::vector<float>> motion_{6};
    std::vector<double> births_;
    std::size_t dead_ = 0;  ///< Unused slots at the front of each column.
    std::uint64_t firstId_ = 0;
};

}  // namespace kinetake
