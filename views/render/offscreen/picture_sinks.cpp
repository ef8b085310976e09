#include "views/render/offscreen/picture_sinks.h"

#include <QBuffer>
#include <QProcess>
#include <QStandardPaths>

#include "model/core/file_names.h"
#include "model/io/export/export.h"
#include "model/platform/atomic_file.h"

namespace kinetake {
namespace {

class PngSink : public PictureSink {
public:
    explicit PngSink(std::string path) : path_(std::move(path)) {}

    Status add(const QImage& picture, FrameIndex frame) override {
        const std::string path = numberedPath(path_, frame);
        KT_ASSIGN(AtomicFile file, AtomicFile::create(path));
        QBuffer encoded;
        if (!picture.save(&encoded, "PNG")) return failure("the picture could not be encoded"_tr).in(path);
        file.write({encoded.data().constData(), static_cast<std::size_t>(encoded.data().size())});
        KT_TRY(file.finish());
        files_.push_back(std::move(file));
        return {};
    }

    Status commit() override {
        for (AtomicFile& file : files_) KT_TRY(file.commit());
        return {};
    }

private:
    std::string path_;
    std::vector<AtomicFile> files_;
};

struct VideoEncoder {
    const char* name;
    const char* options;
    const char* pixels = "yuv420p";
    const char* container = "-movflags +faststart -f mp4";
};

/// The best first. Every build of ffmpeg has the last.
constexpr std::array<VideoEncoder, 3> videoEncoders{
    {{"libx264", "-preset veryfast -crf 16"}, {"libopenh264", "-b:v 20M"}, {"mpeg4", "-q:v 2"}}};

/// The best that this ffmpeg lists. If it lists none, the error of the usual one says most.
const VideoEncoder& videoEncoderOf(const QString& program) {
    QProcess ffmpeg;
    ffmpeg.start(program, {"-v", "error", "-encoders"}, QIODevice::ReadOnly);
    ffmpeg.waitForFinished();
    const QByteArray listed = ffmpeg.readAllStandardOutput();
    for (const VideoEncoder& encoder : videoEncoders) {
        if (listed.contains(' ' + QByteArray(encoder.name) + ' ')) return encoder;
    }
    return videoEncoders.front();
}

VideoEncoder encoderFor(const QString& program, const std::string& extension, bool hasAlpha) {
    if (extension == ".webm")
        return {"libvpx-vp9", "-crf 20 -b:v 0 -cpu-used 4 -row-mt 1", hasAlpha ? "yuva420p" : "yuv420p",
                "-f webm"};
    if (extension != ".mov") return videoEncoderOf(program);
    return {"prores_ks", hasAlpha ? "-profile:v 4444" : "-profile:v hq",
            hasAlpha ? "yuva444p10le" : "yuv422p10le", "-f mov"};
}

class VideoSink : public PictureSink {
public:
    VideoSink(std::string path, AtomicFile file) : path_(std::move(path)), file_(std::move(file)) {}

    ~VideoSink() override {
        ffmpeg_.kill();
        ffmpeg_.waitForFinished();
    }

    Status start(const QString& program, const VideoEncoder& encoder, QSize size, double fps) {
        const QString dimensions = QString::number(size.width()) + 'x' + QString::number(size.height());
        QStringList arguments = QString("-v error -y -f rawvideo -pixel_format rgb32").split(' ');
        arguments << "-video_size" << dimensions << "-framerate" << QString::number(fps, 'g', 12) << "-i"
                  << "-";
        // Players guess the colour space from the size unless they are told, so it is both applied and named.
        arguments
            << QString(
                   "-vf scale=out_color_matrix=bt709,format=%1 -colorspace bt709 -color_primaries bt709 -color_trc bt709 %2")
                   .arg(encoder.pixels, encoder.container)
                   .split(' ');
        arguments << "-c:v" << encoder.name << QString(encoder.options).split(' ');
        // Without "file:", a name with a colon or a leading dash would be read as a protocol or an option.
        arguments << "file:" + QString::fromStdString(file_.temporaryPath());
        ffmpeg_.setStandardOutputFile(QProcess::nullDevice());
        ffmpeg_.start(program, arguments);
        return ffmpeg_.waitForStarted() ? Status() : ffmpegError();
    }

    Status add(const QImage& picture, FrameIndex /*frame*/) override {
        if (ffmpeg_.state() != QProcess::Running) return ffmpegError();
        ffmpeg_.write(reinterpret_cast<const char*>(picture.constBits()), picture.sizeInBytes());
        while (ffmpeg_.bytesToWrite() > 0) {
            if (!ffmpeg_.waitForBytesWritten(-1)) return ffmpegError();
        }
        return {};
    }

    Status commit() override {
        ffmpeg_.closeWriteChannel();
        ffmpeg_.waitForFinished(-1);
        // Some versions report a full disk and still exit with 0; at this level they say nothing else.
        ffmpeg_.setReadChannel(QProcess::StandardError);
        if (ffmpeg_.exitStatus() != QProcess::NormalExit || ffmpeg_.exitCode() != 0 ||
            ffmpeg_.peek(4096).contains("Error")) {
            return ffmpegError();
        }
        return file_.commit();
    }

private:
    Status ffmpegError() {
        ffmpeg_.waitForFinished(2000);
        const QByteArray said = ffmpeg_.readAllStandardError().trimmed().split('\n').first();
        return failure("ffmpeg could not write the video: %1"_tr,
                       said.isEmpty() ? ffmpeg_.errorString().toStdString() : said.toStdString())
            .in(path_);
    }

    std::string path_;
    AtomicFile file_;
    QProcess ffmpeg_;
};

}  // namespace

Result<std::unique_ptr<PictureSink>> openPngs(const std::string& path, FrameIndex first) {
    KT_TRY(AtomicFile::create(numberedPath(path, first)));
    return std::make_unique<PngSink>(path);
}

bool isVideoPath(const std::string& path) {
    const std::string extension = extensionOf(path);
    return extension == ".mp4" || extension == ".mov" || extension == ".webm";
}

Result<std::unique_ptr<PictureSink>> openVideo(const std::string& path, const VideoFormat& format,
                                               const std::function<void(const Message&)>& warn) {
    const QSize size = format.size;
    if (size.width() % 2 != 0 || size.height() % 2 != 0) {
        return badInput("a video needs an even width and height, not %1x%2"_tr, size.width(), size.height())
            .in(path);
    }
    const QString program = QStandardPaths::findExecutable("ffmpeg");
    if (program.isEmpty()) {
        return badInput(
                   "a video needs the program ffmpeg; on Debian or Ubuntu, install it with \"sudo apt install ffmpeg\""_tr)
            .in(path);
    }
    KT_ASSIGN(AtomicFile file, AtomicFile::create(path));
    auto sink = std::make_unique<VideoSink>(path, std::move(file));
    const VideoEncoder encoder = encoderFor(program, extensionOf(path), format.hasAlpha);
    KT_TRY(sink->start(program, encoder, size, format.fps));
    if (warn && encoder.name == std::string_view(videoEncoders.back().name))
        warn(Message(
            "this ffmpeg has no H.264 encoder, so the video is MPEG-4, which browsers don't play"_tr));
    return sink;
}

}  // namespace kinetake
