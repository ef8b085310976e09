#include "model/solvers/particles/particle_columns.h"

#include <utility>

#include "model/core/finite.h"

namespace kinetake {

/// Set in a checkpoint's first id if residuals follow.
constexpr std::uint64_t residualsFlag = std::uint64_t{1} << 63;

VectorColumns ParticleColumns::columnsFrom(std::size_t column, std::size_t from) {
    const std::size_t at = dead_ + from;
    return {&motion_[column][at], &motion_[column + 1][at], &motion_[column + 2][at]};
}

std::vector<float> ParticleColumns::interleaved(std::size_t column) const {
    std::vector<float> values(3 * size());
    for (std::size_t k = 0; k < size(); ++k) {
        values[3 * k] = motion_[column][dead_ + k];
        values[3 * k + 1] = motion_[column + 1][dead_ + k];
        values[3 * k + 2] = motion_[column + 2][dead_ + k];
    }
    return values;
}

std::vector<double> ParticleColumns::precisePositions() const {
    std::vector<double> values(3 * size());
    for (std::size_t k = 0; k < values.size(); ++k)
        values[k] = static_cast<double>(motion_[k % 3][dead_ + k / 3]) + motion_[6 + k % 3][dead_ + k / 3];
    return values;
}

void ParticleColumns::append(std::size_t count) {
    // Compacting only once the gap is half as long as the rest keeps the amortised cost of a death constant.
    if (2 * dead_ > size()) {
        const auto gap = static_cast<std::ptrdiff_t>(std::exchange(dead_, 0));
        births_.erase(births_.begin(), births_.begin() + gap);
        for (auto& column : motion_) column.erase(column.begin(), column.begin() + gap);
    }
    births_.resize(births_.size() + count);
    for (auto& column : motion_) column.resize(births_.size() + columnPadding);
}

void ParticleColumns::dropBornBefore(double time) {
    const std::span<const double> born = births();
    const auto count = static_cast<std::size_t>(std::ranges::lower_bound(born, time) - born.begin());
    dead_ += count;
    firstId_ += count;
}

void ParticleColumns::save(ByteWriter& out) const {
    const auto from = static_cast<std::ptrdiff_t>(dead_), to = static_cast<std::ptrdiff_t>(births_.size());
    out.write(hasResiduals() ? firstId_ | residualsFlag : firstId_);
    out.write(std::vector(births_.begin() + from, births_.end()));
    for (const auto& column : motion_) out.write(std::vector(column.begin() + from, column.begin() + to));
}

void ParticleColumns::restore(ByteReader& in) {
    dead_ = 0;
    in.read(firstId_);
    in.read(births_);
    in.require(allFinite(births_));
    motion_.resize((firstId_ & residualsFlag) != 0 ? 9 : 6);
    firstId_ &= ~residualsFlag;
    for (auto& column : motion_) {
        column.resize(births_.size());
        in.readSameSize(column);
        column.resize(births_.size() + columnPadding);
    }
}

}  // namespace kinetake
