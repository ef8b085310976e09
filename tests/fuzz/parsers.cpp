#include "tests/fuzz/parsers.h"

#include <cstdlib>
#include <stdexcept>

#include "model/io/files/files.h"
#include "model/io/import/obj_reader.h"
#include "model/io/pattern/pattern_file.h"
#include "model/io/scene/scene_file.h"
#include "model/pattern/pattern_mesh.h"
#include "model/recording/compression.h"
#include "model/recording/frame_codec.h"
#include "model/scene/difference.h"
#include "model/solvers/orbits/body_table.h"

namespace kinetake::test {
namespace {

void promise(bool kept, const char* what) {
    if (!kept) throw std::logic_error(what);
}

bool fuzzObj(std::string_view bytes) {
    const Result<std::string> text = decodeText(std::string(bytes));
    if (!text) return false;
    const Result<ObjContent> content = parseObj(*text);
    if (!content) return false;
    // The decoder checks every index and coordinate.
    promise(static_cast<bool>(decodeMeshFile(encodeMeshFile(content->file))), "a take can hold the mesh");
    return true;
}

bool isSound(const Result<orbits::BodyTable>& table) {
    if (!table) return false;
    promise(table->names.size() == table->bodies.size() && table->lines.size() == table->bodies.size(),
            "each body has a name and a line");
    for (const orbits::Body& body : table->bodies) {
        promise(isFinite(body.position) && isFinite(body.velocity), "a body's state is finite");
        promise(std::isfinite(body.mass) && body.mass >= 0 && std::isfinite(body.radius) && body.radius >= 0,
                "a body's mass and radius are finite and not negative");
    }
    return true;
}

bool fuzzTable(std::string_view bytes) {
    const Result<std::string> text = decodeText(std::string(bytes));
    return text && isSound(orbits::readBodyTable(*text, {}));
}

/// A pattern that a reader accepts is meshed or refused.
bool isSound(const Result<PatternFile>& file) {
    if (!file) return false;
    constexpr double mostVertices = 2000;
    double edgeLength = 0.02;
    while (estimateVertices(file->pattern, edgeLength) > mostVertices && edgeLength < 100) edgeLength *= 2;
    const Result<PatternMesh> mesh = meshPattern(file->pattern, edgeLength);
    if (!mesh) return false;
    for (const Vec3& point : mesh->points) promise(isFinite(point), "a pattern's points are finite");
    for (const Triangle& triangle : mesh->triangles)
        promise(std::ranges::max(triangle) < mesh->points.size(), "a triangle's corners exist");
    for (const std::vector<Edge>& seam : mesh->stitches) {
        for (const Edge& stitch : seam)
            promise(std::ranges::max(stitch) < mesh->points.size(), "a stitch's ends exist");
    }
    return true;
}

bool fuzzGarmentCode(std::string_view bytes) {
    return isSound(parseGarmentCode(bytes));
}

bool fuzzDxf(std::string_view bytes) {
    const Result<std::string> text = decodeText(std::string(bytes));
    return text && isSound(parsePatternDxf(*text));
}

bool fuzzHorizons(std::string_view bytes) {
    return isSound(orbits::readHorizons(bytes, orbits::solarGravitation));
}

bool fuzzScene(std::string_view bytes) {
    const Result<std::string> text = decodeText(std::string(bytes));
    if (!text) return false;
    const Result<Scene> scene = sceneFromText(*text);
    if (!scene) return false;
    const Result<Scene> again = sceneFromText(sceneToText(*scene));
    promise(again && *again == *scene, "a saved scene reads back the same");
    promise(!firstDifferingFrame(*scene, *again), "a saved scene keeps its takes");
    return true;
}

/// The input is a frame's diagnostics, its data, and two shared records: an even id is the first.
bool fuzzFrame(std::string_view bytes) {
    ByteReader in(bytesOf(bytes));
    std::array<Bytes, 4> pieces;
    for (Bytes& piece : pieces) in.read(piece);
    static_cast<void>(decodeMeshFile(pieces[2]));
    const Result<Frame> frame = FrameDecoder().decode(
        pieces[1], pieces[0], [&](std::int64_t id) -> Result<Bytes> { return pieces[2 + (id & 1)]; });
    if (!frame) return false;
    for (const ObjectFrame& object : frame->objects) static_cast<void>(object.bounds());
    const Bytes data = FrameEncoder().encode(*frame).data;
    promise(*decompress(*compress(data)) == data, "compression loses nothing");
    return true;
}

}  // namespace

const std::map<std::string, FuzzTarget>& fuzzTargets() {
    static const std::map<std::string, FuzzTarget> targets{
        {"obj", fuzzObj},     {"table", fuzzTable}, {"horizons", fuzzHorizons},
        {"scene", fuzzScene}, {"frame", fuzzFrame}, {"garment_code", fuzzGarmentCode},
        {"dxf", fuzzDxf},
    };
    return targets;
}

}  // namespace kinetake::test

extern "C" int LLVMFuzzerTestOneInput(const char* data, std::size_t size) {
    static const kinetake::test::FuzzTarget target =
        kinetake::test::fuzzTargets().at(std::getenv("KINETAKE_FUZZ"));
    target({data, size});
    return 0;
}
