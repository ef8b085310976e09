// Times what a person waits for in the real window, and prints a Markdown table. See docs/performance.md.

#include <QApplication>
#include <QDir>
#include <QTemporaryDir>
#include <algorithm>
#include <array>
#include <iostream>

#include "app/gui/studio.h"
#include "tests/benchmarks/window/cases.h"

namespace kinetake::timing {

void printRow(const QString& what, std::vector<double> samples, const QString& unit) {
    std::ranges::sort(samples);
    QStringList cells{what};
    for (const double fraction : {0.5, 0.9, 1.0}) {
        const double value = samples.at(std::lround(fraction * static_cast<double>(samples.size() - 1)));
        const bool shown = samples.size() > 1 || fraction == 0.5;
        cells << (shown ? QString::number(value, 'f', unit == "s" ? 2 : 0) + ' ' + unit : QString());
    }
    std::cout << "| " << cells.join(" | ").toStdString() << " |\n" << std::flush;
}

QString keptPath(const QString& name) {
    const QDir folder(QCoreApplication::applicationDirPath() + "/../window-benchmark");
    folder.mkpath(".");
    return QDir::cleanPath(folder.absoluteFilePath(name));
}

}  // namespace kinetake::timing

int main(int argc, char** argv) {
    using namespace kinetake::timing;
    // Memory comes first, while this process has done nothing else.
    const std::array<std::pair<QString, void (*)()>, 5> cases{{{"memory", measureMemoryAndRest},
                                                               {"start", measureStart},
                                                               {"drag", measureDrags},
                                                               {"scrub", measureScrubbing},
                                                               {"import", measureImports}}};
    // The cache stays the person's own, since the driver keeps its compiled shaders there.
    const QTemporaryDir home;
    for (const char* variable : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_STATE_HOME"})
        qputenv(variable, home.path().toUtf8());
    const QApplication application(argc, argv);
    QApplication::setQuitOnLastWindowClosed(false);
    kinetake::prepareApplication();

    const QStringList chosen = QApplication::arguments().mid(1);
    for (const QString& name : chosen) {
        if (std::ranges::any_of(cases, [&](const auto& known) { return known.first == name; })) continue;
        std::cerr << "usage: window_benchmark [memory] [start] [drag] [scrub] [import]\n";
        return 2;
    }
    std::cout << "| What | Median | 90th percentile | Worst |\n|---|---|---|---|\n";
    try {
        for (const auto& [name, measure] : cases) {
            if (chosen.isEmpty() || chosen.contains(name)) measure();
        }
    } catch (const std::exception& trouble) {
        std::cerr << "window_benchmark: " << trouble.what() << '\n';
        return 1;
    }
    return 0;
}
