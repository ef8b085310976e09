// Importing a body and its garment, and making it move.

#include <QCheckBox>
#include <QComboBox>
#include <QLabel>
#include <QMenu>
#include <QStatusBar>
#include <QTreeWidget>

#include "model/io/scene/obj_text.h"
#include "model/playback/simulation_model.h"
#include "tests/model/animation/arm.h"
#include "tests/model/io/dummy.h"
#include "tests/support/stage.h"
#include "tests/window_support/window_test.h"
#include "views/timeline/track_view.h"

namespace kinetake::test {
namespace {

constexpr const char* bendingArm =
    R"({"duration": 4, "fps": 20, "view_eye": [1, 3, 2.5], "view_target": [1, 0, 0.5],
    "objects": [{"name": "arm", "type": "collider", "mesh": "arm.glb", "animation": "bend"}]})";

class Dressing : public WindowTest {
protected:
    QString writeText(const QString& name, const std::string& content) const {
        return writeFile(name, QByteArray::fromStdString(content));
    }

    void openArm(const char* farBone = "elbow") {
        ArmFile arm;
        arm.gltf["nodes"][2]["name"] = farBone;
        writeText("arm.glb", arm.glb());
        openScene(bendingArm);
    }

    void import(const QString& path, const std::function<void(QWidget&)>& inDialog) {
        expectFileDialog(path);
        expectPopup([&](QWidget& dialog) {
            inDialog(dialog);
            key({"Return"});
        });
        key({"Ctrl+I"});
        waitForExpected();
    }

    QPoint pixelOf(Vec3 point) const { return viewport().projection().toScreen(point)->toPoint(); }
    QColor colourAt(Vec3 point) const {
        return viewport().grabFramebuffer().pixelColor(pixelOf(point) * viewport().devicePixelRatioF());
    }
    void chooseFromMenuAt(Vec3 point, const QString& entry) {
        expectMenu(entry);
        click(viewport(), pixelOf(point), {}, Qt::RightButton);
        waitForExpected();
    }
    QString status() const { return window().statusBar()->currentMessage(); }
};

TEST_F(Dressing, AnAnimatedFilePlaysInThePreviewAndInTheScene) {
    import(writeText("arm.glb", ArmFile().glb()), [&](QWidget& dialog) {
        EXPECT_EQ(child<QComboBox>("clip", &dialog).currentText(), "bend (1 s)");
        EXPECT_TRUE(child<QLabel>("clip_note", &dialog).text().contains("bend"));
        const Shot& shot = child<SceneView>({}, &dialog).shot();
        const auto heightOf = [&](std::size_t vertex) {
            return std::get<MeshGeometry>(shot.frame->objects.back().geometry).worldVertex(vertex).y;
        };
        waitUntil([&] { return heightOf(5) > 0.3; }, "the preview to bend");
        choose(child("clip", &dialog), "swell (1 s)");
        waitUntil([&] { return heightOf(0) > 0.3; }, "the preview to swell");
        EXPECT_NEAR(heightOf(5), 0, 1e-6);
    });
    EXPECT_EQ(object("arm").value<std::string>("animation"), "swell");
    EXPECT_TRUE(status().contains("swell"));
    EXPECT_EQ(child<TrackView>().tracks().front().clips.at(0).name, "swell");
}

TEST_F(Dressing, AGarmentJoinsItsBodyInEitherOrder) {
    const auto inDecimetres = [](Vec3 point) { return (point - Vec3{0, 0.9, 0}) * 10; };
    const QString body = writeText("a.obj", ObjText(inDecimetres).addBody().str()),
                  vest = writeText("b.obj", ObjText(inDecimetres).addVest().str());
    for (const auto& [first, second] : {std::pair(body, vest), {vest, body}}) {
        document().reset();
        import(first, [](QWidget&) {});
        const Scene before = scene();
        import(second, [&](QWidget& dialog) {
            EXPECT_EQ(child<SceneView>({}, &dialog).shot().frame->objects.size(), 2);
            EXPECT_TRUE(child<QComboBox>("place", &dialog).currentText().startsWith("In the same space as"));
            EXPECT_TRUE(child<QCheckBox>("fit", &dialog).isChecked());
        });
        for (const char* property : {"position", "scale", "units", "up"})
            EXPECT_EQ(object("a").get(property), object("b").get(property)) << property;
        EXPECT_EQ(object("a").value<std::string>("units"), "dm");
        EXPECT_FALSE(object("b").isSet("pins"));
        key({"Ctrl+Z"});
        EXPECT_EQ(scene(), before);
    }
}

