#include "app/gui/studio.h"

#include <QApplication>
#include <QSettings>

#include "model/io/files/examples.h"
#include "views/dialogs/welcome_dialog.h"
#include "views/tools/viewport.h"
#include "views/widgets/icons.h"
#include "views/widgets/language.h"
#include "views/widgets/theme.h"

namespace kinetake {

void prepareApplication() {
    QApplication::setOrganizationName("Kinetake");
    QApplication::setApplicationName("Kinetake");
    QApplication::setApplicationDisplayName("Kinetake");
    QApplication::setApplicationVersion(KINETAKE_VERSION);
    QApplication::setDesktopFileName("kinetake");
    applyTheme(savedTheme());
    applyLanguage();
    QApplication::setWindowIcon(applicationIcon());
}

Studio::Studio() {
    makeWindow();
}

void Studio::start(const QString& path, bool presenting) {
    const bool opened = !path.isEmpty() && window_->open(path);
    // A feature may have recovered unsaved work by now.
    const bool blank = !document_.isModified() && document_.origin().empty();
    if (!opened && blank && findExample("dress")) window_->open("example:dress");
    if (path.isEmpty() && blank && !presenting && welcomesAtStart()) showWelcome(*window_);
    if (QAction* present = window_->actions().find("view.present"); present && presenting) present->trigger();
}

void Studio::finish() {
    window_.reset();
    document_.reset();
    QSettings().sync();
}

void Studio::makeWindow() {
    language_ = currentLanguage();
    window_ = std::make_unique<MainWindow>(document_, simulation_);
    connect(window_.get(), &MainWindow::languageChanged, this, &Studio::followLanguage, Qt::QueuedConnection);
    window_->show();
}

void Studio::followLanguage() {
    if (language_ == currentLanguage()) return;
    const Camera camera = window_->viewport().camera();
    window_->saveLayout();
    // The old window goes last, or the application would end with it.
    const std::unique_ptr<MainWindow> old = std::move(window_);
    makeWindow();
    window_->viewport().setCamera(camera);
}

}  // namespace kinetake
