#include <QLocale>

#include "model/core/random.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"
#include "tests/benchmarks/window/cases.h"
#include "tests/benchmarks/window/watched_window.h"

namespace kinetake::timing {
namespace {

struct LongTake {
    const char* example;
    const char* title;
    FrameIndex frames;
    /// The rest repeat these. Each frame is stored by itself, so it costs the same to read and draw.
    FrameIndex simulated;
};

void record(const LongTake& take, const std::string& path) {
    Scene scene = must(readSceneFile(std::string("example:") + take.example));
    scene.root.setValue("duration", scene.settings().timeOf(take.frames - 1));
    FileAssets assets;
    Recorder recorder =
        must(Recorder::create(must(ScenePacker().pack(std::make_shared<const Scene>(scene), assets))));
    must(recorder.recordTo(must(TakeLock::acquire(path)), {.sceneToText = takeSceneText}));
    std::vector<FramePtr> frames{recorder.publish()};
    for (FrameIndex index = 1; index < take.frames; ++index) {
        if (index < take.simulated) frames.push_back(must(recorder.step(nullptr)));
        must(recorder.writer()->append(frames[index % take.simulated]));
    }
    must(recorder.writer()->close());
}

QString pathOf(const LongTake& take) {
    QString path = keptPath(QString(take.example) + ".take");
    const auto kept = TakeReader::open(path.toStdString());
    if (!kept || (*kept)->frameCount() != take.frames) record(take, path.toStdString());
    return path;
}

}  // namespace

void measureScrubbing() {
    constexpr int jumps = 150;
    // Ten thousand frames of the galaxies would fill 10 GB.
    for (const LongTake& take : {LongTake{"dress", "the dress", 10'000, 120},
                                 LongTake{"solar-system", "the solar system, with trails", 10'000, 10'000},
                                 LongTake{"smoke-horse", "the smoke horse", 10'000, 300},
                                 LongTake{"galaxies", "the galaxies", 331, 331}}) {
        const WatchedWindow watched(pathOf(take));
        runEventsFor(1500);
        std::vector<double> samples;
        for (int jump = 0; jump < jumps; ++jump) {
            const auto index =
                static_cast<FrameIndex>(Random(1).bits(jump) % static_cast<std::uint64_t>(take.frames));
            const double began = milliseconds();
            watched.simulation().seek(index);
            watched.awaitFrame(index);
            samples.push_back(milliseconds() - began);
        }
        printRow(QString("Any of %1 frames of %2")
                     .arg(QLocale(QLocale::English).toString(take.frames), take.title),
                 samples, "ms");
    }
}

}  // namespace kinetake::timing
