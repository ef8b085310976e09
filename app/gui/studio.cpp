#include "app/gui/studio.h"

#include <QApplication>
#include <QSettings>

#include <QFileInfo>
#include "model/core/file_names.h"
#include "model/document/opening.h"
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
    // A feature may have recovered unsaved work by now, of which there is then no other copy.
    if (!document_.isModified()) {
        openFirstProject(path, presenting);
    } else if (!path.isEmpty() && absolutePathOf(path.toStdString()) != document_.origin()) {
        window_->notify(QObject::tr("“%1” was not opened, so that you can save the recovered work first.")
                            .arg(QFileInfo(path).fileName()));
    }
    lastPlace_.emplace(document_, simulation_);
    if (QAction* present = window_->actions().find("view.present"); present && presenting) present->trigger();
}

void Studio::openFirstProject(const QString& path, bool presenting) {
    const bool opened = path.isEmpty() ? LastPlace::restore(*window_) : window_->open(path);
    if (!opened && findExample("dress")) window_->open("example:dress");
    if (path.isEmpty() && isBuiltInPath(document_.origin()) && !presenting && welcomesAtStart())
        showWelcome(*window_);
}

void Studio::finish() {
    lastPlace_.reset();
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
