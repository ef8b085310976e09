#include "model/io/pattern/pattern_file.h"

#include <regex>

#include "model/geometry/aabb.h"
#include "model/io/files/files.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

constexpr const char *garmentCodeSample = SAMPLES "/garment_code/curves.json",
                     *dxfSample = SAMPLES "/dxf/graded-half.dxf";

std::string textOf(const char* path) {
    return must(readFileBytes(path, 1 << 20));
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
    return text.replace(text.find(from), from.size(), to);
}

const Panel& panelNamed(const Pattern& pattern, const char* name) {
    return pattern.panels.at(std::ranges::find(pattern.panels, name, &Panel::name) - pattern.panels.begin());
}

TEST(GarmentCodeFile, GivesCurvesPlacesAndSeamsInMetres) {
    const Pattern pattern = must(readPatternFile(garmentCodeSample)).pattern;
    const Panel &front = panelNamed(pattern, "front"), &back = panelNamed(pattern, "back");
    EXPECT_NEAR(front.outline.trace(0).length(), 2 * 0.5 * std::asin(0.4), 1e-4);
    EXPECT_LT(front.outline.trace(0).at(0.5).y, 0);
    EXPECT_NEAR(front.outline.trace(2).at(0.5).y, 0.3 - 0.03, 1e-4);
    EXPECT_NEAR(front.position.y, 0.9, 1e-12);
    EXPECT_EQ(front.facing(), 1);
    EXPECT_EQ(back.facing(), -1);
    ASSERT_EQ(pattern.seams.size(), 2);
    EXPECT_FALSE(pattern.seams[0].flipped);
    EXPECT_TRUE(pattern.seams[1].flipped);
}

TEST(GarmentCodeFile, DamageIsNamed) {
    const WorkFolder folder;
    const std::string text = textOf(garmentCodeSample);
    const auto read = [&](const std::string& content) {
        return readPatternFile(folder.write("top.json", content));
    };
    EXPECT_TRUE(read("\xEF\xBB\xBF" + std::regex_replace(text, std::regex("\n"), "\r\n")));
    EXPECT_TRUE(read(replaced(text, R"("edge": 3)", R"("edge": 3.0)")));
    EXPECT_TRUE(failsSaying(read(text.substr(0, 400)), {"top.json", "line"}));
    EXPECT_TRUE(failsSaying(read(replaced(text, R"("back", "edge": 2)", R"("bak", "edge": 2)")),
                            {"top.json", "bak", "edge 2"}));
    EXPECT_TRUE(failsSaying(read(replaced(text, "[1, 2]", "[1, 3]")), {"front", "edge 1"}));
    EXPECT_TRUE(
        failsSaying(read(replaced(text, R"("edge": 3)", R"("edge": 1)")), {"edge 1 of front", "twice"}));
}

TEST(DxfFile, AHalfPieceInInchesIsUnfoldedInTheChosenSize) {
    constexpr double squareInch = 0.0254 * 0.0254;
    const PatternFile file = must(readPatternFile(dxfSample));
    EXPECT_EQ(file.sizes, (Names{"S", "M"}));
    ASSERT_EQ(file.pattern.panels.size(), 1);
    const Panel& back = panelNamed(file.pattern, "back");
    EXPECT_NEAR(signedArea(back.outline.polygon()), 400 * squareInch, 1e-9);
    EXPECT_EQ(back.holes.size(), 2);
    EXPECT_NEAR(back.grain, -45, 1e-9);
    EXPECT_NE(file.warnings.back().english().find("1 notches"), std::string::npos);
    EXPECT_NEAR(signedArea(must(readPatternFile(dxfSample, "s")).pattern.panels[0].outline.polygon()),
                320 * squareInch, 1e-9);
    EXPECT_TRUE(failsSaying(readPatternFile(dxfSample, "XL"), {"graded-half.dxf", "XL"}));
    EXPECT_FALSE(parsePatternDxf(textOf(dxfSample).substr(0, 300)));
}

TEST(PatternExport, ADxfReadsBackByItsSewLines) {
    Pattern pattern = must(readPatternFile(garmentCodeSample)).pattern;
    for (Panel& panel : pattern.panels) panel.grain = 30;
    const Pattern again = must(parsePatternDxf(must(decodeText(patternAsDxf(pattern, 0.015))))).pattern;
    ASSERT_EQ(again.panels.size(), 2);
    for (const char* name : {"front", "back"}) {
        const Panel &was = panelNamed(pattern, name), &is = panelNamed(again, name);
        EXPECT_EQ(is.outline.size(), was.outline.size());
        EXPECT_NEAR(signedArea(is.outline.polygon()), std::abs(signedArea(was.outline.polygon())), 1e-5);
        EXPECT_NEAR(std::abs(is.grain), 30, 0.1);
    }
}

TEST(PatternExport, AnSvgIsInMillimetresWithItsAllowanceAndKeepsNamesAsText) {
    const Pattern pattern{
        .panels = {{.name = "<a&b>",
                    .outline = Outline::straight({{0, 0, 0}, {0.3, 0, 0}, {0.3, 0.5, 0}, {0, 0.5, 0}})}}};
    const std::string svg = patternAsSvg(pattern, 0.01);
    std::smatch found;
    ASSERT_TRUE(std::regex_search(
        svg, found, std::regex(R"re(width="([\d.]+)mm" height="([\d.]+)mm" viewBox="0 0 \1 \2")re")));
    ASSERT_TRUE(std::regex_search(svg, found, std::regex(R"re(class="cut"[^>]*points="([^"]*)")re")));
    std::istringstream numbers(found[1]);
    Aabb cut;
    Vec3 point;
    for (char comma = 0; numbers >> point.x >> comma >> point.y;) cut.extend(point);
    EXPECT_NEAR(cut.size().x, 320, 0.01);
    EXPECT_NEAR(cut.size().y, 520, 0.01);
    EXPECT_NE(svg.find("&lt;a&amp;b&gt;"), std::string::npos);
}

}  // namespace
}  // namespace kinetake::test
