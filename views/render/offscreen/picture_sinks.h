#pragma once

#include <QImage>
#include <memory>
#include <string>

#include <functional>
#include "model/core/result.h"
#include "model/scene/scene.h"

namespace kinetake {

/// Takes pictures one by one. Nothing appears at its path until `commit`.
class PictureSink {
public:
    virtual ~PictureSink() = default;

    virtual Status add(const QImage& picture, FrameIndex frame) = 0;
    virtual Status commit() = 0;
};

/// A run of "#" in the name becomes each frame's number.
Result<std::unique_ptr<PictureSink>> openPngs(const std::string& path, FrameIndex first);
/// H.264 in yuv420p, through the ffmpeg program.
Result<std::unique_ptr<PictureSink>> openVideo(const std::string& path, QSize size, double fps,
                                               const std::function<void(const Message&)>& warn);

}  // namespace kinetake
