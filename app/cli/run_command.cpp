#include <fmt/core.h>

#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/core/parallel.h"
#include "model/io/files/json.h"
#include "model/io/import/file_assets.h"
#include "model/io/scene/scene_file.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"
#include "model/scene/difference.h"
#include "model/scene/validation.h"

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
        if (!isTakePath(takePath_)) return badInput("a take's name must end in .take"_tr).in(takePath_);
        KT_ASSIGN(const PackedScene scene, readScene());
        KT_ASSIGN(TakeLock lock, TakeLock::acquire(takePath_));
        KT_ASSIGN(const Past past, usablePast(scene));

        const SceneSettings settings = scene.source->settings();
        if (!past.needsNothing) KT_TRY(record(scene, std::move(lock), past));
        printResult(settings, past.frames);
        return {};
    }

private:
    /// What an existing take contributes.
    struct Past {
        FrameIndex frames = 0;
        TakeLabel label;
        bool needsNothing = false;
    };

    Result<PackedScene> readScene() {
        KT_ASSIGN(Scene scene, readSceneFile(scenePath_));
        for (const std::string& assignment : assignments_) KT_TRY(applyAssignment(scene, assignment));
        if (const Status valid = validate(scene); !valid) return valid.error().in(scenePath_);
        FileAssets assets;
        Result<PackedScene> packed =
            ScenePacker().pack(std::make_shared<const Scene>(std::move(scene)), assets);
        if (!packed) return packed.error().in(scenePath_);
        for (const auto& [path, key] : packed->files->keyOfPath) {
            for (const Message& message : assets.warnings(path)) warn(message);
        }
        return packed;
    }

    Result<Past> usablePast(const PackedScene& scene) const {
        std::error_code problem;
        if (!std::filesystem::exists(takePath_, problem)) return Past{};
        if (!std::filesystem::is_regular_file(takePath_, problem))
            return badInput("it is not a file"_tr).in(takePath_);
        if (!resume_) {
            if (force_) return Past{};
            return badInput("it exists already; --force replaces it, and --resume continues it"_tr)
                .in(takePath_);
        }
        Result<Past> past = resumablePast(scene);
        if (!past && force_) return Past{};
        return past;
    }

    Result<Past> resumablePast(const PackedScene& scene) const {
        KT_ASSIGN(const TakeFile take, readTakeFile(takePath_));
        const TakeHeader header = take.reader->header();
        const FrameIndex wanted = scene.source->settings().lastFrame() + 1;
        const std::optional<FrameIndex> differing = firstDifferingFrame(*take.scene, *scene.keyed);
        if (differing && *differing < header.frames) {
            return badInput(
                       "it was recorded from another scene, which differs from frame %1 on; --force replaces it"_tr,
                       *differing)
                .in(takePath_);
        }
        if (header.frames > wanted) {
            return badInput("it has %1 frames, and this duration only %2; --force replaces it"_tr,
                            header.frames, wanted)
                .in(takePath_);
        }
        // Whoever resumes expects a sound take at the end.
        KT_TRY(take.reader->checkStorage());
        if (const FrameIndex intact = take.reader->intactFrames(); intact < header.frames) {
            KT_TRY(take.reader->frame(intact));
        }
        return Past{header.frames, header.label, header.complete && *take.scene == *scene.keyed};
    }

    Status record(const PackedScene& scene, TakeLock lock, const Past& past) {
        Result<Recorder> recorder = Recorder::create(scene);
        if (!recorder) return recorder.error().in(scenePath_);
        TakeStart start{.sceneToText = takeSceneText, .label = past.label, .keptFrames = past.frames};
        if (past.frames > 0) {
            KT_ASSIGN(const auto take, TakeReader::open(takePath_));
            KT_TRY(recorder->catchUp(*take, past.frames - 1, &interrupted()));
            start.source = takePath_;
        }
        KT_TRY(recorder->recordTo(std::move(lock), std::move(start)));

        const Status simulated = simulate(*recorder);
        KT_TRY(recorder->close());
        if (simulated) return {};
        const Error& error = simulated.error();
        KT_ASSIGN(const auto take, TakeReader::open(takePath_));
        return Error{error.fault == Fault::BadInput ? Fault::Failed : error.fault,
                     error.fault == Fault::Cancelled
                         ? Message("stopped on request; %1 holds %2 frames, and --resume continues it"_tr,
                                   takePath_, take->frameCount())
                         : Message("%1; %2 holds the %3 frames before that"_tr, error.message, takePath_,
                                   take->frameCount())};
    }

    Status simulate(Recorder& recorder) {
        const FrameIndex last = recorder.scene().source->settings().lastFrame();
        ProgressBar bar("Simulating");
        for (;;) {
            for (const Warning& warning : recorder.takeWarnings()) warn(warning.message);
            if (recorder.frame() >= last) return {};
            if (!bar.update(recorder.frame(), last)) return cancelled();
            KT_ASSIGN(FramePtr frame, recorder.step(&interrupted()));
            KT_TRY(recorder.record(std::move(frame)));
        }
    }

    void warn(const Message& message) {
        printWarning(message);
        warnings_.emplace_back(message.english());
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
