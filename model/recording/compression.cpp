#include "model/recording/compression.h"

#include <xxhash.h>
#include <zstd.h>

#include <array>
#include <memory>

#include "model/recording/database.h"

namespace kinetake {
namespace {

constexpr std::size_t planeCount = 4;
/// A fixed count of words in the inner loops lets the compiler vectorise them.
constexpr std::size_t wordsAtOnce = 64;

void shuffleBytes(ByteSpan bytes, std::uint8_t* planes) {
    const std::size_t words = bytes.size() / planeCount;
    std::size_t word = 0;
    for (; word + wordsAtOnce <= words; word += wordsAtOnce) {
        std::array<std::uint32_t, wordsAtOnce> block;
        std::memcpy(block.data(), &bytes[word * planeCount], sizeof block);
        for (std::size_t plane = 0; plane < planeCount; ++plane) {
            std::uint8_t* __restrict out = planes + plane * words + word;
            for (std::size_t k = 0; k < wordsAtOnce; ++k) out[k] = block[k] >> (8 * plane);
        }
    }
    for (std::size_t k = word * planeCount; k < bytes.size(); ++k) {
        planes[k < words * planeCount ? k % planeCount * words + k / planeCount : k] = bytes[k];
    }
}

void unshuffleBytes(const std::uint8_t* planes, Bytes& bytes) {
    const std::size_t words = bytes.size() / planeCount;
    std::size_t word = 0;
    for (; word + wordsAtOnce <= words; word += wordsAtOnce) {
        std::array<std::uint32_t, wordsAtOnce> block{};
        for (std::size_t plane = 0; plane < planeCount; ++plane) {
            const std::uint8_t* in = planes + plane * words + word;
            for (std::size_t k = 0; k < wordsAtOnce; ++k) block[k] |= std::uint32_t{in[k]} << (8 * plane);
        }
        std::memcpy(&bytes[word * planeCount], block.data(), sizeof block);
    }
    for (std::size_t k = word * planeCount; k < bytes.size(); ++k) {
        bytes[k] = planes[k < words * planeCount ? k % planeCount * words + k / planeCount : k];
    }
}

/// A thread's working memory, which is kept up to a limit: page faults on fresh memory cost as much as zstd.
class Scratch {
public:
    explicit Scratch(std::size_t size) {
        if (size > bytes.size()) bytes = Bytes(size + size / 8);
    }
    Scratch(const Scratch&) = delete;
    Scratch& operator=(const Scratch&) = delete;
    ~Scratch() {
        constexpr std::size_t mostKept = 128 << 20;
        if (bytes.size() > mostKept) bytes = Bytes();
    }

    static std::uint8_t* data() { return bytes.data(); }

private:
    static inline thread_local Bytes bytes;
};

template <class T>
using ZstdContext = std::unique_ptr<T, std::size_t (*)(T*)>;

}  // namespace

std::int64_t checksum(ByteSpan bytes, std::int64_t seed) {
    return static_cast<std::int64_t>(XXH3_64bits_withSeed(bytes.data(), bytes.size(), seed));
}

Result<Bytes> compress(ByteSpan bytes) {
    // Below this, an entropy table for each plane costs more than it saves.
    constexpr std::size_t smallestSplit = 4096, spareBytes = 1024;
    // A frame of this size would wait for zstd. Without entropy coding it takes about an eighth more room.
    constexpr std::size_t largeRecord = 16 << 20;
    constexpr int fastLevel = -8;
    if (bytes.size() > largestRecord) {
        return failure("a frame or mesh of %1 bytes is too large to record; the most is %2"_tr, bytes.size(),
                       largestRecord);
    }
    const std::size_t room = ZSTD_compressBound(bytes.size()) + spareBytes;
    const Scratch scratch(bytes.size() + room);
    shuffleBytes(bytes, Scratch::data());

    thread_local const ZstdContext<ZSTD_CCtx> context(ZSTD_createCCtx(), ZSTD_freeCCtx);
    ZSTD_CCtx_reset(context.get(), ZSTD_reset_session_only);
    ZSTD_CCtx_setParameter(context.get(), ZSTD_c_compressionLevel,
                           bytes.size() < largeRecord ? 1 : fastLevel);
    ZSTD_CCtx_setPledgedSrcSize(context.get(), bytes.size());
    ZSTD_outBuffer out{Scratch::data() + bytes.size(), room, 0};
    ZSTD_inBuffer in{Scratch::data(), 0, 0};
    for (std::size_t plane = bytes.size() < smallestSplit ? planeCount : 1; plane <= planeCount; ++plane) {
        const bool last = plane == planeCount;
        in.size = last ? bytes.size() : bytes.size() / planeCount * plane;
        const std::size_t left =
            ZSTD_compressStream2(context.get(), &out, &in, last ? ZSTD_e_end : ZSTD_e_flush);
        if (left != 0) return Error{Fault::Failed, Message::verbatim(ZSTD_getErrorName(left))};
    }
    return Bytes(Scratch::data() + bytes.size(), Scratch::data() + bytes.size() + out.pos);
}

Result<Bytes> decompress(ByteSpan compressed) {
    // No zstd block holds more than 128 KiB, or takes fewer than 4 bytes.
    constexpr std::size_t bestRatio = 32'768;
    const std::size_t size = ZSTD_getFrameContentSize(compressed.data(), compressed.size());
    if (size > largestRecord || size / bestRatio > compressed.size()) return damagedTake();

    thread_local const ZstdContext<ZSTD_DCtx> context(ZSTD_createDCtx(), ZSTD_freeDCtx);
    const auto planes = std::make_unique_for_overwrite<std::uint8_t[]>(size);
    if (ZSTD_decompressDCtx(context.get(), planes.get(), size, compressed.data(), compressed.size()) !=
        size) {
        return damagedTake();
    }
    Bytes bytes(size);
    unshuffleBytes(planes.get(), bytes);
    return bytes;
}

}  // namespace kinetake
