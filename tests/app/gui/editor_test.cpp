#include <QCheckBox>
#include <QComboBox>
#include <QDockWidget>
#include <QDrag>
#include <QKeySequenceEdit>
#include <QMenuBar>
#include <QPushButton>
#include <QStatusBar>
#include <QToolButton>
#include <QTreeWidget>
#include <QUndoStack>

#include "model/catalog/catalog.h"
#include "model/catalog/presets.h"
#include "model/io/files/examples.h"
#include "model/scene/edits.h"
#include "tests/window_support/window_test.h"
#include "views/panels/outliner.h"
#include "views/panels/property_row.h"
#include "views/timeline/track_view.h"
#include "views/widgets/language.h"
#include "views/widgets/number_field.h"
#include "views/widgets/text.h"
#include "views/widgets/theme.h"

namespace kinetake::test {
namespace {

class Editor : public WindowTest {
protected:
    QModelIndex indexOf(const char* name) const {
        return child<Outliner>().objects().indexOf(object(name).id);
    }
    QPoint rowOf(const char* name, int column = ObjectTreeModel::NameColumn) const {
        const auto& outliner = child<Outliner>();
        return {outliner.columnViewportPosition(column) + outliner.columnWidth(column) / 2,
                outliner.visualRect(indexOf(name)).center().y()};
    }
    QWidget& rows() const { return *child<Outliner>().viewport(); }

    QWidget& lanes() const { return *child<TrackView>().viewport(); }
    QPoint laneAt(std::size_t track, double time) const {
        const TrackLayout& layout = child<TrackView>().trackLayout();
        return QPointF(layout.xOf(time), layout.middleOf(track)).toPoint();
    }
    std::vector<double> keyTimes(const char* name, const char* property) const {
        std::vector<double> times;
        for (const Key<Value>& placed : object(name).get(property).keys) times.push_back(placed.time);
        return times;
    }
    void rightClick(QWidget& widget, QPoint point, const QString& entry) {
        expectMenu(entry);
        click(widget, point, {}, Qt::RightButton);
        waitForExpected();
    }
    int steps() const { return document().undoStack().index(); }
};

TEST_F(Editor, PropertiesAreTypedDraggedResetAndKeyed) {
    openScene(R"({"objects": [
        {"name": "a", "type": "collider", "shape": "sphere", "position": [1, 2, 3]},
        {"name": "b", "type": "collider", "shape": "sphere", "position": [4, 5, 6]},
        {"name": "sheet", "type": "cloth", "mesh": "example:meshes/flag.obj", "part": "flag"}]})");
    click(rows(), rowOf("a"));
    enter(child("radius"), "5 mm");
    EXPECT_EQ(object("a").value<double>("radius"), 0.005);
    enter(child("radius"), "0,25");
    EXPECT_EQ(object("a").value<double>("radius"), 0.25);
    enter(child("radius"), "3 kg");
    key({"Esc"});
    EXPECT_EQ(object("a").value<double>("radius"), 0.25);
    EXPECT_THROW(child("size.x"), std::runtime_error);
    choose(child("shape"), "Box");
    EXPECT_NO_THROW(child("size.x"));

    const int before = steps();
    drag(child("friction"), {20, 10}, {80, 10});
    const auto dragged = object("a").value<double>("friction");
    EXPECT_GT(dragged, 0.6);
    EXPECT_EQ(steps(), before + 1);
    press(child("friction"), {80, 10});
    move(child("friction"), {20, 10});
    EXPECT_LT(object("a").value<double>("friction"), dragged);
    key({"Esc"});
    release(child("friction"), {20, 10});
    EXPECT_EQ(object("a").value<double>("friction"), dragged);
    EXPECT_EQ(steps(), before + 1);
    click(child("friction.reset"));
    EXPECT_FALSE(object("a").isSet("friction"));

