#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/core/spelling.h"
#include "model/io/take_file.h"

namespace kinetake::cli {
namespace {

class ExportCommand : public Command {
public:
    void declare(Options& options) override {
        constexpr std::int64_t most = 1'000'000'000;
        options.required("TAKE", "", take_, "The take to read");
        options.required("--object", "NAME", object_, "The object to export");
        options.required(
            "-o,--output", "FILE", request_.path,
            "A .pc2, .glb, .obj, .vdb, .csv or .npy file. #### in the name of an .obj or .vdb writes a sequence");
        options.integer("--frame", 0, most, frame_,
                        "Only this frame. By default all, or the last for one .obj or .vdb");
        options.integer("--first", 0, most, first_, "The first frame of a range");
        options.integer("--last", 0, most, last_, "The last frame of a range");
    }

    Status run() override {
        if (frame_ && (first_ || last_)) return badInput("give either --frame, or --first and --last"_tr);
        KT_ASSIGN(const TakeFile take, readTakeFile(take_));
        const ExportSource source = take.exportSource();
        KT_ASSIGN(request_.object, objectNamed(*take.scene));
        if (frame_) first_ = last_ = frame_;
        if (first_ || last_) request_.frames = {first_.value_or(0), last_.value_or(source.frameCount - 1)};
        if (!request_.frames && !take.reader->header().complete) {
            printWarning(Message("%1 is unfinished: it ends at frame %2"_tr, take_, source.frameCount - 1));
        }
        ProgressBar bar("Exporting");
        request_.progress = [&](FrameIndex done, FrameIndex total) { return bar.update(done, total); };
        return exportObject(source, request_);
    }

private:
    Result<ObjectId> objectNamed(const Scene& scene) const {
        if (const Object* object = scene.findByName(object_)) return object->id;
        Names names;
        for (const Object* object : scene.objects()) names.push_back(object->name);
        return badInput("there is no object \"%1\"; the nearest is \"%2\""_tr, object_,
                        nearestSpelling(object_, names))
            .in(take_);
    }

    std::string take_, object_;
    std::optional<std::int64_t> frame_, first_, last_;
    ExportRequest request_;
};

const Registration<ExportCommand> exportRegistration(
    "export", "Write one object of a take to a file for another program.");

}  // namespace
}  // namespace kinetake::cli
