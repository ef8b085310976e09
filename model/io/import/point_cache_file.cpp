#include "model/io/import/point_cache_file.h"

#include <cstring>

#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/io/files/pc2.h"
#include "model/io/files/sequence.h"
#include "model/io/import/obj_reader.h"

namespace kinetake {
namespace {

Result<PointCache> parsePc2(std::string_view bytes) {
    Pc2Header header;
    if (!bytes.starts_with(header.signature.data()) || bytes.size() < sizeof header)
        return badInput("it is not a PC2 point cache"_tr);
    std::memcpy(&header, bytes.data(), sizeof header);
    bytes.remove_prefix(sizeof header);
    if (header.vertices < 1 || header.samples < 1) return badInput("the point cache is empty"_tr);
    const std::size_t sampleBytes = sizeof(Vec3f) * header.vertices;
    if (bytes.size() / sampleBytes < static_cast<std::size_t>(header.samples)) {
        return badInput("it is cut off after %1 of its %2 samples"_tr, bytes.size() / sampleBytes,
                        header.samples);
    }
    const bool statesRate = header.framesPerSample > 0 && std::isfinite(header.framesPerSample);
    PointCache cache{static_cast<std::size_t>(header.vertices), statesRate ? header.framesPerSample : 1};
    cache.positions.resize(cache.vertexCount * header.samples);
    std::memcpy(cache.positions.data(), bytes.data(), sampleBytes * header.samples);
    return cache;
}

Result<PointCache> readPc2(const std::string& path, MeshNotes& notes) {
    KT_ASSIGN(const std::string bytes, readFileBytes(path, limits::pointCacheBytes));
    Result<PointCache> cache = parsePc2(bytes);
    if (!cache) return cache.error().in(path);
    if (const std::size_t extra =
            bytes.size() - sizeof(Pc2Header) - cache->positions.size() * sizeof(Vec3f)) {
        notes.warnings.emplace_back("%1: %2"_tr, path,
                                    Message("%1 bytes after its last sample are ignored"_tr, extra));
    }
    return cache;
}

Result<PointCache> readObjSequence(const std::string& path, MeshNotes& notes) {
    const auto fileAt = [&](std::int64_t number) { return numberedPath(path, number, HashRun::OneOrMore); };
    const std::vector<std::int64_t> numbers = numbersOfSequence(path);
    if (numbers.empty()) return badInput("there is no such file"_tr).in(path);
    for (std::size_t k = 1; k < numbers.size(); ++k) {
        if (numbers[k] != numbers[k - 1] + 1)
            return badInput("this frame of the sequence is missing"_tr).in(fileAt(numbers[k - 1] + 1));
    }
    PointCache cache;
    // The files at either end too, so that a sequence that grows is read again.
    for (std::int64_t number = numbers.front() - 1; number <= numbers.back() + 1; ++number)
        notes.companions.push_back(fileAt(number));
    for (const std::int64_t number : numbers) {
        const std::string frame = fileAt(number);
        KT_ASSIGN(const std::string text, readTextFile(frame, limits::meshFileBytes));
        const Result<ObjContent> content = parseObj(text);
        if (!content) return content.error().in(frame);
        const std::vector<Vec3>& vertices = content->file.mesh.vertices;
        if (cache.positions.empty()) cache.vertexCount = vertices.size();
        if (vertices.size() != cache.vertexCount) {
            return badInput("it has %1 vertices, but the sequence's first file has %2"_tr, vertices.size(),
                            cache.vertexCount)
                .in(frame);
        }
        if (sizeof(Vec3f) * vertices.size() * numbers.size() > limits::pointCacheBytes) {
            return badInput("it is larger than the limit of %1 MiB"_tr,
                            limits::pointCacheBytes / limits::mebibyte)
                .in(path);
        }
        for (const Vec3& vertex : vertices) cache.positions.push_back(vertex.as<float>());
    }
    return cache;
}

}  // namespace

Result<PointCache> readPointCache(const std::string& path, MeshNotes& notes) {
    const bool sequence = extensionOf(path) == ".obj" && isSequencePath(path, HashRun::OneOrMore);
    if (!sequence && extensionOf(path) != ".pc2")
        return badInput("a cache must be a PC2 file, or OBJ files named with ####"_tr).in(path);
    KT_ASSIGN(PointCache cache, sequence ? readObjSequence(path, notes) : readPc2(path, notes));
    const auto bad = std::ranges::find_if(cache.positions, [](Vec3f point) { return !isFinite(point); });
    if (bad == cache.positions.end()) return cache;
    const auto place = static_cast<std::size_t>(bad - cache.positions.begin());
    return badInput("vertex %1 of sample %2 is not at a finite position"_tr, place % cache.vertexCount,
                    place / cache.vertexCount)
        .in(path);
}

}  // namespace kinetake