    click(child("position.z"));
    for (int tabs = 0; tabs < 30 && !child("visible").hasFocus(); ++tabs) key({"Tab"});
    key({"Space"});
    EXPECT_FALSE(object("a").value<bool>("visible"));
    EXPECT_FALSE(simulation().isPlaying());

    click(rows(), rowOf("b"), Qt::ControlModifier);
    enter(child("position.y"), "-1e-5");
    EXPECT_EQ(object("a").value<Vec3>("position"), (Vec3{1, -1e-5, 3}));
    EXPECT_EQ(object("b").value<Vec3>("position"), (Vec3{4, -1e-5, 6}));
    click(child("position.key"));
    EXPECT_EQ(keyTimes("a", "position"), std::vector{0.0});
    click(child("position.key"));
    EXPECT_TRUE(keyTimes("b", "position").empty());
    EXPECT_EQ(object("b").value<Vec3>("position"), (Vec3{4, -1e-5, 6}));

    click(rows(), rowOf("sheet"));
    const Descriptor& weight = *object("sheet").type->find("areal_density");
    choose(child("fabric"), "Denim");
    EXPECT_EQ(child<NumberField>("areal_density").value(), weight.presetValues[2]);
    EXPECT_FALSE(object("sheet").isSet("areal_density"));
    enter(child("areal_density"), "120 gsm");
    EXPECT_EQ(object("sheet").value<double>("areal_density"), 0.12);
    document().selectVertices({object("sheet").id, {3, 9}});
    expectMenu("Use the Selected Vertices");
    click(child("pins"));
    waitForExpected();
    EXPECT_EQ(object("sheet").value<Indices>("pins"), (Indices{3, 9}));
}

TEST_F(Editor, EveryTypeCanBeAddedAndShowsEveryProperty) {
    for (const Preset& preset : presets()) {
        SCOPED_TRACE(preset.id);
        if (preset.needsMesh()) continue;
        const std::size_t before = scene().objects().size();
        trigger("add." + QString::fromStdString(preset.id));
        ASSERT_GT(scene().objects().size(), before);
        const ObjectType& type = *scene().find(document().selection().at(0))->type;
        EXPECT_EQ(&type, preset.object.type);
        EXPECT_EQ(child("properties").findChildren<PropertyRow*>().size(),
                  std::ranges::count(type.properties, false, &Descriptor::hidden));
        for (const QWidget* control : child("properties").findChildren<QLineEdit*>())
            EXPECT_FALSE(control->accessibleName().isEmpty());
    }
    waitUntil(
        [&] {
            return simulation().error() || (simulation().frame() && simulation().frame()->objects.size() > 8);
        },
        "the scene");
    EXPECT_FALSE(simulation().error()) << simulation().error()->message.english();
}

TEST_F(Editor, TheOutlinerRenamesHidesLocksCopiesAndDeletes) {
    openScene(R"({"objects": [{"name": "gust", "type": "wind"},
        {"name": "system", "type": "orbits", "children": [{"name": "sun", "type": "body"}]}]})");
    const Scene original = scene();
    click(rows(), rowOf("gust"));
    key({"F2"});
    type("sun");
    key({"Return"});
    waitUntil([&] { return window().statusBar()->currentMessage().contains("sun"); }, "the refusal");
    doubleClick(rows(), rowOf("gust"));
    type("<b>gale & co");
    key({"Return"});
    waitUntil([&] { return scene().findByName("<b>gale & co") != nullptr; }, "the new name");

    click(rows(), rowOf("system", ObjectTreeModel::VisibleColumn));
    click(rows(), rowOf("system", ObjectTreeModel::LockedColumn));
    EXPECT_FALSE(object("system").value<bool>("visible"));
    EXPECT_TRUE(object("system").value<bool>("locked"));

    click(rows(), rowOf("sun"));
    key({"Ctrl+D"});
    EXPECT_EQ(scene().parentOf(object("sun 2").id)->name, "system");
    key({"Ctrl+C"});
    click(rows(), rowOf("system"));
    key({"Delete"});
    EXPECT_EQ(scene().objects().size(), 1);
    key({"Ctrl+V"});
    EXPECT_EQ(scene().parentOf(object("sun 2").id)->type->name, "orbits");

    while (steps() > 0) key({"Ctrl+Z"});
    EXPECT_EQ(scene(), original);
    EXPECT_FALSE(window().isWindowModified());
}

