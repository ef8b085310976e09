#include "model/core/random.h"
#include "model/recording/compression.h"
#include "model/recording/frame_codec.h"
#include "tests/support/outcome.h"
#include "tests/support/same_bits.h"
#include "tests/support/stage.h"

namespace kinetake::test {
namespace {

/// Every kind of geometry, with sizes that fit no run or word.
Frame randomFrame(Random random) {
    std::uint64_t draws = 0;
    const auto upTo = [&](std::uint32_t most) {
        return static_cast<std::uint32_t>(random.bits(++draws) % (most + 1));
    };
    const auto numbers = [&]<class T>(std::size_t count, T) {
        std::vector<T> values(count);
        for (T& value : values)
            value = upTo(40) == 0 ? T(random.normal(++draws)) : upTo(80) == 0 ? T(-0.0) : T(0);
        return values;
    };
    PointsGeometry points{std::vector<std::uint32_t>(upTo(9)),
                          std::make_shared<const Names>(Names{"织女星", ""})};
    const auto rest = std::make_shared<const Mesh>(sheet({1, 0, 0}, {0, 1, 0}, 1 + upTo(3), 2));
    const GridGeometry grid{{1 + upTo(8), 1 + upTo(8), 1 + upTo(8)}, {1, 2, 3}, 0.25};
    const std::size_t cells = std::size_t{grid.cells[0]} * grid.cells[1] * grid.cells[2];
    return {.objects = {
                {1,
                 points,
                 {{"position", 3, numbers(3 * points.ids.size(), 0.0)}},
                 {{"energy", random.normal(0)}}},
                {2, LinesGeometry{std::vector<Vec3f>(2 * upTo(3), {1, 2, 3})}},
                {5, MeshGeometry{rest, {}, std::vector<Vec3f>(rest->vertices.size(), {4, 5, 6})}},
                {9, grid, {{"density", 1, numbers(cells, 0.0F)}, {"coarse_velocity", 3, numbers(6, 0.0)}}},
            }};
}

Result<Frame> decodeWith(const EncodedFrame& encoded, const Bytes& data) {
    return FrameDecoder().decode(data, encoded.diagnostics, [&](std::int64_t id) -> Result<Bytes> {
        const auto found = std::ranges::find(encoded.shared, id, &SharedRecord::id);
        if (found == encoded.shared.end()) return Error{};
        return found->content;
    });
}

TEST(Codec, RandomFramesComeBackBitForBit) {
    for (std::uint64_t seed = 0; seed < 100; ++seed) {
        const Frame frame = randomFrame(Random(seed));
        const EncodedFrame encoded = FrameEncoder().encode(frame);
        const Frame decoded = must(decodeWith(encoded, must(decompress(must(compress(encoded.data))))));
        ASSERT_TRUE(sameBits(decoded, frame)) << "seed " << seed;
        EXPECT_EQ(std::get<PointsGeometry>(decoded.objects[0].geometry).names->front(), "织女星");
    }
}

TEST(Codec, CompressionKeepsEveryLength) {
    for (const std::size_t size : {0, 1, 3, 4, 255, 256, 257, 4095, 4096, 4099, 300'001}) {
        Bytes bytes(size);
        for (std::size_t k = 0; k < size; ++k) bytes[k] = static_cast<std::uint8_t>(Random(size).bits(k));
        EXPECT_EQ(must(decompress(must(compress(bytes)))), bytes) << size;
    }
}

TEST(Codec, MeshesAndNamesAreGivenOnce) {
    const Frame frame = randomFrame(Random(1));
    FrameEncoder encoder;
    EXPECT_EQ(encoder.encode(frame).shared.size(), 2U);
    EXPECT_TRUE(encoder.encode(frame).shared.empty());
}

TEST(Codec, EmptyCellsCostABitForSixteen) {
    std::vector<float> density(64 * 64 * 64);
    density[1234] = 1;
    const Frame frame{.objects = {{1, GridGeometry{{64, 64, 64}, {}, 1}, {{"density", 1, density}}}}};
    EXPECT_LT(FrameEncoder().encode(frame).data.size(), density.size() / 16 / 8 + 200);
}

TEST(Codec, CorruptBytesGiveAnErrorOrAFrameThatCanBeIndexed) {
    const EncodedFrame encoded = FrameEncoder().encode(randomFrame(Random(3)));
    int refused = 0;
    for (std::size_t place = 0; place < encoded.data.size(); ++place) {
        EXPECT_FALSE(decodeWith(encoded, Bytes(encoded.data.begin(), encoded.data.begin() + place)));
        Bytes spoilt = encoded.data;
        spoilt[place] ^= 0x81;
        const Result<Frame> frame = decodeWith(encoded, spoilt);
        if (!frame) {
            ++refused;
            continue;
        }
        const ObjectFrame& object = frame->objects[0];
        EXPECT_EQ(object.attributes[0].elementCount(), std::get<PointsGeometry>(object.geometry).ids.size());
    }
    EXPECT_GT(refused, 100);
}

TEST(Codec, AMeshWithAnIndexOutOfRangeIsRefused) {
    MeshFile file{sheet({1, 0, 0}, {0, 1, 0}, 1, 1), {{"all", {0, 1}}}};
    EXPECT_EQ(must(decodeMeshFile(encodeMeshFile(file))).parts[0].name, "all");
    file.mesh.triangles[1][2] = 4;
    EXPECT_FALSE(decodeMeshFile(encodeMeshFile(file)));
}

}  // namespace
}  // namespace kinetake::test
