#include "model/io/files/number_text.h"
#include "model/io/pattern/dxf.h"
#include "model/io/pattern/pattern_file.h"
#include "model/io/pattern/pattern_sheet.h"

namespace kinetake {
namespace {

/// To a micrometre, with no exponent.
std::string millimetreText(double value) {
    std::string text;
    appendNumber(text, std::round(value * 1000) / 1000 + 0.0);
    return text;
}

std::string onOneLine(std::string text) {
    std::ranges::replace_if(
        text, [](unsigned char c) { return c < ' '; }, ' ');
    return text;
}

/// Release 12, which pattern programs expect.
class DxfWriter {
public:
    std::string write(const Pattern& pattern, const PatternSheet& sheet) {
        beginSection("HEADER");
        group(9, "$ACADVER");
        group(1, "AC1009");
        group(0, "ENDSEC");
        beginSection("BLOCKS");
        for (std::size_t k = 0; k < sheet.pieces.size(); ++k) addBlock(sheet.pieces[k], blockName(k));
        group(0, "ENDSEC");
        beginSection("ENTITIES");
        for (std::size_t k = 0; k < sheet.pieces.size(); ++k) {
            entity("INSERT", dxf_layer::cutLine, {});
            group(2, blockName(k));
        }
        addText("Style Name: " + pattern.name, sheet.bounds.low() - Vec3{0, 2 * textHeight, 0});
        addText("Units: METRIC", sheet.bounds.low() - Vec3{0, 4 * textHeight, 0});
        group(0, "ENDSEC");
        group(0, "EOF");
        return std::move(text_);
    }

private:
    static constexpr double textHeight = 10;

    static std::string blockName(std::size_t piece) { return "PIECE" + std::to_string(piece + 1); }

    void group(int code, const std::string& value) {
        text_ += std::to_string(code) + "\r\n" + value + "\r\n";
    }
    void point(int code, Vec3 place) {
        group(code, millimetreText(place.x));
        group(code + 10, millimetreText(place.y));
    }
    void beginSection(const char* name) {
        group(0, "SECTION");
        group(2, name);
    }
    void entity(const char* type, int layer, Vec3 place) {
        group(0, type);
        group(8, std::to_string(layer));
        point(10, place);
    }

    void addText(const std::string& text, Vec3 place) {
        entity("TEXT", dxf_layer::cutLine, place);
        group(40, millimetreText(textHeight));
        group(1, onOneLine(text));
    }

    void addPolyline(int layer, std::span<const Vec3> points, bool closed) {
        entity("POLYLINE", layer, {});
        group(66, "1");
        group(70, closed ? "1" : "0");
        for (const Vec3& vertex : points) entity("VERTEX", layer, vertex);
        group(0, "SEQEND");
    }

    void addBlock(const PatternSheet::Piece& piece, const std::string& name) {
        entity("BLOCK", dxf_layer::cutLine, {});
        group(2, name);
        group(70, "0");
        addPolyline(dxf_layer::cutLine, piece.cutLine, true);
        addPolyline(dxf_layer::sewLine, piece.sewLine, true);
        for (const Vec3& corner : piece.corners) entity("POINT", dxf_layer::corners, corner);
        for (const auto& hole : piece.holes) addPolyline(dxf_layer::cutOuts, hole, true);
        for (const auto& line : piece.foldLines) addPolyline(dxf_layer::innerLines, line, false);
        entity("LINE", dxf_layer::grain, piece.grain[0]);
        point(11, piece.grain[1]);
        addText("Piece Name: " + piece.name, (piece.grain[0] + piece.grain[1]) / 2);
        group(0, "ENDBLK");
    }

    std::string text_;
};

std::string escapedForXml(const std::string& text) {
    std::string escaped;
    for (const char c : onOneLine(text))
        escaped += c == '&' ? "&amp;" : c == '<' ? "&lt;" : c == '>' ? "&gt;" : std::string(1, c);
    return escaped;
}

}  // namespace

std::string patternAsDxf(const Pattern& pattern, double seamAllowance) {
    return DxfWriter().write(pattern, PatternSheet(pattern, seamAllowance));
}

std::string patternAsSvg(const Pattern& pattern, double seamAllowance) {
    // In millimetres. A printed ruler shows whether the printer has scaled the page.
    constexpr double margin = 15, ruler = 100, arrowHead = 6;
    const PatternSheet sheet(pattern, seamAllowance);
    Aabb page = sheet.bounds;
    const Vec3 rulerStart = page.low() - Vec3{0, margin, 0};
    page.extend(rulerStart + Vec3{ruler, 0, 0});
    page = page.grown(margin);
    const auto xOf = [&](Vec3 point) { return millimetreText(point.x - page.low().x); };
    const auto yOf = [&](Vec3 point) { return millimetreText(page.high().y - point.y); };
    const std::string width = millimetreText(page.size().x), height = millimetreText(page.size().y);
    std::string svg =
        R"(<svg xmlns="http://www.w3.org/2000/svg" width=")" + width + R"(mm" height=")" + height +
        R"(mm" viewBox="0 0 )" + width + ' ' + height +
        R"(" fill="none" stroke="black" stroke-width="0.3" font-family="sans-serif" font-size="8">)" + '\n';
    const auto addPath = [&](const char* element, std::span<const Vec3> points, const char* attributes) {
        svg += std::string("<") + element + ' ' + attributes + " points=\"";
        for (const Vec3& point : points) svg += xOf(point) + ',' + yOf(point) + ' ';
        svg += "\"/>\n";
    };
    const auto addLabel = [&](const std::string& text, Vec3 place) {
        svg += R"(<text fill="black" stroke="none" x=")" + xOf(place) + R"(" y=")" + yOf(place) + "\">" +
               escapedForXml(text) + "</text>\n";
    };
    for (const PatternSheet::Piece& piece : sheet.pieces) {
        svg += "<g>\n";
        addPath("polygon", piece.cutLine, R"(class="cut" stroke-width="0.6")");
        if (seamAllowance > 0) addPath("polygon", piece.sewLine, R"(class="sew" stroke-dasharray="3 2")");
        for (const auto& hole : piece.holes) addPath("polygon", hole, R"(class="hole" stroke-width="0.6")");
        for (const auto& line : piece.foldLines)
            addPath("polyline", line, R"(class="fold" stroke-dasharray="8 2 1 2")");
        const auto [tail, tip] = piece.grain;
        const Vec3 back = normalized(tail - tip) * arrowHead;
        addPath("polyline",
                std::array{tail, tip, tip + back + leftOf(back) / 2, tip, tip + back - leftOf(back) / 2},
                R"(class="grain")");
        addLabel(piece.name, (tail + tip) / 2 + Vec3{arrowHead, 2, 0});
        svg += "</g>\n";
    }
    const Vec3 rulerEnd = rulerStart + Vec3{ruler, 0, 0}, tick{0, 3, 0};
    addPath("polyline", std::array{rulerStart + tick, rulerStart, rulerEnd, rulerEnd + tick},
            R"(class="ruler")");
    addLabel("100 mm", rulerStart + Vec3{ruler / 3, 2, 0});
    return svg + "</svg>\n";
}

}  // namespace kinetake
