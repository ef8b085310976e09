// Drafting, sewing, importing and exporting patterns.

#include <QComboBox>
#include <QDockWidget>
#include <QFile>
#include <QLabel>
#include <QStatusBar>
#include <QToolBar>

#include <QMenu>
#include <QRegularExpression>
#include "model/io/pattern/pattern_file.h"
#include "model/playback/simulation_model.h"
#include "model/scene/edits.h"
#include "model/solvers/cloth/drafting/pattern_edits.h"
#include "tests/window_support/window_test.h"
#include "views/modules/cloth/editor/pattern/pattern_canvas.h"

namespace kinetake::test {
namespace {

constexpr const char* twoPanels =
    R"({"duration": 3, "fps": 10, "view_eye": [0, -0.2, 1.5], "view_target": [0, -0.2, 0],
    "objects": [{"name": "curtain", "type": "garment", "edge_length": 0.04, "damping": 10, "children": [
    {"name": "upper", "type": "panel", "outline": [[-0.2, -0.2], [0.2, -0.2], [0.2, 0], [-0.2, 0]],
     "pinned_edges": [2], "layout": [0, 0, 0], "color": [1, 0, 0]},
    {"name": "lower", "type": "panel", "outline": [[-0.2, -0.2], [0.2, -0.2], [0.2, 0], [-0.2, 0]],
     "position": [0, -0.25, 0], "layout": [0, -0.3, 0]}]}]})";

class Drafting : public WindowTest {
protected:
    PatternCanvas& canvas() const { return child<PatternCanvas>(); }
    QPoint at(double x, double y) const { return canvas().toPixel({x, y, 0}).toPoint(); }
    QPoint inView(Vec3 point) const { return viewport().projection().toScreen(point)->toPoint(); }
    PointList cornersOf(const char* name) const { return object(name).value<PointList>("outline"); }
    Vec3 sizeOf(const char* name) const { return Aabb::of(cornersOf(name)).size(); }

    void useTool(const char* name) const {
        auto& bar = child<QToolBar>("pattern_toolbar");
        click(*bar.widgetForAction(bar.findChild<QAction*>(name)));
    }
    void chooseAt(QPoint pixel, const QString& entry) {
        expectMenu(entry);
        click(canvas(), pixel, {}, Qt::RightButton);
        waitForExpected();
    }
    void openPanels() {
        openScene(twoPanels);
        waitUntil([&] { return canvas().content().pieces.size() == 2 && canvas().width() > 300; },
                  "the pattern");
    }
    void sewPanels() const {
        useTool("pattern_type-seam");
        click(canvas(), at(0.1, -0.2));
        click(canvas(), at(0.1, -0.3));
    }
};

TEST_F(Drafting, DrawHalfAPanelWithATypedLengthAndKeepItSymmetric) {
    trigger("window.pattern");
    waitUntil([&] { return canvas().width() > 350; }, "the dock to take its room from the viewport");
    useTool("pattern_type-panel");
    click(canvas(), at(0, 1));
    move(canvas(), at(0, 0.7));
    type("55");
    key({"Return"});
    click(canvas(), at(0.3, 0.45));
    click(canvas(), at(0.2, 1));
    click(canvas(), at(0, 1));
    EXPECT_NEAR(sizeOf("panel").y, 0.55, 1e-9);
    EXPECT_NEAR(sizeOf("panel").x, 0.3, 1e-9);

    chooseAt(at(0, 0.6), "Unfold About This Edge");
    useTool("pattern_select");
    drag(canvas(), at(0.3, 0.45), at(0.4, 0.45));
    EXPECT_NEAR(sizeOf("panel").x, 0.8, 1e-9);
    key({"Ctrl+Z"});
    EXPECT_NEAR(sizeOf("panel").x, 0.6, 1e-9);

    chooseAt(at(0.07, 1), "Add a Dart");
    EXPECT_EQ(cornersOf("panel").size(), 12);
    EXPECT_EQ(object("dart 2").value<std::string>("a"), "panel");
    enter(child("panel_height"), "0.7 m");
    EXPECT_NEAR(sizeOf("panel").y, 0.7, 1e-6);
}

TEST_F(Drafting, AnOutlineThatWouldCrossItselfIsRefused) {
    openPanels();
    const Scene before = scene();
    press(canvas(), at(0.2, 0));
    move(canvas(), at(0, -0.26));
    release(canvas(), at(0, -0.26));
    EXPECT_EQ(scene(), before);
    EXPECT_TRUE(window().statusBar()->currentMessage().contains("crosses"));
}

TEST_F(Drafting, TwoClicksSewAndALongerHemDrapesFromWhereItHung) {
    openPanels();
    sewPanels();
    EXPECT_EQ(object("upper:0 + lower:2").value<Indices>("a_edges"), Indices{0});
    EXPECT_EQ(object("upper:0 + lower:2").value<Indices>("b_edges"), Indices{2});
    QCoreApplication::processEvents();
    simulation().seek(15);
    waitForFrame(15);
    const auto hem = [&] { return simulation().frame()->find(object("curtain").id)->bounds().low().y; };
    EXPECT_NEAR(hem(), -0.4, 0.01);

    const std::size_t takes = simulation().takes().size();
    useTool("pattern_select");
    click(canvas(), at(0.2, -0.35));
    EXPECT_EQ(document().selection(), std::vector{object("lower").id});
    enter(child("panel_height"), "30");
    EXPECT_TRUE(object("lower").isSet("drape"));
    waitUntil([&] { return simulation().isPlaying() && simulation().frame() && hem() < -0.49; },
              "the longer hem");
    EXPECT_EQ(simulation().frameAt(0)->find(object("curtain").id)->diagnostic("open_stitches")->value, 0);
    EXPECT_EQ(simulation().takes().size(), takes + 1);
    trigger("edit.duplicate");
    EXPECT_FALSE(object("lower 2").isSet("drape") || object("lower 2").isSet("layout"));
    trigger("pattern.sew_again");
    EXPECT_FALSE(object("lower").isSet("drape"));
}

