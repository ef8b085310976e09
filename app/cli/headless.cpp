#include "app/cli/headless.h"

#include "app/cli/console.h"

#include <QFont>
#include <QGuiApplication>
#include <array>

namespace kinetake::cli {

Status withFonts(FunctionRef<Status()> draw) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& text) {
        if (type == QtCriticalMsg || type == QtFatalMsg) printError(Message::verbatim(text.toStdString()));
    });
    std::string name = "kinetake";
    std::array<char*, 2> arguments{name.data(), nullptr};
    int count = 1;
    QGuiApplication::setDesktopSettingsAware(false);
    const QGuiApplication application(count, arguments.data());
    QFont font(QStringList{"Inter", "DejaVu Sans"});
    font.setPixelSize(13);
    QGuiApplication::setFont(font);
    return draw();
}

}  // namespace kinetake::cli
