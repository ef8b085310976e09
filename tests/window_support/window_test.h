#pragma once

#include <gtest/gtest.h>

#include <QDialog>
#include <QMessageBox>
#include <QTemporaryDir>
#include <QTimer>
#include <deque>
#include <functional>
#include <memory>
#include <stdexcept>

#include "app/gui/studio.h"
#include "views/tools/viewport.h"

/// Lets GoogleTest show a QString.
inline void PrintTo(const QString& text, std::ostream* out) {
    *out << '"' << text.toStdString() << '"';
}

namespace kinetake::test {

/// The real main window on an empty project, 1366 by 768, with fresh settings. Mouse and key events enter
/// where the window system's do, so hit testing, focus and shortcuts all take part.
class WindowTest : public ::testing::Test {
protected:
    void SetUp() override;
    void TearDown() override;

    Studio& studio() const { return *studio_; }
    MainWindow& window() const { return studio_->window(); }
    Document& document() const { return window().document(); }
    SimulationModel& simulation() const { return window().simulation(); }
    Viewport& viewport() const { return window().viewport(); }
    const Scene& scene() const { return *document().scene(); }
    /// It fails the test if there is none.
    const Object& object(std::string_view name) const;

    /// The widget of this class, and of this object name if one is given, that is not hidden.
    template <class T = QWidget>
    T& child(const QString& name = {}, QWidget* within = nullptr) const {
        QWidget* root = within ? within : &window();
        for (T* found : root->findChildren<T*>()) {
            if ((name.isEmpty() || found->objectName() == name) && found->isVisibleTo(root)) return *found;
        }
        throw std::runtime_error("no widget " + name.toStdString() + " is on show");
    }

    /// Ends the program and starts it again with the same settings.
    void restart();
    /// A path in a folder that lasts for this test.
    QString pathOf(const QString& name) const { return folder_.filePath(name); }
    QString writeFile(const QString& name, const QByteArray& content) const;
    /// Saves this JSON as a project, opens it and waits for its first frame.
    void openScene(const QByteArray& json, const QString& name = "scene.kinetake");

    /// Runs events until it holds, and fails the test if it never does.
    static void waitUntil(const std::function<bool()>& condition, const char* what = "a condition");
    void waitForFrame(FrameIndex index) const;
    /// Runs an action of the registry, which must be enabled.
    void trigger(const QString& id) const;

    // Points are in the widget's own coordinates. One in a scroll area is first scrolled into view.
    static void click(QWidget& widget, std::optional<QPoint> point = {}, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton);
    static void doubleClick(QWidget& widget, QPoint point);
    static void press(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers = {},
                      Qt::MouseButton button = Qt::LeftButton);
    static void move(QWidget& widget, QPoint point);
    static void release(QWidget& widget, QPoint point, Qt::MouseButton button = Qt::LeftButton);
    static void drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers = {});
    static void wheel(QWidget& widget, QPoint point, int notches);
    /// Such as "Ctrl+Z" or "Return", to the popup, dialog or window in front.
    void key(const QKeySequence& keys) const;
    void type(const QString& text) const;
    /// Clicks a field, types over its text and presses Return.
    void enter(QWidget& field, const QString& text) const;
    /// Clicks a combo box and then this one of its options.
    static void choose(QWidget& comboBox, const QString& option);

    // Say what to do with each dialog or menu before the step that opens it. One that was not expected, or
    // one that never comes, fails the test.
    void expectPopup(std::function<void(QWidget&)> handle);
    void expectMessage(QMessageBox::StandardButton answer, const QStringList& words = {});
    void expectFileDialog(const QString& path);
    void expectMenu(const QString& entry);
    void waitForExpected() const;

private:
    void showWindow();
    void handlePopup();

    QTemporaryDir folder_;
    std::unique_ptr<Studio> studio_;
    std::unique_ptr<QTimer> watch_;
    std::deque<std::function<void(QWidget&)>> expected_;
    std::vector<QWidget*> beingHandled_;
};

}  // namespace kinetake::test