TEST_F(Editor, TheOutlinerReparentsByDragging) {
    openScene(R"({"objects": [{"name": "gust", "type": "wind"},
        {"name": "near", "type": "orbits", "children": [{"name": "sun", "type": "body"}]}, {"name": "far", "type": "orbits"}]})");
    const auto isDragging = [&] { return child<Outliner>().findChild<QDrag*>() != nullptr; };
    const auto dragRow = [&](const char* name, QPoint to) {
        // Qt runs the drag in a loop of its own, so the hand goes on from a timer.
        QTimer hand;
        QObject::connect(&hand, &QTimer::timeout, [&] {
            if (!isDragging()) return;
            hand.stop();
            for (const int across : {2, 1, 0}) move(rows(), to + QPoint(across, 0));
            release(rows(), to);
        });
        hand.start(1);
        const QPoint from = rowOf(name);
        press(rows(), from);
        for (int across = 15; across <= 60 && hand.isActive(); across += 15)
            move(rows(), from - QPoint(across, 0));
        ASSERT_FALSE(hand.isActive()) << "no drag began";
        waitUntil([&] { return !isDragging(); }, "the drag to end");
    };
    dragRow("sun", rowOf("gust"));
    EXPECT_EQ(steps(), 0) << "a wind can't hold a body";
    dragRow("sun", rowOf("far"));
    EXPECT_EQ(scene().parentOf(object("sun").id)->name, "far");
    const Outliner& outliner = child<Outliner>();
    dragRow("far", {rowOf("gust").x(), outliner.visualRect(indexOf("gust")).top() + 1});
    EXPECT_EQ(scene().root.children.front().name, "far");
    EXPECT_EQ(indexOf("sun").parent(), outliner.objects().index(0, 0, outliner.objects().indexOf(sceneId)));
    EXPECT_TRUE(outliner.isExpanded(indexOf("far")));
    EXPECT_EQ(steps(), 2);
}

TEST_F(Editor, TheOutlinerKeepsItsSelectionAndFoldsThroughEditsAndUndo) {
    openScene(R"({"objects": [{"name": "gust", "type": "wind"}, {"name": "breeze", "type": "wind"},
        {"name": "near", "type": "orbits", "children": [{"name": "sun", "type": "body"}]}]})");
    auto& outliner = child<Outliner>();
    ASSERT_TRUE(outliner.isExpanded(indexOf("near")));
    outliner.collapse(indexOf("near"));
    click(rows(), rowOf("near"));
    click(rows(), rowOf("breeze"), Qt::ControlModifier);
    const std::vector selection{object("near").id, object("breeze").id};
    const auto expectUnchanged = [&] {
        EXPECT_EQ(document().selection(), selection);
        EXPECT_EQ(outliner.selectionModel()->selectedRows(),
                  (QModelIndexList{indexOf("near"), indexOf("breeze")}));
        EXPECT_EQ(outliner.currentIndex(), indexOf("breeze"));
        EXPECT_FALSE(outliner.isExpanded(indexOf("near")));
    };
    const ObjectId gust = object("gust").id;
    ASSERT_TRUE(document().edit("Change", [&](Scene& edited) {
        removeObject(edited, gust);
        std::ranges::reverse(edited.root.children);
    }));
    expectUnchanged();
    key({"Ctrl+Z"});
    EXPECT_EQ(indexOf("gust").row(), 0);
    expectUnchanged();

    // The row goes from under its editor, and what was typed goes with it.
    click(rows(), rowOf("gust"));
    key({"F2"});
    type("gale");
    document().undoStack().redo();
    EXPECT_EQ(scene().findByName("gale"), nullptr);
    EXPECT_TRUE(document().selection().empty());
    EXPECT_FALSE(outliner.selectionModel()->hasSelection());
    EXPECT_EQ(steps(), 1);
}

