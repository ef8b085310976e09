#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/frame_options.h"
#include "model/io/scene/take_file.h"
#include "views/render/core/scene_camera.h"

namespace kinetake::cli {
namespace {

class ExportCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("TAKE", "", take_, "The take to read");
        options.text("--object", "NAME", object_, "The object to export; without it, the whole scene");
        options.required(
            "-o,--output", "FILE", request_.path,
            "A .usda, .glb, .pc2, .obj, .vdb, .csv or .npy file. #### in the name of an .obj or .vdb writes a sequence");
        frames_.declare(options, "Only this frame. By default all, or the last for one .obj or .vdb");
    }

    Status run() override {
        KT_ASSIGN(const TakeFile take, readTakeFile(take_));
        const Result<const Object*> object =
            object_.empty() ? &take.scene->root : take.scene->require(object_);
        if (!object) return object.error().in(take_);
        request_.object = (*object)->id;
        KT_ASSIGN(request_.frames, frames_.rangeIn(*take.reader));

        ProgressBar bar("Exporting");
        request_.progress = [&](FrameIndex done, FrameIndex total) { return bar.update(done, total); };
        request_.warn = printWarning;
        request_.cameraPose = poseOfCamera;
        return exportObject(take.exportSource(), request_);
    }

private:
    std::string take_, object_;
    FrameOptions frames_;
    ExportRequest request_;
};

const Registration<ExportCommand> exportRegistration(
    "export", "Write a take, or one of its objects, to a file for another program.");

}  // namespace
}  // namespace kinetake::cli