TEST_F(Dressing, AFineMeshIsOfferedAProxyAndOneClickSimulatesItInFull) {
    const QString path = writeText("veil.obj", objTextOf({sheet({1, 0, 0}, {0, 1, 0}, 90, 90)}));
    QAction* inFull = window().actions().find("cloth.simulate_in_full");
    EXPECT_FALSE(inFull->isVisible());
    import(path, [&](QWidget& dialog) {
        EXPECT_TRUE(child<QCheckBox>("proxy", &dialog).text().contains("1.9"));
        click(child("proxy", &dialog), QPoint(8, 8));
    });
    EXPECT_EQ(object("veil").value<double>("proxy_edge_length"), 0.019);
    ASSERT_TRUE(inFull->isVisible());
    inFull->trigger();
    EXPECT_FALSE(object("veil").isSet("proxy_edge_length") || inFull->isVisible());
    EXPECT_TRUE(simulation().isPlaying());
    key({"Ctrl+Z"});
    EXPECT_TRUE(object("veil").isSet("proxy_edge_length"));
}

TEST_F(Dressing, DragAClipAndItsEndsOnTheTimeline) {
    openArm();
    auto& tracks = child<TrackView>();
    const auto at = [&](double time) {
        return QPoint(qRound(tracks.trackLayout().xOf(time)), qRound(tracks.trackLayout().middleOf(0)));
    };
    const auto edges = [&] {
        return std::pair(object("arm").value<double>("animation_start"),
                         object("arm").value<double>("animation_end"));
    };
    drag(*tracks.viewport(), at(4), at(3));
    EXPECT_EQ(edges(), std::pair(0.0, 2.5)) << "the blend back to rest ends under the mouse";
    drag(*tracks.viewport(), at(0), at(0.5));
    EXPECT_EQ(edges(), std::pair(0.5, 2.5));
    drag(*tracks.viewport(), at(2), at(2.25));
    EXPECT_EQ(edges(), std::pair(0.75, 2.75));

    // The blend rises from 0.75 s to 1.25 s, and the first repeat starts a second later.
    const QImage picture = tracks.viewport()->grab().toImage();
    const auto shade = [&](double time) {
        return picture.pixelColor((at(time) - QPoint(0, 6)) * picture.devicePixelRatio());
    };
    EXPECT_NE(shade(0.9), shade(1.9));
    EXPECT_EQ(shade(2.4), shade(1.9));
    EXPECT_NE(shade(2.25), shade(1.9));
    EXPECT_EQ(shade(3.1), shade(0.9));

    key({"Delete"});
    EXPECT_FALSE(object("arm").isSet("animation"));
    key({"Ctrl+Z"});
    key({"Ctrl+Z"});
    EXPECT_EQ(edges(), std::pair(0.5, 2.5));
}

TEST_F(Dressing, ChooseAClipBonesAndACacheInTheProperties) {
    openArm();
    document().select({object("arm").id});
    choose(child("animation"), "swell (1 s)");
    EXPECT_EQ(object("arm").value<std::string>("animation"), "swell");

    expectPopup([&](QWidget& menu) {
        auto& tree = child<QTreeWidget>("bones", &menu);
        const QTreeWidgetItem* elbow = tree.findItems("elbow", Qt::MatchRecursive).value(0);
        ASSERT_TRUE(elbow && elbow->parent());
        const QRect row = tree.visualItemRect(elbow);
        click(*tree.viewport(), QPoint(row.left() + 10, row.center().y()));
        EXPECT_TRUE(menu.isVisible());
        menu.close();
    });
    click(child("ignored_bones"));
    waitForExpected();
    EXPECT_EQ(object("arm").value<Names>("ignored_bones"), Names{"elbow"});

    for (const char* name : {"step_01.obj", "step_02.obj", "step_03.obj"})
        writeFile(name, "v 0 0 0\nv 0 0 1\nv 1 0 0\nv 1 0 1\nv 2 0 0\nv 2 1 1\nf 1 2 3\nf 4 5 6\n");
    expectFileDialog(pathOf("step_02.obj"));
    click(child("cache"));
    waitForExpected();
    waitUntil([&] { return object("arm").isSet("cache"); }, "the cache");
    EXPECT_EQ(object("arm").value<std::string>("cache"), pathOf("step_##.obj").toStdString());
    EXPECT_FALSE(object("arm").isSet("animation"));
    EXPECT_EQ(child<TrackView>().tracks().front().clips.at(0).animation.value().seconds, 0.1);
}