TEST_F(Editor, TypingIsUndisturbedWhileTheSceneChanges) {
    openScene(
        R"({"duration": 2, "objects": [{"name": "gust", "type": "wind", "turbulence": {"keys": [[0, 0.5], [2, 1]]}},
        {"name": "other", "type": "wind"}, {"name": "again", "type": "control", "key": "R", "action": "restart"}]})");
    const auto change = [&](Document::Change alter) { ASSERT_TRUE(document().edit("Change", alter)); };
    const ObjectId other = object("other").id;
    click(rows(), rowOf("gust"));
    key({"F2"});
    change([&](Scene& edited) { edited.find(other)->setValue("visible", false); });
    type("ga");
    change([&](Scene& edited) { removeObject(edited, other); });
    EXPECT_FALSE(child<Outliner>().objects().indexOf(other).isValid());
    change([&](Scene& edited) { std::ranges::reverse(edited.root.children); });
    EXPECT_EQ(indexOf("gust").row(), 1);
    type("le");
    key({"Return"});
    waitUntil([&] { return scene().findByName("gale") != nullptr; }, "the new name");

    click(child("turbulence"));
    key({"End"});
    simulation().seek(60);
    waitForFrame(60);
    type("5");
    key({"Return"});
    EXPECT_EQ(object("gale").value<double>("turbulence", 1), 0.55);

    click(rows(), rowOf("again"));
    click(child("key"));
    key({"Ctrl+A"});
    change([](Scene& edited) { edited.root.setValue("duration", 3.0); });
    type("T");
    key({"Return"});
    EXPECT_EQ(object("again").value<std::string>("key"), "T");
}

TEST_F(Editor, TheTimelineEditsKeysClipsAndMarkers) {
    openScene(R"({"duration": 4, "fps": 10, "objects": [
        {"name": "sparks", "type": "emitter", "start": 1, "end": 2, "rate": 5},
        {"name": "gust", "type": "wind", "turbulence": {"keys": [[1, 0], [3, 1]]}}]})");
    constexpr std::size_t clips = 0, keys = 1;
    drag(lanes(), laneAt(keys, 1), laneAt(keys, 0.5));
    EXPECT_EQ(keyTimes("gust", "turbulence"), (std::vector{0.5, 3.0}));
    EXPECT_EQ(steps(), 1);
    press(lanes(), laneAt(keys, 3));
    move(lanes(), laneAt(keys, 0.5));
    EXPECT_EQ(keyTimes("gust", "turbulence").size(), 1);
    key({"Esc"});
    release(lanes(), laneAt(keys, 0.5));
    EXPECT_EQ(keyTimes("gust", "turbulence"), (std::vector{0.5, 3.0}));

    doubleClick(lanes(), laneAt(keys, 1.5));
    EXPECT_DOUBLE_EQ(std::get<double>(object("gust").get("turbulence").keys.at(1).value), 0.4);
    rightClick(lanes(), laneAt(keys, 1.5), "Smooth");
    EXPECT_EQ(object("gust").get("turbulence").keys[1].ease, Ease::Smooth);
    drag(lanes(), laneAt(keys, 3.5), laneAt(keys, 1.2));
    key({"Delete"});
    EXPECT_EQ(keyTimes("gust", "turbulence"), std::vector{0.5});

    drag(lanes(), laneAt(clips, 1.5), laneAt(clips, 2.5));
    drag(lanes(), laneAt(clips, 3), laneAt(clips, 3.5));
    EXPECT_EQ(object("sparks").value<double>("start"), 2);
    EXPECT_EQ(object("sparks").value<double>("end"), 3.5);

    click(child("end.reset"));
    drag(lanes(), laneAt(clips, 4), laneAt(clips, 3));
    EXPECT_EQ(object("sparks").value<double>("end"), 3) << "a clip without an end gets one";

    enter(child("timeline_frame"), "15");
    key({"M"});
    EXPECT_EQ(scene().root.get("markers").keys.at(0).time, 1.5);
    key({"Home"});
    key({"Ctrl+Right"});
    key({"Ctrl+Right"});
    EXPECT_EQ(simulation().playhead(), 15);

    const int pivot = laneAt(0, 3).x();
    wheel(lanes(), {pivot, 10}, 4);
    EXPECT_LT(child<TrackView>().trackLayout().shownSeconds, 2);
    EXPECT_NEAR(laneAt(0, 3).x(), pivot, 2);
}

