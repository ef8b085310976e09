#include <fmt/core.h>

#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/core/parallel.h"
#include "model/io/files/json.h"

#include "model/io/scene/scene_file.h"

#include "model/io/scene/batch_run.h"
#include "model/recording/take_storage.h"

namespace kinetake::cli {
namespace {

class RunCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("SCENE", "", scenePath_, "A scene file, or example:ID");
        options.required("-o,--output", "OUT.take", takePath_, "The take to record");
        options.repeated("--set", "NAME.PROPERTY=JSON", assignments_,
                         "Change a property for this run; without NAME, the scene's own");
        options.integer("--threads", 1, 1024, threads_, "How many threads to compute on; all by default");
        options.flag("--resume", resume_, "Continue the take, if there is one");
        options.flag("--force", force_, "Replace the take, if there is one");
        options.flag("--json", json_, "Print the result as JSON");
    }

    Status run() override {
        std::optional<ThreadLimit> limit;
        if (threads_) limit.emplace(static_cast<int>(*threads_));
        KT_ASSIGN(Scene scene, readSceneFile(scenePath_));
        for (const std::string& assignment : assignments_) KT_TRY(applyAssignment(scene, assignment));
        const SceneSettings settings = scene.settings();
        KT_ASSIGN(const FrameIndex keptFrames, record(std::move(scene)));
        printResult(settings, keptFrames);
        return {};
    }

private:
    Result<FrameIndex> record(Scene scene) {
        ProgressBar bar("Simulating");
        return runIntoTake(std::move(scene),
                           {takePath_, scenePath_, resume_, force_, &interrupted(),
                            [&](FrameIndex done, FrameIndex last) { return bar.update(done, last); },
                            [&](const Message& message) {
                                printWarning(message);
                                warnings_.emplace_back(message.english());
                            }});
    }

    void printResult(const SceneSettings& settings, FrameIndex keptFrames) const {
        const double seconds =
            std::chrono::duration<double>(std::chrono::steady_clock::now() - began_).count();
        const FrameIndex frames = settings.lastFrame() + 1;
        const double factor = settings.timeOf(frames - std::max<FrameIndex>(keptFrames, 1)) / seconds;
        const std::uint64_t bytes = takeBytes(takePath_);
        if (json_) {
            printLine(compactJson({{"take", takePath_},
                                   {"frames", frames},
                                   {"kept_frames", keptFrames},
                                   {"fps", settings.fps},
                                   {"complete", true},
                                   {"bytes", bytes},
                                   {"seconds", seconds},
                                   {"real_time_factor", factor},
                                   {"warnings", warnings_}}));
        } else if (keptFrames == frames) {
            printLine(fmt::format("{}: {} frames, complete already", takePath_, frames));
        } else {
            printLine(fmt::format("{}: {} frames, {:.1f} MB, in {:.2f} s ({:.2f}× real time)", takePath_,
                                  frames, static_cast<double>(bytes) / 1e6, seconds, factor));
        }
    }

    std::string scenePath_, takePath_;
    std::vector<std::string> assignments_;
    std::optional<std::int64_t> threads_;
    bool resume_ = false, force_ = false, json_ = false;
    std::vector<std::string> warnings_;
    std::chrono::steady_clock::time_point began_ = std::chrono::steady_clock::now();
};

const Registration<RunCommand> runRegistration("run", "Simulate a scene into a take.");

}  // namespace
}  // namespace kinetake::cli
