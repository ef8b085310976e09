#pragma once

#include <cstdint>

#include "model/core/bytes.h"

namespace kinetake {

/// No frame, checkpoint or mesh is larger than this, so no take can ask for more memory at once.
inline constexpr std::size_t largestRecord = 960'000'000;

/// XXH3, as the signed number that SQLite stores.
std::int64_t checksum(ByteSpan bytes, std::int64_t seed = 0);

inline ByteSpan bytesOf(std::string_view text) {
    return {reinterpret_cast<const std::uint8_t*>(text.data()), text.size()};
}

/// One zstd frame of the byte-shuffled data, which groups bytes by their position in a 32-bit word: the high
/// bytes of floats repeat, and the low ones are noise that zstd skips quickly.
Result<Bytes> compress(ByteSpan bytes);
Result<Bytes> decompress(ByteSpan compressed);

}  // namespace kinetake
