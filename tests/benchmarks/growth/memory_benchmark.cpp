// Resident memory while the window's model records an hour, scrubs through it, and presents for an hour.

#include <unistd.h>

#include <QCoreApplication>
#include <cstdio>

#include "model/core/parallel.h"
#include "model/core/random.h"
#include "model/playback/simulation_model.h"
#include "tests/support/outcome.h"
#include "tests/support/work_folder.h"

namespace kinetake::test {
namespace {

/// A little of every solver, so that an hour takes minutes.
constexpr const char* hourOfEverything = R"({"duration": 3600, "objects": [
    {"name": "flag", "type": "cloth", "mesh": "flag.obj", "pins": [0, 2], "quality": "draft"},
    {"name": "wind", "type": "wind", "velocity": [0, 0, 2], "turbulence": 0.5},
    {"name": "air", "type": "smoke", "position": [5, 0, 0], "resolution": 8, "dissipation": 1, "children": [
        {"name": "source", "type": "smoke_source", "position": [5, 0, 0]}]},
    {"name": "stars", "type": "orbits", "children": [
        {"name": "sun", "type": "body"},
        {"name": "planet", "type": "body", "mass": 0.001, "position": [1, 0, 0], "velocity": [0, 1, 0]}]},
    {"name": "sparks", "type": "emitter", "position": [-5, 0, 0], "rate": 20, "lifespan": 1}]})";

long residentMegabytes() {
    long pages = 0;
    std::ifstream("/proc/self/statm") >> pages >> pages;
    return pages * ::sysconf(_SC_PAGESIZE) / 1'000'000;
}

/// Prints the memory after each sixth of the work.
void watchMemory(const char* label, FunctionRef<void(double fraction)> reach) {
    constexpr int samples = 6;
    std::printf("%-10s", label);
    for (int sample = 1; sample <= samples; ++sample) {
        reach(1.0 * sample / samples);
        std::printf(" %4ld", residentMegabytes());
        std::fflush(stdout);
    }
    std::puts(" MB");
}

void measureMemory() {
    const ThreadLimit serial(1);
    const WorkFolder folder;
    folder.write("flag.obj",
                 "v 0 0 0\nv .1 0 0\nv .2 0 0\nv 0 -.1 0\nv .1 -.1 0\nv .2 -.1 0\nf 1 2 5 4\nf 2 3 6 5\n");
    Document document;
    must(document.open(folder.write("a.kinetake", hourOfEverything)));
    SimulationModel simulation(document);
    const FrameIndex hour = simulation.lastFrame();
    const auto waitUntil = [&](FunctionRef<bool()> holds) {
        while (!holds()) {
            if (simulation.error()) must(Status(*simulation.error()));
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    };
    const auto playTo = [&](double fraction) {
        waitUntil(
            [&] { return simulation.frame() && simulation.frame()->index >= std::llround(fraction * hour); });
    };

    simulation.setSpeed(infinity);
    simulation.seek(hour);
    watchMemory("recording", [&](double fraction) {
        waitUntil([&] { return simulation.recordedFrames() > std::llround(fraction * hour); });
    });

    constexpr double seeks = 300'000;
    const Random random(1);
    std::uint64_t done = 0;
    watchMemory("scrubbing", [&](double fraction) {
        for (; done < fraction * seeks; ++done) {
            const auto index = static_cast<FrameIndex>(random.bits(done) % hour);
            simulation.seek(index);
            QCoreApplication::processEvents();
            waitUntil([&] { return simulation.frame()->index == index; });
        }
    });

    simulation.seek(hour);
    simulation.setEndless(true);
    simulation.play();
    watchMemory("presenting", [&](double fraction) { playTo(1 + fraction); });
}

}  // namespace
}  // namespace kinetake::test

int main(int argc, char** argv) {
    const QCoreApplication application(argc, argv);
    kinetake::test::measureMemory();
}
