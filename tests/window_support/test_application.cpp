#include "tests/window_support/test_application.h"

#include <gtest/gtest.h>
#include <sys/prctl.h>

#include <QApplication>
#include <QCursor>
#include <QDir>
#include <QProcess>
#include <QScreen>
#include <QTemporaryDir>
#include <QThreadPool>
#include <csignal>
#include <memory>
#include <stdexcept>

#include "app/gui/studio.h"

namespace kinetake::test {
namespace {

class TestApplication : public ::testing::Environment {
public:
    void start() {
        if (application_) return;
        home_ = std::make_unique<QTemporaryDir>();
        for (const char* variable :
             {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME", "XDG_CACHE_HOME", "XDG_RUNTIME_DIR"}) {
            const QString folder = home_->filePath(variable);
            QDir().mkdir(folder, QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
            qputenv(variable, folder.toUtf8());
        }
        const QByteArray watched = qgetenv("KINETAKE_TEST_DISPLAY");
        qputenv("DISPLAY", watched.isEmpty() ? startServer() : watched);
        qputenv("QT_QPA_PLATFORM", "xcb");
        qputenv("LC_ALL", "C.UTF-8");
        qunsetenv("LANGUAGE");
        QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
        QApplication::setDesktopSettingsAware(false);
        application_ = std::make_unique<QApplication>(argumentCount_, arguments_);
        QApplication::setQuitOnLastWindowClosed(false);
        // The server's own pointer would enter and leave every menu and dialog that opens under it.
        if (server_) QCursor::setPos(QApplication::primaryScreen()->geometry().bottomLeft());
        prepareApplication();
    }

    void TearDown() override {
        if (!application_) return;
        QThreadPool::globalInstance()->waitForDone();
        application_.reset();
        if (server_) {
            server_->terminate();
            server_->waitForFinished();
        }
        server_.reset();
        home_.reset();
    }

private:
    QByteArray startServer() {
        server_ = std::make_unique<QProcess>();
        // It must not outlive a test that crashes.
        server_->setChildProcessModifier([] { prctl(PR_SET_PDEATHSIG, SIGTERM); });
        server_->start("Xvfb",
                       {"-displayfd", "1", "-nolisten", "tcp", "-noreset", "-screen", "0", "1366x768x24"});
        while (!server_->canReadLine()) {
            if (!server_->waitForReadyRead(120'000))
                throw std::runtime_error("Xvfb did not start: " + server_->errorString().toStdString());
        }
        return ':' + server_->readLine().trimmed();
    }

    int argumentCount_ = 1;
    char name_[5] = "test";
    char* arguments_[2] = {name_, nullptr};
    std::unique_ptr<QTemporaryDir> home_;
    std::unique_ptr<QProcess> server_;
    std::unique_ptr<QApplication> application_;
};

auto* const testApplication =
    static_cast<TestApplication*>(::testing::AddGlobalTestEnvironment(new TestApplication));

}  // namespace

void startTestApplication() {
    testApplication->start();
}

}  // namespace kinetake::test
