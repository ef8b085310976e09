#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/frame_options.h"
#include "model/io/scene/take_file.h"

namespace kinetake::cli {
namespace {

class ExportCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("TAKE", "", take_, "The take to read");
        options.required("--object", "NAME", object_, "The object to export");
        options.required(
            "-o,--output", "FILE", request_.path,
            "A .pc2, .glb, .obj, .vdb, .csv or .npy file. #### in the name of an .obj or .vdb writes a sequence");
        frames_.declare(options, "Only this frame. By default all, or the last for one .obj or .vdb");
    }

    Status run() override {
        KT_ASSIGN(const TakeFile take, readTakeFile(take_));
        const Result<const Object*> object = take.scene->require(object_);
        if (!object) return object.error().in(take_);
        request_.object = (*object)->id;
        KT_ASSIGN(request_.frames, frames_.rangeIn(*take.reader));

        ProgressBar bar("Exporting");
        request_.progress = [&](FrameIndex done, FrameIndex total) { return bar.update(done, total); };
        request_.warn = printWarning;
        return exportObject(take.exportSource(), request_);
    }

private:
    std::string take_, object_;
    FrameOptions frames_;
    ExportRequest request_;
};

const Registration<ExportCommand> exportRegistration(
    "export", "Write one object of a take to a file for another program.");

}  // namespace
}  // namespace kinetake::cli
