#include "model/io/scene/batch_run.h"

#include "model/io/import/file_assets.h"
#include "model/io/scene/take_file.h"
#include "model/recording/recorder.h"
#include "model/scene/difference.h"
#include "model/scene/validation.h"

namespace kinetake {
namespace {

class BatchRunner {
public:
    explicit BatchRunner(const BatchRun& run) : run_(run) {}

    Result<FrameIndex> run(Scene scene) {
        if (const Status valid = validate(scene); !valid) return located(valid.error());
        FileAssets assets;
        const Result<PackedScene> packed =
            ScenePacker().pack(std::make_shared<const Scene>(std::move(scene)), assets);
        if (!packed) return located(packed.error());
        for (const auto& [path, key] : packed->files->keyOfPath)
            std::ranges::for_each(assets.warnings(path), run_.warn);
        KT_ASSIGN(TakeLock lock, TakeLock::acquire(run_.takePath));
        KT_ASSIGN(const Past past, usablePast(*packed));
        if (!past.needsNothing) KT_TRY(record(*packed, std::move(lock), past));
        return past.frames;
    }

private:
    /// What an existing take contributes.
    struct Past {
        FrameIndex frames = 0;
        TakeLabel label;
        bool needsNothing = false;
    };

    Result<Past> usablePast(const PackedScene& scene) const {
        std::error_code problem;
        if (!std::filesystem::exists(run_.takePath, problem)) return Past{};
        if (!std::filesystem::is_regular_file(run_.takePath, problem))
            return badInput("it is not a file"_tr).in(run_.takePath);
        if (!run_.resume) {
            if (run_.force) return Past{};
            return badInput("it exists already; --force replaces it, and --resume continues it"_tr)
                .in(run_.takePath);
        }
        Result<Past> past = resumablePast(scene);
        if (!past && run_.force) return Past{};
        return past;
    }

    Result<Past> resumablePast(const PackedScene& scene) const {
        KT_ASSIGN(const TakeFile take, readTakeFile(run_.takePath));
        const TakeHeader header = take.reader->header();
        const FrameIndex wanted = scene.source->settings().lastFrame() + 1;
        const std::optional<FrameIndex> differing = firstDifferingFrame(*take.scene, *scene.keyed);
        if (differing && *differing < header.frames) {
            return badInput(
                       "it was recorded from another scene, which differs from frame %1 on; --force replaces it"_tr,
                       *differing)
                .in(run_.takePath);
        }
        if (header.frames > wanted) {
            return badInput("it has %1 frames, and this duration only %2; --force replaces it"_tr,
                            header.frames, wanted)
                .in(run_.takePath);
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
        if (!recorder) return located(recorder.error());
        TakeStart start{.sceneToText = takeSceneText, .label = past.label, .keptFrames = past.frames};
        if (past.frames > 0) {
            KT_ASSIGN(const auto take, TakeReader::open(run_.takePath));
            KT_TRY(recorder->catchUp(*take, past.frames - 1, run_.stop));
            start.source = run_.takePath;
        }
        KT_TRY(recorder->recordTo(std::move(lock), std::move(start)));

        const Status simulated = simulate(*recorder);
        KT_TRY(recorder->close());
        if (simulated) return {};
        const Error& error = simulated.error();
        KT_ASSIGN(const auto take, TakeReader::open(run_.takePath));
        return Error{error.fault == Fault::BadInput ? Fault::Failed : error.fault,
                     error.fault == Fault::Cancelled
                         ? Message("stopped on request; %1 holds %2 frames, and --resume continues it"_tr,
                                   run_.takePath, take->frameCount())
                         : Message("%1; %2 holds the %3 frames before that"_tr, error.message, run_.takePath,
                                   take->frameCount())};
    }

    Status simulate(Recorder& recorder) {
        const FrameIndex last = recorder.scene().source->settings().lastFrame();
        for (;;) {
            for (const Warning& warning : recorder.takeWarnings()) run_.warn(warning.message);
            if (recorder.frame() >= last) return {};
            if (!run_.progress(recorder.frame(), last)) return cancelled();
            KT_ASSIGN(FramePtr frame, recorder.step(run_.stop));
            KT_TRY(recorder.record(std::move(frame)));
        }
    }

    Error located(const Error& error) const { return run_.origin.empty() ? error : error.in(run_.origin); }

    const BatchRun& run_;
};

}  // namespace

Result<FrameIndex> runIntoTake(Scene scene, const BatchRun& run) {
    if (!isTakePath(run.takePath)) return badInput("a take's name must end in .take"_tr).in(run.takePath);
    return BatchRunner(run).run(std::move(scene));
}

}  // namespace kinetake