TEST_F(Dressing, LeaveOutTheHandsOrTheBoneUnderTheMouse) {
    openArm("mixamorig:LeftHand");
    constexpr Vec3 onHand{1.8, 0, 0.7}, onArm{0.2, 0, 0.3};
    const QColor skin = colourAt(onHand);
    chooseFromMenuAt(onArm, "Leave Out the Hands");
    EXPECT_EQ(object("arm").value<Names>("ignored_bones"), Names{"mixamorig:LeftHand"});
    EXPECT_GT(colourAt(onHand).blue() - colourAt(onHand).red(), skin.blue() - skin.red() + 50);
    EXPECT_LT(colourAt(onArm).blue() - colourAt(onArm).red(), skin.blue() - skin.red() + 10);
    chooseFromMenuAt(onHand, "Include the Bone “mixamorig:LeftHand”");
    EXPECT_FALSE(object("arm").isSet("ignored_bones"));
    chooseFromMenuAt(onArm, "Leave Out the Bone “shoulder”");
    EXPECT_EQ(object("arm").value<Names>("ignored_bones"), Names{"shoulder"});
    key({"Ctrl+Z"});
    EXPECT_FALSE(object("arm").isSet("ignored_bones"));
}

TEST_F(Dressing, ABodyIsDrawnAndPickedWhereItHasMovedTo) {
    openArm();
    constexpr Vec3 raised{1.35, 0.35, 0.5}, vacated{1.97, 0, 0.8};
    const QColor skin = colourAt(vacated);
    simulation().seek(20);
    waitForFrame(20);
    EXPECT_NE(colourAt(vacated), skin);
    click(viewport(), pixelOf(vacated));
    EXPECT_TRUE(document().selection().empty());
    click(viewport(), pixelOf(raised));
    EXPECT_TRUE(document().isSelected(object("arm").id));
}

TEST_F(Dressing, AttachACollarAndAButtonInOneStep) {
    ObjText shirt;
    shirt.addVest().addShell({{1.355, 0.21}, {1.375, 0.23}});
    shirt.addShell({{0, 0.004}, {0.002, 0.008}}, {0, 1.2, 0.118})
        .addShell({{0, 0.004}, {0.002, 0.008}}, {1, 1, 1});
    writeText("shirt.obj", shirt.str());
    openScene(R"({"objects": [{"name": "shirt", "type": "cloth", "mesh": "shirt.obj"}]})");
    trigger("cloth.attach_loose");
    EXPECT_EQ(status(), "Loose pieces stitched on: 2. Pieces left loose, too far from any larger one: 1.");
    const auto stitches = object("shirt").value<Indices>("stitches");
    // The vest has vertices up to 80, the collar's two rings up to 112, and the button up to 144.
    std::size_t ofCollar = 0, ofButton = 0;
    for (std::size_t k = 0; k < stitches.size(); k += 2) {
        if (stitches[k] < 112) {
            EXPECT_EQ(stitches[k + 1], stitches[k] - 16) << "only its lower edge, to the vertex below";
        }
        EXPECT_LT(stitches[k], 144);
        EXPECT_LT(stitches[k + 1], 80);
        ++(stitches[k] < 112 ? ofCollar : ofButton);
    }
    EXPECT_EQ(ofCollar, 16);
    EXPECT_GE(ofButton, 3);
    trigger("cloth.attach_loose");
    EXPECT_EQ(object("shirt").value<Indices>("stitches"), stitches);
    key({"Ctrl+Z"});
    EXPECT_FALSE(object("shirt").isSet("stitches"));
}

TEST_F(Dressing, AddAMannequinUnderAGarmentAndLetPinsFollowIt) {
    import(writeText("vest.obj", ObjText().addVest().str()), [](QWidget&) {});
    ASSERT_TRUE(object("vest").isSet("pins"));
    trigger("add.mannequin");
    EXPECT_FALSE(object("vest").isSet("pins"));
    waitUntil([&] { return viewport().shot().frame->find(object("mannequin").id); }, "the mannequin");
    const QPoint feet = pixelOf({0, 0, 0}), crown = pixelOf({0, 1.72, 0});
    EXPECT_TRUE(viewport().rect().contains(feet) && viewport().rect().contains(crown));
    EXPECT_GT(feet.y() - crown.y(), viewport().height() / 2);

    choose(child("animation"), "Walk");
    EXPECT_EQ(child<TrackView>().tracks().front().clips.at(0).name, "Walk");
    trigger("body.ignore_hands");
    EXPECT_EQ(object("mannequin").value<Names>("ignored_bones").size(), 2);

    expectMenu("mannequin");
    window().actions().find("cloth.pins_follow")->menu()->popup(window().geometry().center());
    waitForExpected();
    EXPECT_EQ(object("vest").value<std::string>("pins_follow"), "mannequin");
}

}  // namespace
}  // namespace kinetake::test
