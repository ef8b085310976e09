#pragma once

#include <array>
#include <cstdint>
#include <span>
#include <vector>

#include "model/core/bytes.h"
#include "model/solvers/particles/flight.h"

namespace kinetake {

/// The living particles of an emitter, oldest first. They die in the order of their birth, so ids are
/// consecutive and a death moves nothing.
class ParticleColumns {
public:
    std::size_t size() const { return births_.size() - dead_; }
    /// How many died before the oldest that lives, which is also its id.
    std::uint64_t firstId() const { return firstId_; }

    VectorColumns positions(std::size_t from) { return columnsFrom(0, from); }
    VectorColumns velocities(std::size_t from) { return columnsFrom(3, from); }
    std::span<double> births() { return std::span(births_).subspan(dead_); }
    std::span<const double> births() const { return std::span(births_).subspan(dead_); }
    /// With each particle's components side by side.
    std::vector<float> interleavedPositions() const { return interleaved(0); }
    std::vector<float> interleavedVelocities() const { return interleaved(3); }

    /// Makes room for newborns at the end, for the caller to fill.
    void append(std::size_t count);
    void dropBornBefore(double time);

    void save(ByteWriter& out) const;
    void restore(ByteReader& in);

private:
    VectorColumns columnsFrom(std::size_t column, std::size_t from);
    std::vector<float> interleaved(std::size_t column) const;

    std::array<std::vector<float>, 6> motion_;
    std::vector<double> births_;
    std::size_t dead_ = 0;  ///< Places at the front of each column that are no longer used.
    std::uint64_t firstId_ = 0;
};

}  // namespace kinetake
