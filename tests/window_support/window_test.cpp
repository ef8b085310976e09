#include "tests/window_support/window_test.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QPointer>
#include <QPushButton>
#include <QScrollArea>
#include <QSettings>
#include <QStandardPaths>
#include <QTest>
#include <QTextDocumentFragment>

#include "tests/window_support/test_application.h"
#include "views/widgets/language.h"
#include "views/widgets/text.h"

namespace kinetake::test {
namespace {

Qt::KeyboardModifiers heldModifiers;

/// Generous, for a loaded machine. KINETAKE_TEST_PATIENCE gives other seconds, to see a failure sooner.
int patienceMilliseconds() {
    const int seconds = qEnvironmentVariableIntValue("KINETAKE_TEST_PATIENCE");
    return 1000 * (seconds > 0 ? seconds : 60);
}

QWidget* frontPopup() {
    return QApplication::activePopupWidget() ? QApplication::activePopupWidget()
                                             : QApplication::activeModalWidget();
}

void sendMouse(QTest::MouseAction action, QWidget& widget, QPoint point, Qt::MouseButton button) {
    QWidget* top = widget.window();
    QTest::mouseEvent(action, top->windowHandle(), button, heldModifiers, widget.mapTo(top, point));
}

void bringIntoView(QWidget& widget) {
    QApplication::processEvents();
    for (QWidget* above = widget.parentWidget(); above; above = above->parentWidget()) {
        if (auto* area = qobject_cast<QScrollArea*>(above)) area->ensureWidgetVisible(&widget);
    }
}

void activate(QWidget& top) {
    if (!QTest::qWaitForWindowExposed(&top, patienceMilliseconds()))
        throw std::runtime_error("a window never appeared");
    if (top.windowType() == Qt::Popup) return;
    // Even if it seems active: a progress dialog may have taken the focus, and the server not have said so
    // yet.
    top.activateWindow();
    QGuiApplication::sync();
    if (!QTest::qWaitForWindowActive(&top, patienceMilliseconds()))
        throw std::runtime_error("a window never got the focus");
}

}  // namespace

void WindowTest::SetUp() {
    startTestApplication();
    QSettings().clear();
    // What an earlier test in this program has left must not be offered for recovery.
    QDir(QStandardPaths::writableLocation(QStandardPaths::AppLocalDataLocation)).removeRecursively();
    applyLanguage();
    watch_ = std::make_unique<QTimer>();
    // Queued, since a timer doesn't fire again while its own handler runs a dialog.
    QObject::connect(
        watch_.get(), &QTimer::timeout, watch_.get(), [this] { handlePopup(); }, Qt::QueuedConnection);
    watch_->start(10);
    showWindow();
}

void WindowTest::TearDown() {
    EXPECT_TRUE(expected_.empty()) << "a dialog or menu that was expected never came";
    watch_.reset();
    studio_.reset();
}

void WindowTest::showWindow() {
    studio_ = std::make_unique<Studio>();
    activate(window());
}

void WindowTest::restart() {
    ASSERT_TRUE(window().close());
    studio_.reset();
    showWindow();
}

const Object& WindowTest::object(std::string_view name) const {
    const Object* found = scene().findByName(name);
    if (!found) throw std::runtime_error("the scene has no object " + std::string(name));
    return *found;
}

QString WindowTest::writeFile(const QString& name, const QByteArray& content) const {
    QFile file(pathOf(name));
    if (!file.open(QIODevice::WriteOnly) || file.write(content) != content.size())
        throw std::runtime_error("can't write a file");
    return file.fileName();
}

void WindowTest::openScene(const QByteArray& json, const QString& name) {
    if (!window().open(writeFile(name, json))) throw std::runtime_error("the scene did not open");
    waitForFrame(0);
}

void WindowTest::waitUntil(const std::function<bool()>& condition, const char* what) {
    if (!QTest::qWaitFor(condition, patienceMilliseconds()))
        throw std::runtime_error(std::string("gave up waiting for ") + what);
}

void WindowTest::waitForFrame(FrameIndex index) const {
    waitUntil([&] { return simulation().frame() && simulation().frame()->index == index; }, "a frame");
}

void WindowTest::trigger(const QString& id) const {
    QAction* action = window().actions().find(id);
    if (!action || !action->isEnabled()) throw std::runtime_error("no enabled action " + id.toStdString());
    action->trigger();
}

void WindowTest::click(QWidget& widget, std::optional<QPoint> point, Qt::KeyboardModifiers modifiers,
                       Qt::MouseButton button) {
    bringIntoView(widget);
    // The press may rebuild or close the widget, so the release goes by the window.
    const QPointer<QWidget> top = widget.window();
    const QPoint place = widget.mapTo(top, point.value_or(widget.rect().center()));
    press(*top, place, modifiers, button);
    if (top) release(*top, place, button);
}

void WindowTest::doubleClick(QWidget& widget, QPoint point) {
    activate(*widget.window());
    sendMouse(QTest::MouseDClick, widget, point, Qt::LeftButton);
}

void WindowTest::press(QWidget& widget, QPoint point, Qt::KeyboardModifiers modifiers,
                       Qt::MouseButton button) {
    activate(*widget.window());
    bringIntoView(widget);
    heldModifiers = modifiers;
    move(widget, point);
    sendMouse(QTest::MousePress, widget, point, button);
}

void WindowTest::move(QWidget& widget, QPoint point) {
    sendMouse(QTest::MouseMove, widget, point, Qt::NoButton);
}

void WindowTest::release(QWidget& widget, QPoint point, Qt::MouseButton button) {
    sendMouse(QTest::MouseRelease, widget, point, button);
    heldModifiers = {};
}

void WindowTest::drag(QWidget& widget, QPoint from, QPoint to, Qt::KeyboardModifiers modifiers) {
    constexpr int steps = 4;
    press(widget, from, modifiers);
    for (int step = 1; step <= steps; ++step) move(widget, from + (to - from) * step / steps);
    release(widget, to);
}

void WindowTest::wheel(QWidget& widget, QPoint point, int notches) {
    QWheelEvent turn(point, widget.mapToGlobal(point), {}, {0, 120 * notches}, {}, {}, Qt::NoScrollPhase,
                     false);
    QApplication::sendEvent(&widget, &turn);
}

void WindowTest::key(const QKeySequence& keys) const {
    QWidget* top = frontPopup() ? frontPopup() : &window();
    activate(*top);
    QTest::keyClick(top->windowHandle(), keys[0].key(), keys[0].keyboardModifiers());
}

void WindowTest::type(const QString& text) const {
    QWidget* top = frontPopup() ? frontPopup() : &window();
    activate(*top);
    for (const QChar letter : text) QTest::keyClick(top->windowHandle(), letter.toLatin1());
}

void WindowTest::enter(QWidget& field, const QString& text) const {
    click(field);
    key({"Ctrl+A"});
    type(text);
    key({"Return"});
}

void WindowTest::choose(QWidget& comboBox, const QString& option) {
    auto& box = dynamic_cast<QComboBox&>(comboBox);
    const QModelIndex index = box.model()->index(box.findText(option), 0);
    if (!index.isValid()) throw std::runtime_error("no option " + option.toStdString());
    click(box);
    // Qt goes by the clock here. A release long after the press closes the list, and an early one is ignored.
    if (!box.view()->isVisible()) box.showPopup();
    waitUntil(
        [&] {
            if (box.view()->isVisible())
                click(*box.view()->viewport(), box.view()->visualRect(index).center());
            return !box.view()->isVisible();
        },
        "the options to close");
}

void WindowTest::expectPopup(std::function<void(QWidget&)> handle) {
    expected_.push_back(std::move(handle));
}

void WindowTest::expectMessage(QMessageBox::StandardButton answer, const QStringList& words) {
    expectPopup([=](QWidget& popup) {
        auto& box = dynamic_cast<QMessageBox&>(popup);
        const QString said = QTextDocumentFragment::fromHtml(box.text()).toPlainText();
        for (const QString& word : words)
            EXPECT_TRUE(said.contains(word)) << said.toStdString() << " lacks " << word.toStdString();
        if (!box.button(answer)) throw std::runtime_error("no such answer to: " + said.toStdString());
        click(*box.button(answer));
    });
}

void WindowTest::expectFileDialog(const QString& path) {
    expectPopup([path](QWidget& popup) {
        popup.findChild<QLineEdit*>("fileNameEdit")->setText(path);
        static_cast<QDialog&>(dynamic_cast<QFileDialog&>(popup)).accept();
    });
}

void WindowTest::expectMenu(const QString& entry) {
    expectPopup([entry](QWidget& popup) {
        auto& menu = dynamic_cast<QMenu&>(popup);
        for (QAction* action : menu.actions()) {
            if (withoutMenuMarks(action->text()) == entry)
                return click(menu, menu.actionGeometry(action).center());
        }
        throw std::runtime_error("no menu entry " + entry.toStdString());
    });
}

void WindowTest::waitForExpected() const {
    waitUntil([&] { return expected_.empty() && !frontPopup(); }, "the expected dialogs");
}

void WindowTest::handlePopup() {
    const QPointer<QWidget> popup = frontPopup();
    if (!popup || popup->objectName() == "progress" || popup->inherits("QComboBoxPrivateContainer")) return;
    if (std::ranges::find(beingHandled_, popup.data()) != beingHandled_.end()) return;
    beingHandled_.push_back(popup);
    try {
        if (expected_.empty()) {
            const auto* box = qobject_cast<QMessageBox*>(popup);
            throw std::runtime_error("unexpected: " +
                                     (box ? box->text() : popup->metaObject()->className()).toStdString());
        }
        const auto handle = std::move(expected_.front());
        expected_.pop_front();
        activate(*popup);
        handle(*popup);
    } catch (const std::exception& trouble) {
        ADD_FAILURE() << trouble.what();
        if (auto* dialog = qobject_cast<QDialog*>(popup)) dialog->reject();
        if (popup) popup->close();
    }
    beingHandled_.pop_back();
}

}  // namespace kinetake::test
