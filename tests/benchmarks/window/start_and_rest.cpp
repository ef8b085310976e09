#include <QGuiApplication>
#include <QPixmap>
#include <QProcess>
#include <QScreen>
#include <QThread>
#include <ctime>
#include <fstream>

#include "tests/benchmarks/window/cases.h"
#include "tests/benchmarks/window/watched_window.h"

namespace kinetake::timing {
namespace {

/// In one row of the screen, which is cheap enough to look at often.
int redPixelsOnScreen() {
    QScreen& screen = *QGuiApplication::primaryScreen();
    const QImage row = screen.grabWindow(0, 0, screen.size().height() * 2 / 5, -1, 1).toImage();
    int count = 0;
    for (int x = 0; x < row.width(); ++x) {
        const QRgb pixel = row.pixel(x, 0);
        if (qRed(pixel) > 120 && qRed(pixel) > 2 * qGreen(pixel)) ++count;
    }
    return count;
}

double secondsToFirstPicture(const QProcessEnvironment& environment) {
    constexpr int pixelsOfADress = 20;
    const int before = redPixelsOnScreen();
    QProcess program;
    program.setProcessEnvironment(environment);
    const double began = milliseconds();
    program.start(QCoreApplication::applicationDirPath() + "/kinetake", {"example:dress"});
    while (redPixelsOnScreen() < before + pixelsOfADress) {
        if (milliseconds() - began > 30'000) throw std::runtime_error("no dress appeared on the screen");
        QThread::msleep(5);
    }
    const double seconds = (milliseconds() - began) / 1000;
    program.terminate();
    program.waitForFinished();
    runEventsFor(200);
    return seconds;
}

/// The sum of a field of a file in /proc, in megabytes, over the mappings with one of these words in their
/// path, or else over all of it.
double megabytesIn(const char* file, const QString& field, const QStringList& words = {}) {
    std::ifstream in(file);
    double kibibytes = 0;
    bool counted = words.isEmpty();
    for (std::string text; std::getline(in, text);) {
        const QStringList line = QString::fromStdString(text).simplified().split(' ');
        if (!words.isEmpty() && !line.first().endsWith(':'))
            counted =
                std::ranges::any_of(words, [&](const QString& word) { return line.last().contains(word); });
        if (counted && line.first() == field) kibibytes += line[1].toDouble();
    }
    return kibibytes * 1024 / 1e6;
}

}  // namespace

void measureStart() {
    for (const bool cached : {true, false}) {
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        if (!cached) {
            environment.insert("MESA_SHADER_CACHE_DISABLE", "true");
            environment.insert("__GL_SHADER_DISK_CACHE", "0");
        }
        secondsToFirstPicture(environment);
        std::vector<double> samples(5);
        for (double& sample : samples) sample = secondsToFirstPicture(environment);
        printRow(cached ? "Start to the first picture of the dress"
                        : "The same, with no shader in the driver's cache",
                 samples, "s");
    }
}

void measureMemoryAndRest() {
    const WatchedWindow watched("example:dress");
    SimulationModel& simulation = watched.simulation();
    const auto printPeak = [](const char* what) {
        runEventsFor(1500);
        printRow(what, {megabytesIn("/proc/self/status", "VmHWM:")}, "MB");
    };
    printPeak("Peak memory with the dress open");
    simulation.setLooping(false);
    simulation.play();
    runEventsUntil([&] { return !simulation.isPlaying(); });
    for (FrameIndex index = simulation.lastFrame(); index >= 0; --index) simulation.seek(index);
    printPeak("The same, after playing and scrubbing all of it");
    printRow(
        "Of that, the code of Mesa and LLVM",
        {megabytesIn("/proc/self/smaps", "Rss:", {"LLVM", "_dri.so", "libgallium", "_mesa.so", "libz3"})},
        "MB");

    const std::clock_t before = std::clock();
    runEventsFor(5000);
    printRow("Processor time in 5 s while paused",
             {static_cast<double>(std::clock() - before) * 1000 / CLOCKS_PER_SEC}, "ms");
}

}  // namespace kinetake::timing
