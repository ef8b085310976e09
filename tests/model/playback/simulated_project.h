#pragma once

#include <QDeadlineTimer>
#include <QTimer>

#include "model/playback/simulation_model.h"
#include "tests/model/document/sheet_project.h"

namespace kinetake::test {

/// The small project with a simulation, which plays fast and once.
class SimulatedProject : public SheetProject {
protected:
    SimulatedProject() {
        simulation.setLooping(false);
        simulation.setSpeed(100);
    }

    static void waitUntil(FunctionRef<bool()> condition) {
        const QDeadlineTimer deadline(60'000);
        QTimer heartbeat;
        heartbeat.start(20);
        while (!condition()) {
            if (deadline.hasExpired()) throw std::runtime_error("it never happened");
            QCoreApplication::processEvents(QEventLoop::WaitForMoreEvents);
        }
    }

    void waitForPicture() {
        waitUntil([&] {
            return !simulation.isSimulating() && simulation.frame() &&
                   simulation.frame()->index == simulation.playhead();
        });
    }

    void seekAndWait(FrameIndex index) {
        simulation.seek(index);
        waitForPicture();
    }

    void playToEnd() {
        simulation.play();
        waitUntil([&] { return !simulation.isPlaying(); });
        ASSERT_FALSE(simulation.error()) << simulation.error()->message.english();
    }

    Status blow(double speed) { return simulation.setNow("Blow", {{windId, "velocity", Vec3{0, speed, 0}}}); }

    SimulationModel simulation{document};
};

}  // namespace kinetake::test
