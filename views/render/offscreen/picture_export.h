#pragma once

#include <QSize>

#include "model/io/export/export.h"
#include "views/render/offscreen/offscreen_renderer.h"
#include "views/render/plots/plot_choice.h"

namespace kinetake {

/// Multisampling a larger picture takes more memory than most machines have.
inline constexpr int longestPictureSide = 8192;

struct PictureRequest {
    /// A .png, a .png with a run of "#" for the frame's number, or a video: .mp4, .mov or .webm.
    std::string path;
    /// By default all frames, or the last for a single picture.
    std::optional<FrameRange> frames;
    QSize size{1280, 720};
    DrawMode mode = DrawMode::Fill;
    bool grid = true;
    /// Leaves out the background and the grid. An .mp4 can't hold that.
    bool transparent = false;
    /// The view goes once round its target over the frames. A single frame is held for six seconds.
    bool turntable = false;
    std::optional<PlotChoice> plot;
    std::optional<ExportSource> ghost;  ///< A second take, drawn faintly.
    /// A camera object. By default the scene's camera, or else its saved view, or else a view of everything.
    ObjectId camera = sceneId;
    /// A view in place of all those.
    std::optional<Camera> view;
    std::shared_ptr<Assets> assets;
    ContextMaker makeContext;
    /// Told how many frames are done, of how many. Returning false cancels.
    std::function<bool(FrameIndex done, FrameIndex total)> progress;
    /// Told what other programs may not get right in the file.
    std::function<void(const Message& warning)> warn;
};

/// Needs no display, but a QGuiApplication for its fonts. What can be refused is refused before any work,
/// and after a failure or a cancellation every old file is as it was.
Status exportPictures(RenderModules modules, const ExportSource& source, const PictureRequest& request);

}  // namespace kinetake
