// The export formats that take little code: NumPy, PC2, CSV, and OpenVDB through its module.

#include <filesystem>

#include "model/core/file_names.h"
#include "model/frame/element_owners.h"
#include "model/io/export/frame_writer.h"
#include "model/io/export/vdb_module.h"
#include "model/io/files/csv.h"
#include "model/io/files/number_text.h"
#include "model/io/files/pc2.h"
#include "model/platform/process.h"
#include "model/platform/shared_library.h"

#include "model/scene/traits.h"

namespace kinetake {
namespace {

class NpyWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status begin(const ObjectFrame& first) override {
        const bool hasPoints = std::holds_alternative<PointsGeometry>(first.geometry);
        std::string header = hasPoints ? "{'descr': '<f8'" : "{'descr': '<f4'";
        header += ", 'fortran_order': False, 'shape': (";
        header += std::to_string(target_.frames.count());
        if (const auto* grid = std::get_if<GridGeometry>(&first.geometry)) {
            for (const std::uint32_t cells : grid->cells) header += ", " + std::to_string(cells);
        } else {
            if (hasPoints) KT_TRY(countIds());
            header += ", " +
                      std::to_string(
                          hasPoints ? ids_ : std::get<MeshGeometry>(first.geometry).rest->vertices.size()) +
                      ", 3";
        }
        header += "), }";
        // Version 1.0, and a header of 118 bytes, so that the data start at a multiple of 64.
        constexpr std::string_view lead("\x93NUMPY\x01\x00\x76\x00", 10);
        header.resize(0x76 - 1, ' ');
        target_.file.write(std::string(lead) + header + '\n');
        next_ = target_.frames.first;
        return {};
    }

    Status add(const Frame& frame, const ObjectFrame& part) override {
        if (const auto* mesh = std::get_if<MeshGeometry>(&part.geometry)) {
            target_.file.writeValues<Vec3f>(worldPositions(*mesh));
        } else if (const auto* points = std::get_if<PointsGeometry>(&part.geometry)) {
            std::vector<Vec3> row = skipTo(frame.index);
            const Attribute* position = part.attribute("position");
            for (std::size_t k = 0; position && k < points->ids.size(); ++k)
                row[points->ids[k]] = position->vector(k);
            target_.file.writeValues<Vec3>(row);
        } else {
            target_.file.writeValues<float>(densityOf(part));
        }
        return {};
    }

    Status end() override {
        skipTo(target_.frames.last + 1);
        return {};
    }

private:
    /// Each id has a row in every frame, so an emitter's array is mostly empty.
    Status countIds() {
        constexpr double mostBytesIfSparse = 1e9;
        double present = 0;
        for (FrameIndex k = target_.frames.first; k <= target_.frames.last; ++k) {
            KT_ASSIGN(const FramePtr frame, target_.source.frame(k));
            const ObjectFrame* part = frame->find(target_.object.id);
            const auto* points = part ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
            if (!points || points->ids.empty()) continue;
            ids_ = std::max(ids_, std::size_t{points->ids.back()} + 1);
            present += static_cast<double>(points->ids.size());
        }
        const double rows = static_cast<double>(ids_) * static_cast<double>(target_.frames.count());
        if (rows * sizeof(Vec3) <= mostBytesIfSparse || rows <= 4 * present) return {};
        return badInput(
                   "its points live so briefly that the array would be mostly empty; export a .csv, or fewer frames"_tr)
            .in(target_.object);
    }

    /// Fills the frames that lack the object, and gives an empty row.
    std::vector<Vec3> skipTo(FrameIndex frame) {
        std::vector<Vec3> absent(ids_, Vec3{1, 1, 1} * std::numeric_limits<double>::quiet_NaN());
        for (; next_ < frame; ++next_) target_.file.writeValues<Vec3>(absent);
        ++next_;
        return absent;
    }

    std::size_t ids_ = 0;
    FrameIndex next_ = 0;
};

class Pc2Writer : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status begin(const ObjectFrame& first) override {
        const Pc2Header header{.vertices = static_cast<std::int32_t>(
                                   std::get<MeshGeometry>(first.geometry).rest->vertices.size()),
                               .firstFrame = static_cast<float>(target_.frames.first),
                               .samples = static_cast<std::int32_t>(target_.frames.count())};
        target_.file.writeValues<Pc2Header>({&header, 1});
        warnIfNumberingDiffers(header.vertices);
        return {};
    }

    Status add(const Frame& /*frame*/, const ObjectFrame& part) override {
        target_.file.writeValues<Vec3f>(worldPositions(std::get<MeshGeometry>(part.geometry)));
        return {};
    }

private:
    /// A cache is applied to the original file, and other programs keep the vertices that no face uses.
    void warnIfNumberingDiffers(std::size_t vertices) {
        if (!target_.object.type->has(Trait::MeshSource) || !target_.source.assets) return;
        const std::string path = target_.object.meshSource().mesh;
        const std::shared_ptr<Assets> assets = target_.source.assets();
        if (!assets || extensionOf(path) != ".obj") return;
        const auto file = assets->mesh(path);
        if (!file) return;
        const std::size_t unused = (*file)->mesh.vertices.size() - selectParts(**file, {})->vertices.size();
        if (unused == 0) return;
        target_.extras.warnings.emplace_back(
            "%1 has %2 vertices that no face uses, so it won't fit this cache of %3; export frame 0 as an OBJ, and apply the cache to that"_tr,
            std::filesystem::path(path).filename().string(), unused, vertices);
    }
};

class CsvWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status begin(const ObjectFrame& first) override {
        std::string header = "frame,time,id,name,mass,radius,x,y,z,vx,vy,vz";
        for (const Attribute& attribute : first.attributes) {
            const bool listed =
                std::ranges::find(columns_, attribute.name, &Columns::attribute) != columns_.end();
            if (listed || attribute.name == ownerAttribute) continue;
            columns_.push_back({attribute.name, attribute.components});
            for (std::uint32_t k = 0; k < attribute.components; ++k) {
                const std::string suffix =
                    attribute.components == 3 ? std::string(1, "xyz"[k]) : std::to_string(k);
                appendCsvText(header += ',',
                              attribute.components == 1 ? attribute.name : attribute.name + '_' + suffix);
            }
        }
        target_.file.write(header + '\n');
        return {};
    }

    Status add(const Frame& frame, const ObjectFrame& part) override {
        const std::vector<std::uint32_t>& ids = std::get<PointsGeometry>(part.geometry).ids;
        const ElementOwners owners(target_.object, part);
        std::vector<const Attribute*> attributes(columns_.size());
        for (std::size_t k = 0; k < columns_.size(); ++k)
            attributes[k] = part.attribute(columns_[k].attribute);
        std::string lead = std::to_string(frame.index) + ',', row;
        appendNumber(lead, frame.time);
        for (std::size_t element = 0; element < ids.size(); ++element) {
            row = lead;
            ((row += ',') += std::to_string(ids[element])) += ',';
            appendCsvText(row, owners.nameAt(element));
            for (std::size_t k = 0; k < columns_.size(); ++k) {
                for (std::uint32_t component = 0; component < columns_[k].count; ++component) {
                    appendCell(row += ',', attributes[k], element, component);
                }
            }
            target_.file.write(row += '\n');
        }
        return {};
    }

private:
    struct Columns {
        std::string attribute;
        std::uint32_t count;
    };

    /// What an object doesn't have, such as a walker's mass, is 0.
    static void appendCell(std::string& row, const Attribute* attribute, std::size_t element,
                           std::uint32_t component) {
        if (!attribute || component >= attribute->components) {
            row += '0';
            return;
        }
        std::visit(
            [&](const auto& values) {
                appendNumber(row, values[element * attribute->components + component]);
            },
            attribute->values);
    }

    std::vector<Columns> columns_{{"mass", 1}, {"radius", 1}, {"position", 3}, {"velocity", 3}};
};

class VdbWriter : public FrameWriter {
public:
    using FrameWriter::FrameWriter;

    Status add(const Frame& /*frame*/, const ObjectFrame& part) override {
        const Result<void*> symbol = loadSymbol(besideProgram("libkinetake_vdb.so"), "kinetakeEncodeVdb");
        if (!symbol) return failure("OpenVDB failed (%1)"_tr, symbol.error().message);
        const auto encode = reinterpret_cast<decltype(&kinetakeEncodeVdb)>(*symbol);
        std::string result;
        if (!encode(part, target_.fps, result)) return failure("OpenVDB failed (%1)"_tr, result);
        target_.file.write(result);
        return {};
    }
};

}  // namespace

std::unique_ptr<FrameWriter> vdbWriter(const ExportTarget& target) {
    return std::make_unique<VdbWriter>(target);
}

std::unique_ptr<FrameWriter> npyWriter(const ExportTarget& target) {
    return std::make_unique<NpyWriter>(target);
}

std::unique_ptr<FrameWriter> pc2Writer(const ExportTarget& target) {
    return std::make_unique<Pc2Writer>(target);
}

std::unique_ptr<FrameWriter> csvWriter(const ExportTarget& target) {
    return std::make_unique<CsvWriter>(target);
}

std::vector<Vec3f> worldPositions(const MeshGeometry& mesh) {
    if (!mesh.positions.empty()) return mesh.positions;
    std::vector<Vec3f> positions(mesh.rest->vertices.size());
    for (std::size_t v = 0; v < positions.size(); ++v) positions[v] = mesh.worldVertex(v).as<float>();
    return positions;
}

std::vector<float> densityOf(const ObjectFrame& grid) {
    return std::visit([](const auto& values) { return std::vector<float>(values.begin(), values.end()); },
                      grid.attribute("density")->values);
}

void appendCsvText(std::string& row, std::string_view text) {
    const bool quoted = text.find_first_of(",;\"\t\r\n") != std::string_view::npos;
    if (quoted) row += '"';
    if (text.find_first_of("=+-@\t\r") == 0) row += '\'';
    for (const char c : text) row.append(c == '"' ? 2 : 1, c);
    if (quoted) row += '"';
}

}  // namespace kinetake
