#include "model/recording/frame_codec.h"

#include "model/recording/compression.h"
#include "model/recording/database.h"
#include "model/recording/rig_codec.h"

namespace kinetake {
namespace {

/// The other kinds of geometry are numbered as in ObjectFrame.
constexpr std::uint32_t skinnedMeshKind = 4;

/// A grid's values are stored in runs of this many, and runs of zeros are left out.
constexpr std::size_t runLength = 16;
constexpr std::size_t runsInMaskWord = 32;
constexpr std::uint32_t maxComponents = 16;
/// Limits on lists whose items are much larger in memory than in the file.
constexpr std::size_t maxObjects = 1'000'000, maxQuantities = 256, maxNames = 16'000'000;

std::size_t readCountUpTo(ByteReader& in, std::size_t smallestItem, std::size_t limit) {
    const std::size_t count = in.readCount(smallestItem);
    in.require(count <= limit);
    return count <= limit ? count : 0;
}

Status finish(ByteReader& in) {
    in.require(in.atEnd());
    if (!in.status()) return damagedTake();
    return {};
}

/// Padded, so that the numbers after it keep their place in a word.
void writePadded(ByteWriter& out, std::string name) {
    name.resize((name.size() + 3) / 4 * 4);
    out.write(name);
}

void readPadded(ByteReader& in, std::string& name) {
    in.read(name);
    name.resize(std::strlen(name.c_str()));
}

/// Leads what format 3 added to a record, in a place where older records have a count or end.
constexpr std::uint64_t additionMarker = ~std::uint64_t{0};

bool takeAdditionMarker(ByteReader& in) {
    ByteReader ahead = in;
    std::uint64_t word = 0;
    ahead.read(word);
    if (word == additionMarker) in = ahead;
    return word == additionMarker;
}

bool hasUvTransforms(const Mesh& mesh) {
    return std::ranges::any_of(
        mesh.materials, [](const Material& material) { return material.uvTransform != UvTransform(); });
}

void writeMesh(ByteWriter& out, const Mesh& mesh) {
    out.write(mesh.vertices);
    out.write(mesh.triangles);
    out.write(mesh.cornerUvs);
    out.write(mesh.triangleMaterials);
    out.write(std::uint64_t{mesh.materials.size()});
    for (const Material& material : mesh.materials) {
        out.write(material.name);
        out.write(material.color);
        out.write(material.texture);
    }
    if (!hasUvTransforms(mesh)) return;
    out.write(additionMarker);
    for (const Material& material : mesh.materials) out.write(material.uvTransform);
}

bool allBelow(std::span<const std::uint32_t> numbers, std::size_t limit) {
    return std::ranges::all_of(numbers, [&](std::uint32_t number) { return number < limit; });
}

void readShared(ByteReader& in, Mesh& mesh) {
    in.read(mesh.vertices);
    in.read(mesh.triangles);
    in.read(mesh.cornerUvs);
    in.read(mesh.triangleMaterials);
    mesh.materials.resize(readCountUpTo(in, sizeof(Vec3), maxObjects));
    for (Material& material : mesh.materials) {
        in.read(material.name);
        in.read(material.color);
        in.read(material.texture);
    }
    if (takeAdditionMarker(in)) {
        for (Material& material : mesh.materials) in.read(material.uvTransform);
    }
    for (const Vec3& vertex : mesh.vertices) in.require(isFinite(vertex));
    for (const Triangle& triangle : mesh.triangles) in.require(allBelow(triangle, mesh.vertices.size()));
    in.require(mesh.cornerUvs.empty() || mesh.cornerUvs.size() == 3 * mesh.triangles.size());
    in.require(mesh.triangleMaterials.empty() || mesh.triangleMaterials.size() == mesh.triangles.size());
    in.require(allBelow(mesh.triangleMaterials, mesh.materials.size()));
}

void readShared(ByteReader& in, Names& names) {
    names.resize(readCountUpTo(in, sizeof(std::uint64_t), maxNames));
    for (std::string& name : names) in.read(name);
}

void readShared(ByteReader& in, Skin& skin) {
    readSkin(in, skin);
}

Bytes encodeShared(const Skin& skin) {
    ByteWriter out;
    writeSkin(out, skin);
    return out.take();
}

Bytes encodeShared(const Mesh& mesh) {
    ByteWriter out;
    writeMesh(out, mesh);
    return out.take();
}

Bytes encodeShared(const Names& names) {
    ByteWriter out;
    out.write(std::uint64_t{names.size()});
    for (const std::string& name : names) out.write(name);
    return out.take();
}

template <class T>
void writeSparse(ByteWriter& out, const std::vector<T>& values) {
    static constexpr std::array<T, runLength> zeros{};
    const std::size_t runs = (values.size() + runLength - 1) / runLength;
    std::vector<std::uint32_t> mask((runs + runsInMaskWord - 1) / runsInMaskWord);
    std::vector<T> occupied;
    occupied.reserve(values.size());
    for (std::size_t run = 0; run < runs; ++run) {
        const T* first = &values[run * runLength];
        const std::size_t count = std::min(runLength, values.size() - run * runLength);
        // NOLINTNEXTLINE(bugprone-suspicious-memory-comparison): by bits, so that -0 comes back as -0
        if (std::memcmp(first, zeros.data(), count * sizeof(T)) == 0) continue;
        mask[run / runsInMaskWord] |= 1U << (run % runsInMaskWord);
        occupied.insert(occupied.end(), first, first + count);
    }
    out.write(std::uint64_t{values.size()});
    out.write(mask);
    out.write(occupied);
}

template <class T>
void readSparse(ByteReader& in, std::vector<T>& values, std::size_t& budget) {
    std::uint64_t count = 0;
    std::vector<std::uint32_t> mask;
    std::vector<T> occupied;
    in.read(count);
    in.read(mask);
    in.read(occupied);
    const std::size_t runs = (count + runLength - 1) / runLength;
    in.require(mask.size() == (runs + runsInMaskWord - 1) / runsInMaskWord && count <= budget / sizeof(T));
    if (!in.status()) return;
    budget -= count * sizeof(T);
    values.resize(count);
    std::size_t used = 0;
    for (std::size_t run = 0; run < runs; ++run) {
        if ((mask[run / runsInMaskWord] >> (run % runsInMaskWord) & 1) == 0) continue;
        const std::size_t length = std::min(runLength, count - run * runLength);
        if (used + length <= occupied.size()) std::copy_n(&occupied[used], length, &values[run * runLength]);
        used += length;
    }
    in.require(used == occupied.size());
}

/// 0 for an empty grid, and for one too large to hold.
std::size_t cellCountOf(const GridGeometry& grid) {
    const double cells = 1.0 * grid.cells[0] * grid.cells[1] * grid.cells[2];
    return cells <= largestRecord ? static_cast<std::size_t>(cells) : 0;
}

void writeAttributes(ByteWriter& out, const ObjectFrame& object) {
    const bool sparse = std::holds_alternative<GridGeometry>(object.geometry);
    out.write(std::uint64_t{object.attributes.size()});
    for (const Attribute& attribute : object.attributes) {
        writePadded(out, attribute.name);
        out.write(attribute.components);
        std::visit(
            [&]<class T>(const std::vector<T>& values) {
                out.write(std::uint32_t{sizeof(T)});
                if (sparse) {
                    writeSparse(out, values);
                } else {
                    out.write(values);
                }
            },
            attribute.values);
    }
}

/// Lines may have values for their ends or their segments, and a grid some at a coarser resolution.
bool isPerElement(const ObjectFrame& object, const Attribute& attribute) {
    if (std::holds_alternative<GridGeometry>(object.geometry)) return !attribute.name.starts_with("coarse_");
    return !std::holds_alternative<LinesGeometry>(object.geometry);
}

void readAttributes(ByteReader& in, ObjectFrame& object, std::size_t elements, std::size_t& budget) {
    const bool sparse = std::holds_alternative<GridGeometry>(object.geometry);
    object.attributes.resize(readCountUpTo(in, 3 * sizeof(std::uint64_t), maxQuantities));
    for (Attribute& attribute : object.attributes) {
        std::uint32_t width = 0;
        readPadded(in, attribute.name);
        in.read(attribute.components);
        in.read(width);
        in.require(width == sizeof(float) || width == sizeof(double));
        in.require(attribute.components >= 1 && attribute.components <= maxComponents);
        in.require(attribute.components == 3 ||
                   (attribute.name != "position" && attribute.name != "velocity"));
        if (!in.status()) return;
        if (width == sizeof(double)) attribute.values = std::vector<double>();
        std::visit(
            [&](auto& values) {
                if (sparse) {
                    readSparse(in, values, budget);
                } else {
                    in.read(values);
                }
                in.require(values.size() == elements * attribute.components ||
                           !isPerElement(object, attribute));
            },
            attribute.values);
    }
}

Bytes encodeDiagnostics(const Frame& frame) {
    ByteWriter out;
    out.write(std::uint64_t{frame.objects.size()});
    for (const ObjectFrame& object : frame.objects) {
        out.write(object.id);
        out.write(std::uint64_t{object.diagnostics.size()});
        for (const Diagnostic& diagnostic : object.diagnostics) {
            out.write(diagnostic.name);
            out.write(diagnostic.value);
        }
    }
    return out.take();
}

}  // namespace

EncodedFrame FrameEncoder::encode(const Frame& frame) {
    EncodedFrame encoded{.diagnostics = encodeDiagnostics(frame)};
    decltype(known_) used;
    const auto idOf = [&](const auto& shared) -> std::int64_t {
        if (!shared) return 0;
        if (!known_.contains(shared)) {
            Bytes content = encodeShared(*shared);
            known_[shared] = checksum(content);
            encoded.shared.push_back({known_[shared], std::move(content)});
        }
        return used[shared] = known_[shared];
    };

    ByteWriter out;
    for (const ObjectFrame& object : frame.objects) {
        const auto* mesh = std::get_if<MeshGeometry>(&object.geometry);
        const bool skinned = mesh && mesh->pose;
        if (skinned) encoded.format = std::max(encoded.format, 2);
        if (mesh && mesh->rest && hasUvTransforms(*mesh->rest)) encoded.format = 3;
        out.write(skinned ? skinnedMeshKind : static_cast<std::uint32_t>(object.geometry.index()));
        if (const auto* points = std::get_if<PointsGeometry>(&object.geometry)) {
            out.write(idOf(points->names));
            out.write(points->ids);
        } else if (const auto* lines = std::get_if<LinesGeometry>(&object.geometry)) {
            out.write(lines->ends);
        } else if (mesh) {
            out.write(idOf(mesh->rest));
            writeTransform(out, mesh->transform);
            if (mesh->pose) {
                out.write(idOf(mesh->pose->skin));
                writeSkinPose(out, *mesh->pose);
            } else {
                out.write(mesh->positions);
            }
        } else {
            const auto& grid = std::get<GridGeometry>(object.geometry);
            out.write(grid.cells);
            out.write(grid.lowCorner);
            out.write(grid.cellSize);
        }
        writeAttributes(out, object);
    }
    encoded.data = out.take();
    known_ = std::move(used);
    return encoded;
}

Result<Frame> FrameDecoder::decode(ByteSpan data, ByteSpan diagnostics, Fetch fetchShared) {
    KT_ASSIGN(Frame frame, decodeDiagnostics(diagnostics));
    ByteReader in(data);
    std::size_t budget = 2 * largestRecord;
    Known<Mesh> usedMeshes;
    Known<Names> usedNames;
    Known<Skin> usedSkins;
    const auto readSharedRecord = [&]<class T>(Known<T>& known, Known<T>& used,
                                               std::shared_ptr<const T>& target) -> Status {
        std::int64_t id = 0;
        in.read(id);
        if (id == 0) return {};
        if (!known.contains(id)) {
            KT_ASSIGN(const Bytes content, fetchShared(id));
            if (content.size() > budget) return damagedTake();
            budget -= content.size();
            ByteReader contentIn(content);
            auto shared = std::make_shared<T>();
            readShared(contentIn, *shared);
            KT_TRY(finish(contentIn));
            known[id] = std::move(shared);
        }
        target = used[id] = known[id];
        return {};
    };

    for (ObjectFrame& object : frame.objects) {
        std::uint32_t kind = 0;
        std::size_t elements = 0;
        in.read(kind);
        if (kind == 0) {
            auto& points = object.geometry.emplace<PointsGeometry>();
            KT_TRY(readSharedRecord(names_, usedNames, points.names));
            in.read(points.ids);
            elements = points.ids.size();
        } else if (kind == 1) {
            auto& lines = object.geometry.emplace<LinesGeometry>();
            in.read(lines.ends);
            in.require(lines.ends.size() % 2 == 0);
        } else if (kind == 2 || kind == skinnedMeshKind) {
            auto& mesh = object.geometry.emplace<MeshGeometry>();
            KT_TRY(readSharedRecord(meshes_, usedMeshes, mesh.rest));
            if (!mesh.rest) return damagedTake();
            readTransform(in, mesh.transform);
            if (kind == skinnedMeshKind) {
                SkinPose pose;
                KT_TRY(readSharedRecord(skins_, usedSkins, pose.skin));
                if (!pose.skin) return damagedTake();
                readSkinPose(in, pose);
                if (!in.status()) return damagedTake();
                mesh.setPose(std::move(pose));
            } else {
                in.read(mesh.positions);
            }
            elements = mesh.rest->vertices.size();
            in.require(mesh.positions.empty() || mesh.positions.size() == elements);
        } else {
            auto& grid = object.geometry.emplace<GridGeometry>();
            in.read(grid.cells);
            in.read(grid.lowCorner);
            in.read(grid.cellSize);
            elements = cellCountOf(grid);
            in.require(kind == 3 && elements > 0 && grid.cellSize > 0);
        }
        readAttributes(in, object, elements, budget);
    }
    KT_TRY(finish(in));
    meshes_ = std::move(usedMeshes);
    names_ = std::move(usedNames);
    skins_ = std::move(usedSkins);
    return frame;
}

Result<Frame> decodeDiagnostics(ByteSpan diagnostics) {
    ByteReader in(diagnostics);
    Frame frame;
    frame.objects.resize(readCountUpTo(in, sizeof(ObjectId) + sizeof(std::uint64_t), maxObjects));
    for (ObjectFrame& object : frame.objects) {
        in.read(object.id);
        object.diagnostics.resize(readCountUpTo(in, 2 * sizeof(double), maxQuantities));
        for (Diagnostic& diagnostic : object.diagnostics) {
            in.read(diagnostic.name);
            in.read(diagnostic.value);
        }
    }
    KT_TRY(finish(in));
    return frame;
}

Bytes encodeMeshFile(const MeshFile& file, bool withRig) {
    ByteWriter out;
    writeMesh(out, file.mesh);
    out.write(std::uint64_t{file.parts.size()});
    for (const MeshPart& part : file.parts) {
        out.write(part.name);
        out.write(part.triangles);
    }
    if (file.correction != ReadingCorrection()) {
        out.write(additionMarker);
        out.write(std::uint32_t{file.correction.turnedUpright});
        out.write(file.correction.scale);
    }
    if (file.rig && withRig) writeRig(out, *file.rig);
    return out.take();
}

int formatOf(const MeshFile& file, bool withRig) {
    if (hasUvTransforms(file.mesh) || file.correction != ReadingCorrection()) return 3;
    return file.rig && withRig ? 2 : 1;
}

Result<MeshFile> decodeMeshFile(ByteSpan bytes) {
    ByteReader in(bytes);
    MeshFile file;
    readShared(in, file.mesh);
    file.parts.resize(readCountUpTo(in, 2 * sizeof(std::uint64_t), maxObjects));
    for (MeshPart& part : file.parts) {
        in.read(part.name);
        in.read(part.triangles);
        in.require(allBelow(part.triangles, file.mesh.triangles.size()));
    }
    if (takeAdditionMarker(in)) {
        std::uint32_t turned = 0;
        in.read(turned);
        in.read(file.correction.scale);
        in.require(turned <= 1 && file.correction.scale > 0);
        file.correction.turnedUpright = turned == 1;
    }
    if (!in.atEnd()) {
        auto rig = std::make_shared<Rig>();
        readRig(in, *rig);
        in.require(rig->skin.bindVertices.size() == file.mesh.vertices.size());
        file.rig = std::move(rig);
    }
    KT_TRY(finish(in));
    return file;
}

std::size_t footprint(const Frame& frame) {
    const auto sizeOf = [](const auto& list) { return std::span(list).size_bytes(); };
    std::size_t bytes = sizeof frame + sizeOf(frame.objects);
    for (const ObjectFrame& object : frame.objects) {
        bytes += sizeOf(object.attributes) + sizeOf(object.diagnostics);
        for (const Attribute& attribute : object.attributes) bytes += std::visit(sizeOf, attribute.values);
        if (const auto* points = std::get_if<PointsGeometry>(&object.geometry)) bytes += sizeOf(points->ids);
        if (const auto* lines = std::get_if<LinesGeometry>(&object.geometry)) bytes += sizeOf(lines->ends);
        if (const auto* mesh = std::get_if<MeshGeometry>(&object.geometry)) bytes += sizeOf(mesh->positions);
    }
    return bytes;
}

}  // namespace kinetake