TEST_F(Drafting, PanelsHaveTheirOwnLookAndAreSelectedInEitherView) {
    QImage print(2, 1, QImage::Format_RGB32);
    print.setPixelColor(0, 0, Qt::green);
    print.setPixelColor(1, 0, Qt::blue);
    print.save(pathOf("print.png"));
    openPanels();
    ASSERT_TRUE(document().edit({}, [&](Scene& edited) {
        edited.find(object("lower").id)->setValue("print", pathOf("print.png").toStdString());
        edited.find(object("lower").id)->setValue("print_width", 0.2);
    }));
    const auto colourAt = [&](Vec3 point) {
        return viewport().grabFramebuffer().pixelColor(inView(point) * viewport().devicePixelRatioF());
    };
    EXPECT_GT(colourAt({0, -0.1, 0}).red(), 2 * colourAt({0, -0.1, 0}).blue());
    for (const double x : {-0.15, 0.05}) {
        EXPECT_GT(colourAt({x, -0.35, 0}).green(), colourAt({x, -0.35, 0}).blue());
        EXPECT_LT(colourAt({x + 0.1, -0.35, 0}).green(), colourAt({x + 0.1, -0.35, 0}).blue());
    }
    click(viewport(), inView({0.1, -0.35, 0}));
    ASSERT_TRUE(canvas().activePanel());
    EXPECT_EQ(canvas().activePanel()->name, "lower");
}

TEST_F(Drafting, PlacingASleeveAddsAMannequinAndItsMirrorImageGoesOpposite) {
    openPanels();
    chooseAt(at(0.1, -0.4), "Make a Mirror Image");
    expectMenu("Left Arm");
    child<QToolBar>("pattern_toolbar")
        .parentWidget()
        ->findChild<QMenu*>("place_menu")
        ->popup(window().geometry().center());
    waitForExpected();
    EXPECT_TRUE(scene().findByName("mannequin"));
    const auto left = object("lower 2").value<Vec3>("position"),
               right = object("lower").value<Vec3>("position");
    EXPECT_GT(left.x, 0.15);
    EXPECT_NEAR(left.y, 1.43, 0.05);
    EXPECT_EQ(right, (Vec3{-left.x, left.y, left.z}));
    EXPECT_GT(object("lower").value<double>("wrap_radius"), 0);
}

TEST_F(Drafting, AnArmholeSeamIsRepeatedOnTheOtherSleeve) {
    ASSERT_TRUE(window().open("example:t-shirt"));
    const Scene whole = scene();
    ASSERT_TRUE(document().tryEdit({}, [&](Scene& edited) -> Status {
        for (const char* name : {"left front armhole", "left back armhole", "right front armhole"})
            removeObject(edited, object(name).id);
        KT_TRY(drafting::sew(edited, {object("left sleeve").id, {3}}, {object("front").id, {2}}));
        return {};
    }));
    EXPECT_EQ(scene().objects().size(), whole.objects().size() - 1);
    EXPECT_EQ(object("right sleeve:2 + front:7").properties,
              whole.findByName("right front armhole")->properties);
}

TEST_F(Drafting, APatternGoesOutAsDxfAndPdfAndComesBackIn) {
    openPanels();
    const auto exportAs = [&](const QString& format, const QString& name) {
        expectPopup([&](QWidget& dialog) {
            child<QComboBox>("format", &dialog)
                .setCurrentIndex(child<QComboBox>("format", &dialog).findData(format));
            qobject_cast<QDialog*>(&dialog)->accept();
        });
        expectFileDialog(pathOf(name));
        trigger("file.export_pattern");
        waitForExpected();
    };
    exportAs("pdf", "out.pdf");
    QFile pdf(pathOf("out.pdf"));
    ASSERT_TRUE(pdf.open(QIODevice::ReadOnly));
    const QRegularExpressionMatch page =
        QRegularExpression(R"(MediaBox \[0 0 ([\d.]+))").match(QString::fromLatin1(pdf.readAll()));
    const QString svg = QString::fromStdString(patternAsSvg(canvas().content().pattern, 0.01));
    EXPECT_NEAR(page.captured(1).toDouble() / 72 * 25.4,
                QRegularExpression(R"(width="([\d.]+)mm)").match(svg).captured(1).toDouble(), 0.5);

    exportAs("dxf", "out.dxf");
    document().reset();
    expectPopup([&](QWidget& dialog) {
        EXPECT_EQ(child<QLabel>("summary", &dialog).text(), "Panels: 2. Seams: 0.");
        key({"Return"});
    });
    EXPECT_TRUE(window().open(pathOf("out.dxf")));
    waitForExpected();
    EXPECT_NEAR(sizeOf("upper").x, 0.4, 1e-5);
    EXPECT_NEAR(sizeOf("lower").y, 0.2, 1e-5);
}

}  // namespace
}  // namespace kinetake::test
