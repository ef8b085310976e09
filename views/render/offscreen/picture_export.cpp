#include "views/render/offscreen/picture_export.h"

#include "model/io/files/files.h"
#include "views/render/core/scene_camera.h"
#include "views/render/offscreen/picture_sinks.h"
#include "views/render/offscreen/plot_inset.h"
#include "views/render/view_hints.h"

namespace kinetake {
namespace {

/// One view for all the frames, so that it holds still. What flies far away in a few of them is let go.
Result<Camera> viewOfEverything(RenderModules modules, const ExportSource& source, FrameRange frames,
                                double aspect) {
    const FrameIndex samples = std::min<FrameIndex>(frames.count(), 9);
    ViewHints viewHints;
    std::vector<Aabb> seen;
    for (FrameIndex k = 0; k < samples; ++k) {
        KT_ASSIGN(const FramePtr frame, source.frame(frames.last - (frames.count() - 1) * k /
                                                                       std::max<FrameIndex>(samples - 1, 1)));
        viewHints = viewHintsOf(modules, *source.scene, *frame);
        if (viewHints.bounds.empty()) continue;
        const Vec3 followed = viewHints.follow.value_or(Vec3{});
        seen.push_back({viewHints.bounds.low() - followed, viewHints.bounds.high() - followed});
    }
    const auto diagonal = [](const Aabb& bounds) { return length(bounds.size()); };
    std::ranges::sort(seen, {}, diagonal);
    viewHints.bounds = {};
    for (const Aabb& bounds : seen) {
        if (diagonal(bounds) <= 2 * diagonal(seen[seen.size() / 2])) viewHints.bounds.extend(bounds);
    }
    return framingView(viewHints, aspect);
}

/// Lines and text keep their fraction of the picture as it grows, but stay legible as it shrinks.
double pixelRatioFor(QSize size) {
    constexpr double usualHeight = 720, smallest = 0.7;
    return std::max(std::min(size.height(), size.width()) / usualHeight, smallest);
}

Status checkRequest(const PictureRequest& request, bool single) {
    const std::string extension = extensionOf(request.path);
    if (extension != ".png" && !isVideoPath(request.path))
        return badInput("a picture must be a .png file, and a video an .mp4, .mov or .webm file"_tr)
            .in(request.path);
    if (request.transparent && extension == ".mp4")
        return badInput("an .mp4 file has no transparency; use .mov, .webm or .png"_tr).in(request.path);
    if (request.turntable && single)
        return badInput("a turntable needs a video, or #### in the name for a sequence"_tr).in(request.path);
    const QSize size = request.size;
    if (size.isEmpty() || std::max(size.width(), size.height()) > longestPictureSide)
        return badInput("the size must be from 1 to %1 pixels a side, not %2x%3"_tr, longestPictureSide,
                        size.width(), size.height());
    return {};
}

/// A frame that can't be read is noted in `damage`.
FrameHistory historyOf(const ExportSource& source, std::optional<Error>& damage) {
    return {[&](FrameIndex index) -> FramePtr {
        if (index < 0 || index >= source.frameCount) return nullptr;
        Result<FramePtr> earlier = source.frame(index);
        if (!earlier) damage = earlier.error();
        return earlier ? *earlier : nullptr;
    }};
}

}  // namespace

Status exportPictures(RenderModules modules, const ExportSource& source, const PictureRequest& request) {
    const bool video = isVideoPath(request.path), sequence = !video && isSequencePath(request.path);
    KT_TRY(checkRequest(request, !video && !sequence));
    KT_ASSIGN(const FrameRange frames,
              framesToExport(source, request.frames, !video && !sequence, request.path));
    constexpr double stillTurnSeconds = 6;
    const bool turnsAStill = request.turntable && frames.count() == 1;
    const FrameRange pictures =
        turnsAStill ? FrameRange{0, std::max<FrameIndex>(
                                        1, std::llround(stillTurnSeconds * source.scene->settings().fps) - 1)}
                    : frames;
    KT_TRY(checkOverwriting(source, request.path, sequence ? std::optional(pictures) : std::nullopt));
    const auto goesOn = [&](FrameIndex done) {
        return !request.progress || request.progress(done, pictures.count());
    };
    std::function<void(Overlay&)> paintPlot;
    if (request.plot) {
        KT_ASSIGN(const PlotInset inset,
                  PlotInset::read(*request.plot, source, request.ghost ? &*request.ghost : nullptr,
                                  [&] { return goesOn(0); }));
        paintPlot = std::bind_front(&PlotInset::paint, inset);
    }

    const QSize size = request.size;
    const Scene& scene = *source.scene;
    KT_ASSIGN(const auto sink,
              video ? openVideo(request.path, {size, scene.settings().fps, request.transparent}, request.warn)
                    : openPngs(request.path, pictures.first));
    KT_ASSIGN(const auto renderer, OffscreenRenderer::create(modules, request.makeContext));

    const Object* lens = request.view                ? nullptr
                         : request.camera == sceneId ? activeCamera(scene)
                                                     : scene.find(request.camera);
    std::optional<Camera> view = request.view ? request.view : savedView(scene);
    if (!lens && !view) {
        KT_ASSIGN(view, viewOfEverything(modules, source, frames,
                                         static_cast<double>(size.width()) / size.height()));
    }

    std::optional<Error> damage;
    Shot shot{.scene = source.scene,
              .assets = request.assets,
              .pixelRatio = pixelRatioFor(size),
              .mode = request.mode,
              .grid = request.grid && !request.transparent,
              .transparent = request.transparent};
    shot.history = historyOf(source, damage);
    if (request.ghost) shot.ghostHistory = historyOf(*request.ghost, damage);
    for (FrameIndex index = pictures.first; index <= pictures.last; ++index) {
        KT_ASSIGN(shot.frame, source.frame(turnsAStill ? frames.first : index));
        if (const std::optional<ExportSource>& ghost = request.ghost)
            shot.ghost = shot.ghostHistory.frame(std::min<FrameIndex>(
                std::llround(shot.frame->time * ghost->scene->settings().fps), ghost->frameCount - 1));
        shot.viewHints = viewHintsOf(modules, scene, *shot.frame);
        Camera camera = lens ? viewThrough(*lens, scene, *shot.frame, shot.viewHints)
                             : constrained(*view, shot.viewHints);
        if (request.turntable)
            camera.yaw +=
                360 * static_cast<double>(index - pictures.first) / static_cast<double>(pictures.count());
        shot.projection = Projection(camera, QSizeF(size) / shot.pixelRatio);
        KT_ASSIGN(const QImage picture, renderer->render(shot, paintPlot));
        if (damage) return *damage;
        // Asked first, since Ctrl+C also ends ffmpeg, which would otherwise pass for a failure.
        if (!goesOn(index - pictures.first + 1)) return cancelled();
        KT_TRY(sink->add(shot.transparent ? picture.convertToFormat(QImage::Format_ARGB32) : picture, index));
    }
    return sink->commit();
}

}  // namespace kinetake
