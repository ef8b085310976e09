#include <charconv>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "app/cli/frame_options.h"
#include "app/cli/headless.h"
#include "model/core/spelling.h"
#include "model/io/scene/take_file.h"
#include "model/sim/camera_type.h"
#include "views/catalog/render_modules.h"
#include "views/render/offscreen/picture_export.h"

namespace kinetake::cli {
namespace {

Result<QSize> parseSize(const std::string& text) {
    int width = 0, height = 0;
    const char* end = text.data() + text.size();
    const auto first = std::from_chars(text.data(), end, width);
    if (first.ec == std::errc() && first.ptr != end && (*first.ptr == 'x' || *first.ptr == 'X')) {
        const auto second = std::from_chars(first.ptr + 1, end, height);
        if (second.ec == std::errc() && second.ptr == end) return QSize(width, height);
    }
    return badInput("\"%1\" is not a size such as 1280x720"_tr, text).in("--size");
}

Result<ObjectId> cameraNamed(const Scene& scene, const std::string& name) {
    Names names;
    for (const Object* camera : scene.objectsOfType(cameraType())) {
        if (camera->name == name) return camera->id;
        names.push_back(camera->name);
    }
    if (names.empty()) return badInput("there is no camera \"%1\"; the scene has none"_tr, name);
    return badInput("there is no camera \"%1\"; the nearest is \"%2\""_tr, name,
                    nearestSpelling(name, names));
}

class RenderCommand : public Command {
public:
    void declare(Options& options) override {
        options.required("TAKE", "", take_, "The take to draw");
        options.required("-o,--output", "FILE", request_.path,
                         "A .png, .mp4, .mov or .webm file. #### in the name of a .png writes a sequence");
        frames_.declare(options, "Only this frame. By default all, or the last for one .png");
        options.choice("--mode", {"points", "lines", "fill"}, mode_, "How things are drawn");
        options.text("--size", "WxH", size_, "In pixels; 1280x720 by default");
        options.text("--camera", "NAME", camera_,
                     "A camera object. By default the scene's camera, or else its saved view");
        options.flag("--no-grid", noGrid_, "Leave out the ground's grid");
        options.flag("--transparent", request_.transparent,
                     "Leave out the background, in a .png, .mov or .webm");
        options.flag("--turntable", request_.turntable,
                     "Go once round the scene. With --frame, round that still");
        options.flag("--plot", plot_, "Include the plot that is saved with the scene");
        options.text("--ghost", "TAKE", ghost_, "A second take to draw faintly, and to plot");
    }

    Status run() override {
        KT_ASSIGN(request_.size, parseSize(size_));
        KT_ASSIGN(const TakeFile take, readTakeFile(take_));
        KT_ASSIGN(request_.assets, take.reader->files());
        if (!camera_.empty()) {
            const Result<ObjectId> camera = cameraNamed(*take.scene, camera_);
            if (!camera) return camera.error().in(take_);
            request_.camera = *camera;
        }
        KT_ASSIGN(request_.frames, frames_.rangeIn(*take.reader));
        request_.mode = mode_ == "points"  ? DrawMode::Points
                        : mode_ == "lines" ? DrawMode::Lines
                                           : DrawMode::Fill;
        request_.grid = !noGrid_;
        if (plot_) request_.plot = PlotChoice::savedIn(*take.scene);
        if (!ghost_.empty()) {
            KT_ASSIGN(const TakeFile ghost, readTakeFile(ghost_));
            request_.ghost = ghost.exportSource();
        }
        ProgressBar bar("Rendering");
        request_.progress = [&](FrameIndex done, FrameIndex total) { return bar.update(done, total); };
        request_.warn = printWarning;
        return withFonts([&] { return exportPictures(renderModules(), take.exportSource(), request_); });
    }

private:
    std::string take_, ghost_, camera_, mode_ = "fill", size_ = "1280x720";
    FrameOptions frames_;
    bool noGrid_ = false, plot_ = false;
    PictureRequest request_;
};

const Registration<RenderCommand> renderRegistration(
    "render", "Draw a take as a picture, a sequence or a video, with no display.");

}  // namespace
}  // namespace kinetake::cli