TEST_F(Editor, ThePaletteAndGalleryOpenExamplesAndShortcutsChange) {
    expectPopup([&](QWidget&) {
        type("stable3");
        key({"Return"});
    });
    key({"Ctrl+K"});
    waitUntil([&] { return document().origin() == "example:stable3"; }, "the example");

    expectPopup([&](QWidget& gallery) {
        for (const Example& example : examples())
            EXPECT_NO_THROW(child(QString::fromStdString(example.path()), &gallery));
        click(child("example:pendulum", &gallery));
    });
    trigger("file.examples");
    EXPECT_EQ(document().origin(), "example:pendulum");

    expectPopup([&](QWidget& dialog) {
        click(child("search", &dialog));
        type("add marker");
        auto& list = child<QTreeWidget>({}, &dialog);
        click(*list.viewport(), QPoint(30, 8));
        click(child<QKeySequenceEdit>({}, &dialog));
        key({"L"});
        click(child("search", &dialog));
        key({"Return"});
    });
    trigger("help.shortcuts");
    restart();
    key({"L"});
    EXPECT_EQ(scene().root.get("markers").keys.size(), 1);
    EXPECT_TRUE(window().actions().find("playback.loop")->shortcut().isEmpty());
}

TEST_F(Editor, NoMenuHasTwoEntriesOfOneName) {
    for (const QAction* title : window().menuBar()->actions()) {
        QStringList names;
        for (const QAction* entry : title->menu()->actions()) {
            if (!entry->isSeparator()) names << withoutMenuMarks(entry->text());
        }
        EXPECT_EQ(names.removeDuplicates(), 0) << "in " << title->text().toStdString();
    }
}

TEST_F(Editor, ThemesAndLanguagesKeepTheWorkAndEverythingFitsASmallScreen) {
    std::map<QString, QString> owners;
    for (const ActionRegistry::Entry& entry : window().actions().entries()) {
        for (const QKeySequence& keys : entry.action->shortcuts()) {
            const auto [owner, fresh] = owners.emplace(keys.toString(), entry.id);
            EXPECT_TRUE(fresh) << entry.id.toStdString() << " has the shortcut of "
                               << owner->second.toStdString();
        }
    }
    trigger("add.wind");
    trigger("theme.light");
    EXPECT_GT(window().menuBar()->grab().toImage().pixelColor(1, 1).lightness(), 200);
    trigger("theme.dark");
    EXPECT_LT(window().menuBar()->grab().toImage().pixelColor(1, 1).lightness(), 50);

    const MainWindow* english = &window();
    trigger("language.zh_CN");
    waitUntil([&] { return &window() != english; }, "the new window");
    EXPECT_EQ(currentLanguage(), "zh_CN");
    EXPECT_TRUE(window().isWindowModified());
    EXPECT_LE(window().minimumSizeHint().width(), 1200);
    EXPECT_LE(window().minimumSizeHint().height(), 640);
    trigger("edit.undo");
    EXPECT_TRUE(scene().objects().empty());
    trigger("add.body");
    trigger("add.body");
    EXPECT_EQ(scene().parentOf(object("天体 2").id)->name, "恒星系统");
    EXPECT_GT(viewport().width(), 700);
    EXPECT_GT(viewport().height(), 400);
}

}  // namespace
}  // namespace kinetake::test
