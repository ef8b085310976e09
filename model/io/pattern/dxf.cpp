#include "model/io/pattern/dxf.h"

#include <charconv>

#include "model/core/units.h"
#include "model/io/files/files.h"
#include "model/pattern/outline.h"

namespace kinetake {
namespace {

/// Arcs are flattened into many points each, so a small file could otherwise fill memory.
constexpr std::size_t mostPathPoints = 5'000'000;

std::string_view trimmed(std::string_view text) {
    text.remove_prefix(std::min(text.find_first_not_of(" \t"), text.size()));
    return text.substr(0, text.find_last_not_of(" \t") + 1);
}

template <class T>
std::optional<T> dxfNumber(std::string_view word) {
    if (word.starts_with('+')) word.remove_prefix(1);
    T number{};
    const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), number);
    return problem == std::errc() && end == word.data() + word.size() ? std::optional(number) : std::nullopt;
}

/// The groups from one code 0 to the next.
struct DxfEntity {
    struct Vertex {
        Vec3 point;
        double bulge = 0;
    };

    std::string_view type, name;
    std::size_t line = 0;
    std::string text;
    int layer = dxf_layer::cutLine, flags = 0;
    std::vector<Vertex> vertices;
    Vec3 end;
    double radius = 0, startAngle = 0, endAngle = 360;

    Vec3 start() const { return vertices.empty() ? Vec3{} : vertices[0].point; }
};

class DxfParser {
public:
    Result<DxfDrawing> parse(std::string_view text) {
        rest_ = text;
        while (entity_.type != "EOF" && !trimmed(rest_).empty()) {
            const std::string_view word = takeLine();
            const std::optional<int> code = dxfNumber<int>(word);
            if (!code)
                return onLine(
                    line_,
                    badInput("expected a DXF group code; this is not a DXF file, or it is damaged"_tr));
            if (const Status read = readGroup(*code, takeLine()); !read) return onLine(line_, read.error());
        }
        // Some programs leave out the EOF.
        if (entity_.type != "EOF" && entity_.type != "ENDSEC") return badInput("it is damaged or cut off"_tr);
        return std::move(drawing_);
    }

private:
    std::string_view takeLine() {
        const std::size_t end = std::min(rest_.find('\n'), rest_.size());
        const std::string_view line = rest_.substr(0, end);
        rest_.remove_prefix(std::min(end + 1, rest_.size()));
        ++line_;
        return trimmed(line);
    }

    Status readGroup(int code, std::string_view value) {
        if (code == 0) {
            finishEntity();
            entity_ = {.type = value, .line = line_};
            return pathPoints_ > mostPathPoints
                       ? badInput("it has more than %1 curve points"_tr, mostPathPoints)
                       : Status();
        }
        if (code == 2) entity_.name = value;
        if (code == 9) variable_ = value;
        if (code == 70)
            (variable_ == "$INSUNITS" ? drawing_.insertionUnits : entity_.flags) =
                dxfNumber<int>(value).value_or(0);
        if (!isDrawing_) return {};
        if (code == 1 || code == 3) entity_.text += value;
        if (code == 8) entity_.layer = std::max(dxfNumber<int>(value).value_or(0), dxf_layer::cutLine);
        constexpr std::array numeric{10, 20, 11, 21, 40, 42, 50, 51};
        return std::ranges::find(numeric, code) == numeric.end() ? Status() : readNumber(code, value);
    }

    Status readNumber(int code, std::string_view value) {
        constexpr double largest = 1e9;
        std::string word(value.substr(0, 100));
        // Programs that print in the user's locale write decimal commas.
        std::ranges::replace(word, ',', '.');
        const std::optional<double> number = dxfNumber<double>(word);
        if (!number || !(std::abs(*number) < largest))
            return badInput("\"%1\" is not a number"_tr, value.size() < 40 ? value : "…");
        if (code == 10 || entity_.vertices.empty()) entity_.vertices.emplace_back();
        DxfEntity::Vertex& vertex = entity_.vertices.back();
        const std::array<std::pair<int, double*>, 8> targets{{{10, &vertex.point.x},
                                                              {20, &vertex.point.y},
                                                              {42, &vertex.bulge},
                                                              {11, &entity_.end.x},
                                                              {21, &entity_.end.y},
                                                              {40, &entity_.radius},
                                                              {50, &entity_.startAngle},
                                                              {51, &entity_.endAngle}}};
        *std::ranges::find(targets, code, &std::pair<int, double*>::first)->second = *number;
        return {};
    }

