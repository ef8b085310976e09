#include <QApplication>
#include <QTimer>
#include <cstdlib>
#include <thread>

#include "app/gui/studio.h"
#include "model/platform/process.h"

int main(int argc, char** argv) {
    // A full disk must be an error that can be shown, not the end of the program.
    kinetake::ignoreFileSizeSignal();
    const QApplication application(argc, argv);
    kinetake::prepareApplication();

    QStringList arguments = QApplication::arguments().mid(1);
    const bool presenting = arguments.removeAll("--present") > 0;
    kinetake::Studio studio;
    QTimer::singleShot(0, &studio, [&] { studio.start(arguments.value(0), presenting); });
    const int status = QApplication::exec();
    studio.finish();
    // Setting up a solver and parsing a mesh can't be interrupted, and nobody wants their results now.
    std::thread([status] {
        std::this_thread::sleep_for(std::chrono::milliseconds(500));
        std::_Exit(status);
    }).detach();
    return status;
}
