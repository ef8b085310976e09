// Small things that a person does all day: finding, framing, nudging, typing and looking up.

#include <QComboBox>
#include <QDockWidget>
#include <QListWidget>
#include <QTextBrowser>
#include <QTreeWidget>

#include <QLineEdit>
#include <QScrollBar>
#include "tests/support/outcome.h"
#include "tests/window_support/window_test.h"
#include "views/dialogs/part_list.h"
#include "views/plots/plot_view.h"
#include "views/timeline/track_view.h"

namespace kinetake::test {
namespace {

class Friction : public WindowTest {
protected:
    /// A red body that flies along X at 10 units a second, and leaves a trail.
    void openFlyingBody() {
        openScene(R"({"duration": 1, "fps": 30, "view_eye": [5, 0, 20], "view_target": [5, 0, 0], "objects": [
            {"name": "system", "type": "orbits", "trail": "lasting", "children": [
                {"name": "probe", "type": "body", "radius": 0.1, "velocity": [10, 0, 0], "color": [1, 0.1, 0.1]}]}]})");
        recordItAll();
        viewport().setFocus();
    }

    void recordItAll() const {
        simulation().seek(30);
        waitUntil([&] { return simulation().recordedFrames() == 31; }, "the take");
        waitForFrame(30);
    }

    bool isInView(Vec3 point) const {
        const std::optional<QPointF> pixel = viewport().projection().toScreen(point);
        return pixel && viewport().rect().contains(pixel->toPoint());
    }
};

TEST_F(Friction, ThePaletteListsChoicesAndUnusableCommandsAndPrefersWholeWords) {
    ASSERT_TRUE(window().open("example:flag"));
    expectPopup([&](QWidget& palette) {
        const auto& list = child<QTreeWidget>({}, &palette);
        EXPECT_EQ(list.findItems("Smooth Vertices", Qt::MatchExactly).size(), 1);
        type("strain");
        EXPECT_TRUE(list.findItems("Use This Frame", Qt::MatchStartsWith).empty());
        EXPECT_EQ(list.currentItem()->text(0), "Colour Cloth By: Strain");
        key({"Return"});
    });
    key({"Ctrl+K"});
    waitUntil([&] { return object("flag").value<std::string>("color_by") == "strain"; }, "the colouring");
}

TEST_F(Friction, FramingFindsABodyWhereItIsAndEverythingIncludesItsTrail) {
    openFlyingBody();
    document().select({object("probe").id});
    key({"F"});
    EXPECT_NEAR(viewport().camera().target.x, 10, 1e-3);
    key({"Shift+C"});
    EXPECT_LT(viewport().camera().target.x, 7);
    EXPECT_TRUE(isInView({0, 0, 0}) && isInView({10, 0, 0}));
}

TEST_F(Friction, AGhostHasATrailAndTheColoursOfThePlot) {
    openFlyingBody();
    must(simulation().renameTake(simulation().currentTake(), "level"));
    must(document().edit("Aim", [](Scene& edited) { edited.find(2)->setValue("velocity", Vec3{10, 5, 0}); }));
    recordItAll();
    key({"Ctrl+G"});
    const auto hasHue = [](const QImage& picture, int low, int high) {
        for (int k = 0; k < picture.width() * picture.height(); ++k) {
            const QColor pixel = picture.pixelColor(k % picture.width(), k / picture.width());
            if (pixel.hsvSaturation() > 70 && pixel.value() > 90 && pixel.hue() >= low && pixel.hue() <= high)
                return true;
        }
        return false;
    };
    const QRect halfWay(viewport().projection().toScreen({5, 0, 0})->toPoint() - QPoint(3, 3), QSize(7, 7));
    waitUntil([&] { return hasHue(viewport().grabFramebuffer().copy(halfWay), 195, 212); },
              "the ghost's trail");

    window().findChild<QDockWidget*>("plots_dock")->raise();
    document().select({object("probe").id});
    choose(child("plot_y"), "Position Y");
    waitUntil(
        [&] {
            const QImage plot = child<PlotView>().picture();
            return hasHue(plot, 0, 5) && hasHue(plot, 195, 212);
        },
        "a red curve and a blue one");
}

TEST_F(Friction, ANudgedKeyHopsOverAnother) {
    openScene(R"({"fps": 10, "objects": [{"name": "wind", "type": "wind",
                  "turbulence": {"keys": [[0.1, 0.1], [0.2, 0.2]]}}]})");
    child<TrackView>().setFocus();
    for (const char* step : {"Down", "Down", "Down", "Up", "Right"}) key({step});
    key({"Shift+Right"});
    const std::vector<Key<Value>>& keys = object("wind").get("turbulence").keys;
    ASSERT_EQ(keys.size(), 2);
    EXPECT_EQ(keys[0].value, Value(0.2));
    EXPECT_EQ(keys[1].time, 0.3);
}

TEST_F(Friction, TheImportDialogShowsManyPartsAndNamesDecimetres) {
    QString obj;
    for (int k = 0; k < 15; ++k)
        obj += QString("o sleeve %1\nv 0 %2 0\nv 4 %2 0\nv 0 %2.4 3\nf -3 -2 -1\n").arg(k).arg(k / 2);
    expectFileDialog(writeFile("coat.obj", obj.toUtf8()));
    expectPopup([&](QWidget& dialog) {
        const auto& parts = child<PartList>({}, &dialog);
        EXPECT_TRUE(parts.viewport()->rect().contains(parts.visualItemRect(parts.topLevelItem(14))));
        EXPECT_EQ(child<QComboBox>("units", &dialog).currentText(), "Decimetres");
        key({"Return"});
    });
    key({"Ctrl+I"});
    waitForExpected();
    EXPECT_EQ(object("coat").value<std::string>("units"), "dm");
    EXPECT_FALSE(object("coat").isSet("scale"));
}

TEST_F(Friction, AFieldTakesAnExpression) {
    enter(child("timeline_duration"), "15*cos(60) + 1");
    EXPECT_EQ(scene().settings().duration, 8.5);
}

TEST_F(Friction, HelpOpensTheManualWhichCanBeSearched) {
    key({"Shift+F1"});
    QWidget& manual = child("manual");
    const auto& pages = child<QListWidget>({}, &manual);
    const auto& text = child<QTextBrowser>({}, &manual);
    EXPECT_GE(pages.count(), 20);
    EXPECT_TRUE(text.toPlainText().startsWith("Tutorials"));
    child<QLineEdit>("manual_search", &manual).setText("deformation transfer");
    EXPECT_EQ(pages.currentItem()->text(), "Cloth");
    EXPECT_EQ(text.textCursor().selectedText().toLower(), "deformation transfer");
    Q_EMIT child<QTextBrowser>({}, &manual).anchorClicked(QUrl("viewport.md#cloth"));
    EXPECT_EQ(pages.currentItem()->text(), "The viewport");
    EXPECT_GT(text.verticalScrollBar()->value(), 0);
}

TEST_F(Friction, InChineseATakeHasItsOwnWordAndExamplesHaveChineseNames) {
    const MainWindow* english = &window();
    trigger("language.zh_CN");
    waitUntil([&] { return &window() != english; }, "the new window");
    ASSERT_TRUE(window().open("example:flag"));
    EXPECT_TRUE(scene().findByName("旗帜"));
    EXPECT_FALSE(document().isModified());
    simulation().seek(2);
    waitForFrame(2);
    EXPECT_EQ(simulation().takes().at(0).name, "镜次 1");
}

}  // namespace
}  // namespace kinetake::test
