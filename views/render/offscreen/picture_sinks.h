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
bool isVideoPath(const std::string& path);

struct VideoFormat {
    QSize size;
    double fps = 0;
    bool hasAlpha = false;
};

/// Through the ffmpeg program: H.264 in an .mp4, ProRes in a .mov, and VP9 in a .webm.
Result<std::unique_ptr<PictureSink>> openVideo(const std::string& path, const VideoFormat& format,
                                               const std::function<void(const Message&)>& warn);

}  // namespace kinetake