    DxfBlock& block() { return isInBlock_ ? drawing_.blocks.back() : drawing_.entities; }

    void finishEntity() {
        const std::string_view type = entity_.type;
        variable_ = {};
        if (type == "SECTION") isDrawing_ = entity_.name == "BLOCKS" || entity_.name == "ENTITIES";
        if (type == "SECTION" || type == "ENDSEC" || !isDrawing_) return;
        if (polyline_ && type != "VERTEX") addPath(*std::exchange(polyline_, std::nullopt));
        if (type == "BLOCK" || type == "ENDBLK") {
            isInBlock_ = type == "BLOCK";
            if (isInBlock_) drawing_.blocks.push_back({std::string(entity_.name), entity_.line});
        } else if (type == "POLYLINE") {
            polyline_ = DxfEntity{.layer = entity_.layer, .flags = entity_.flags};
        } else if (type == "VERTEX") {
            constexpr int splineFrameFlag = 16;
            if (polyline_ && !entity_.vertices.empty() && (entity_.flags & splineFrameFlag) == 0)
                polyline_->vertices.push_back(entity_.vertices[0]);
        } else if (type == "LWPOLYLINE") {
            addPath(entity_);
        } else if (type == "LINE") {
            addPath({.layer = entity_.layer, .vertices = {{entity_.start()}, {entity_.end}}});
        } else if (type == "ARC" || type == "CIRCLE") {
            addArc();
        } else if (type == "POINT") {
            block().points[entity_.layer].push_back(entity_.start());
        } else if (type == "TEXT" || type == "MTEXT") {
            addAttribute(entity_.text);
        } else if (type != "SEQEND" && type != "INSERT" && type != "ATTRIB" && type != "ATTDEF" &&
                   type != "VIEWPORT") {
            ++drawing_.unread[std::string(type)];
        }
    }

    void addAttribute(std::string_view text) {
        const std::size_t colon = text.find(':');
        if (colon != std::string_view::npos)
            block().attributes.emplace(lowerCase(trimmed(text.substr(0, colon))),
                                       trimmed(text.substr(colon + 1)));
    }

    /// In two halves, since a whole circle has no chord.
    void addArc() {
        const double turn = std::fmod(entity_.endAngle - entity_.startAngle, 360);
        const double half = (turn > 0 ? turn : turn + 360) / 2 * radiansPerDegree;
        DxfEntity arc{.layer = entity_.layer};
        for (int k = 0; k < 3; ++k) {
            const double angle = entity_.startAngle * radiansPerDegree + k * half;
            arc.vertices.push_back(
                {entity_.start() + Vec3{std::cos(angle), std::sin(angle), 0} * entity_.radius,
                 std::tan(half / 4)});
        }
        addPath(arc);
    }

    void addPath(const DxfEntity& entity) {
        if (entity.vertices.size() < 2) return;
        Outline outline;
        for (const auto& [point, bulge] : entity.vertices) {
            outline.corners.push_back(point);
            outline.shapes.push_back({.bulge = bulge});
        }
        const bool isClosed = (entity.flags & 1) != 0;
        DxfBlock::Path& path = block().paths[entity.layer].emplace_back(1, outline.corners[0]);
        for (std::size_t edge = 0;
             edge + (isClosed ? 0 : 1) < outline.size() && pathPoints_ <= mostPathPoints; ++edge) {
            const Polyline line = outline.trace(edge);
            path.insert(path.end(), line.points().begin() + 1, line.points().end());
            pathPoints_ += line.points().size() - 1;
        }
    }

    std::string_view rest_, variable_;
    std::size_t line_ = 0, pathPoints_ = 0;
    DxfEntity entity_;
    std::optional<DxfEntity> polyline_;
    bool isDrawing_ = false, isInBlock_ = false;
    DxfDrawing drawing_;
};

}  // namespace

Result<DxfDrawing> parseDxf(std::string_view text) {
    return DxfParser().parse(text);
}

}  // namespace kinetake
