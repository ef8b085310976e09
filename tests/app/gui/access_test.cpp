// The window for those who use the keyboard or a screen reader.

#include <QAbstractButton>
#include <QAccessible>
#include <QApplication>
#include <QDockWidget>
#include <QLabel>
#include <QToolButton>

#include "model/catalog/presets.h"
#include "tests/window_support/window_test.h"
#include "views/timeline/track_view.h"

namespace kinetake::test {
namespace {

class Access : public WindowTest {
protected:
    static bool isControl(const QWidget& widget) {
        const auto isAnyOf = [](const QWidget* candidate, std::initializer_list<const char*> kinds) {
            return candidate &&
                   std::ranges::any_of(kinds, [&](const char* kind) { return candidate->inherits(kind); });
        };
        if (isAnyOf(&widget, {"QHeaderView", "QScrollBar", "QTableCornerButton", "QLineEditIconButton"}) ||
            isAnyOf(widget.parentWidget(), {"QAbstractSpinBox", "QComboBox", "QKeySequenceEdit"}) ||
            widget.testAttribute(Qt::WA_TransparentForMouseEvents)) {
            return false;
        }
        return isAnyOf(&widget, {"QAbstractButton", "QLineEdit", "QComboBox", "QAbstractSpinBox",
                                 "QAbstractSlider", "QAbstractItemView", "QKeySequenceEdit", "QOpenGLWidget",
                                 "kinetake::TrackView", "kinetake::PlotView"});
    }

    static QString nameOf(QWidget& control) {
        for (const QLabel* label : control.parentWidget()->findChildren<QLabel*>()) {
            if (label->buddy() == &control) return label->text();
        }
        // Qt gives a combo box its current text for a name, which says nothing of what it is for.
        return control.inherits("QAbstractButton")
                   ? QAccessible::queryAccessibleInterface(&control)->text(QAccessible::Name)
                   : control.accessibleName();
    }

    /// A button that Tab passes by must do what a menu entry does too.
    bool isInAMenu(const QWidget& control) const {
        const auto* button = qobject_cast<const QToolButton*>(&control);
        if (button && button->objectName() == "close_dock") return true;
        return button &&
               std::ranges::any_of(window().actions().entries(), [&](const ActionRegistry::Entry& entry) {
                   return entry.action == button->defaultAction();
               });
    }

    /// It gives the number of controls.
    int expectNamedAndReachable(QWidget& top) const {
        QCoreApplication::processEvents();
        int controls = 0;
        for (QWidget* control : top.findChildren<QWidget*>()) {
            if (!control->isVisible() || !isControl(*control)) continue;
            ++controls;
            const std::string which = std::string(control->metaObject()->className()) + " '" +
                                      control->objectName().toStdString() + "' in " +
                                      control->parentWidget()->metaObject()->className();
            EXPECT_FALSE(nameOf(*control).trimmed().isEmpty()) << which << " has no name";
            const QWidget* focused = control->focusProxy() ? control->focusProxy() : control;
            EXPECT_TRUE((focused->focusPolicy() & Qt::TabFocus) || isInAMenu(*control))
                << which << " can't be reached";
        }
        return controls;
    }

    void checkDialogOf(const QString& action) {
        SCOPED_TRACE(action.toStdString());
        expectPopup([&](QWidget& dialog) {
            EXPECT_GT(expectNamedAndReachable(dialog), 1);
            dialog.close();
        });
        trigger(action);
        waitForExpected();
    }

    QString spoken() const {
        const QAccessibleInterface* stop =
            QAccessible::queryAccessibleInterface(&child<TrackView>())->focusChild();
        return stop ? stop->text(QAccessible::Name) : QString();
    }

    void keys(std::initializer_list<const char*> presses) const {
        for (const char* one : presses) key(QKeySequence(one));
    }
};

TEST_F(Access, EveryControlHasANameAndCanBeReachedByKeyboard) {
    for (const Preset& preset : presets()) {
        if (preset.needsMesh()) continue;
        SCOPED_TRACE(preset.id);
        trigger("add." + QString::fromStdString(preset.id));
        EXPECT_GT(expectNamedAndReachable(child("properties")), 1);
    }
    document().reset();
    ASSERT_TRUE(window().open("example:pendulum"));
    simulation().seek(5);
    waitForFrame(5);
    for (QDockWidget* dock : window().findChildren<QDockWidget*>()) {
        dock->show();
        dock->raise();
    }
    EXPECT_GT(expectNamedAndReachable(window()), 50);

    for (const char* action :
         {"file.examples", "file.export", "file.render", "help.shortcuts", "help.palette"})
        checkDialogOf(action);
    expectFileDialog(writeFile("sheet.obj", "v 0 0 0\nv 1 0 0\nv 0 1 0\nf 1 2 3\n"));
    checkDialogOf("file.import");
    expectFileDialog(writeFile("planets.csv", "name,a,e\nNear,1,0\n"));
    checkDialogOf("file.import_bodies");
}

TEST_F(Access, KeysClipsAndMarkersAreEditedWithTheKeyboardAlone) {
    openScene(R"({"duration": 4, "fps": 10, "objects": [
        {"name": "sparks", "type": "emitter", "start": 1, "end": 2, "rate": 5},
        {"name": "gust", "type": "wind", "turbulence": {"keys": [[1, 0], [3, 1]]}}]})");
    const auto& gustKeys = [&]() -> const auto& { return object("gust").get("turbulence").keys; };
    for (int tabs = 0; tabs < 200 && !child<TrackView>().hasFocus(); ++tabs) key({"Tab"});
    EXPECT_EQ(spoken(), "Markers");
    keys({"I", "Shift+Right", "Shift+Right"});
    EXPECT_EQ(spoken(), "Marker “Marker 1” at 0.2 s");
    expectPopup([&](QWidget&) {
        type("go");
        key({"Return"});
    });
    keys({"F2", "Return"});
    EXPECT_EQ(spoken(), "Marker “go” at 0.2 s");
    EXPECT_EQ(simulation().playhead(), 2);

    keys({"Down", "Right", "Ctrl+Shift+Right", "Alt+Right", "Alt+Shift+Left"});
    EXPECT_EQ(spoken(), "Clip “sparks” from 1.9 s to 3.1 s");
    EXPECT_TRUE(document().isSelected(object("sparks").id));

    keys({"Down", "Delete", "Right", "Right", "Right", "Shift+Left"});
    EXPECT_EQ(spoken(), "Key of gust · Turbulence at 2.9 s");
    EXPECT_EQ(gustKeys().at(1).time, 2.9);
    expectMenu("Hold");
    QContextMenuEvent menuKey(QContextMenuEvent::Keyboard, {}, {});
    QApplication::sendEvent(&child<TrackView>(), &menuKey);
    waitForExpected();
    EXPECT_EQ(gustKeys().at(1).ease, Ease::Hold);
    keys({"Left", "Delete"});
    EXPECT_EQ(gustKeys().size(), 1);
    EXPECT_EQ(spoken(), "gust · Turbulence");
    EXPECT_NE(scene().findByName("sparks"), nullptr);

    // The last track is out of sight until the cursor gets there.
    const TrackView& tracks = child<TrackView>();
    for (std::size_t line = 0; line < tracks.tracks().size(); ++line) key({"Down"});
    EXPECT_TRUE(tracks.viewport()->rect().contains(tracks.areaOf(tracks.stops().back())));
    EXPECT_EQ(spoken(), tracks.tracks().back().label);

    simulation().seek(0);
    keys({"Esc", "Right"});
    EXPECT_EQ(simulation().playhead(), 1);
}

}  // namespace
}  // namespace kinetake::test
