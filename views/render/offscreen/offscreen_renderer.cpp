#include "views/render/offscreen/offscreen_renderer.h"

#define EGL_NO_X11
#include <EGL/egl.h>
#include <EGL/eglext.h>

#include <QPainter>

#include "views/render/core/gl.h"
#include "views/render/renderer.h"

namespace kinetake {
namespace {

/// Mesa's surfaceless platform first, then each device, which is how NVIDIA's driver works without a display.
std::vector<EGLDisplay> displaysWithoutWindows() {
    std::vector<EGLDisplay> displays{eglGetPlatformDisplay(EGL_PLATFORM_SURFACELESS_MESA, nullptr, nullptr)};
    const auto listDevices =
        reinterpret_cast<PFNEGLQUERYDEVICESEXTPROC>(eglGetProcAddress("eglQueryDevicesEXT"));
    std::array<EGLDeviceEXT, 8> devices{};
    EGLint count = 0;
    if (listDevices && listDevices(devices.size(), devices.data(), &count)) {
        for (EGLint k = 0; k < count; ++k) {
            displays.push_back(eglGetPlatformDisplay(EGL_PLATFORM_DEVICE_EXT, devices[k], nullptr));
        }
    }
    return displays;
}

EGLContext coreContextOn(EGLDisplay display) {
    if (display == EGL_NO_DISPLAY || !eglInitialize(display, nullptr, nullptr) ||
        !eglBindAPI(EGL_OPENGL_API)) {
        return EGL_NO_CONTEXT;
    }
    constexpr std::array<EGLint, 7> wanted{EGL_CONTEXT_MAJOR_VERSION,
                                           3,
                                           EGL_CONTEXT_MINOR_VERSION,
                                           3,
                                           EGL_CONTEXT_OPENGL_PROFILE_MASK,
                                           EGL_CONTEXT_OPENGL_CORE_PROFILE_BIT,
                                           EGL_NONE};
    return eglCreateContext(display, EGL_NO_CONFIG_KHR, EGL_NO_CONTEXT, wanted.data());
}

class EglContext : public DrawingContext {
public:
    explicit EglContext(EGLDisplay display) : display_(display), context_(coreContextOn(display)) {}
    // The display stays initialised: the whole process shares it.
    ~EglContext() override {
        if (context_ == EGL_NO_CONTEXT) return;
        eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, EGL_NO_CONTEXT);
        eglDestroyContext(display_, context_);
    }

    bool makeCurrent() override {
        return context_ != EGL_NO_CONTEXT &&
               eglMakeCurrent(display_, EGL_NO_SURFACE, EGL_NO_SURFACE, context_);
    }

private:
    EGLDisplay display_;
    EGLContext context_;
};

std::unique_ptr<DrawingContext> currentContext(const ContextMaker& makeContext) {
    if (auto context = makeContext ? makeContext() : nullptr; context && context->makeCurrent())
        return context;
    for (EGLDisplay display : displaysWithoutWindows()) {
        if (auto context = std::make_unique<EglContext>(display); context->makeCurrent()) return context;
    }
    return nullptr;
}

/// Flames and stars add light and cover nothing, which a file with straight alpha can't say. So they cover as
/// little as will hold their light.
void coverAddedLight(QImage& image) {
    for (QRgb& pixel : std::span(reinterpret_cast<QRgb*>(image.bits()),
                                 static_cast<std::size_t>(image.sizeInBytes()) / sizeof(QRgb)))
        pixel = qRgba(qRed(pixel), qGreen(pixel), qBlue(pixel),
                      std::max({qAlpha(pixel), qRed(pixel), qGreen(pixel), qBlue(pixel)}));
}

/// All that must be made and destroyed while the context is current.
struct RenderTarget {
    Status resize(QSize wanted) {
        GLint largest = 0;
        glGetIntegerv(GL_MAX_RENDERBUFFER_SIZE, &largest);
        if (std::max(wanted.width(), wanted.height()) > largest) {
            return badInput("the graphics driver draws at most %1 pixels a side"_tr, largest);
        }
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
        if (std::exchange(size, wanted) != wanted) {
            attach(color, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(depth, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        }
        return {};
    }

    void attach(const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) const {
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorage(GL_RENDERBUFFER, format, size.width(), size.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    }

    Renderer renderer;
    gl::Framebuffer framebuffer;
    gl::Renderbuffer color, depth;
    QSize size;
};

}  // namespace

struct OffscreenRenderer::Context {
    Context(std::unique_ptr<DrawingContext> current, RenderModules modules)
        : drawing(std::move(current)), target{Renderer(modules)} {}

    std::unique_ptr<DrawingContext> drawing;
    RenderTarget target;
};

Result<std::unique_ptr<OffscreenRenderer>> OffscreenRenderer::create(RenderModules modules,
                                                                     const ContextMaker& makeContext) {
    if (std::unique_ptr<DrawingContext> drawing = currentContext(makeContext)) {
        return std::unique_ptr<OffscreenRenderer>(
            new OffscreenRenderer(std::make_unique<Context>(std::move(drawing), modules)));
    }
    return failure(
        "OpenGL 3.3 is not available through EGL; install the packages libegl-mesa0 and libgl1-mesa-dri"_tr);
}

OffscreenRenderer::OffscreenRenderer(std::unique_ptr<Context> context) : context_(std::move(context)) {}

OffscreenRenderer::~OffscreenRenderer() {
    context_->drawing->makeCurrent();
}

Result<QImage> OffscreenRenderer::render(const Shot& shot, const std::function<void(Overlay&)>& paintMore) {
    context_->drawing->makeCurrent();
    RenderTarget& target = context_->target;
    const QSize size = (shot.projection.size() * shot.pixelRatio).toSize();
    KT_TRY(target.resize(size));
    KT_TRY(target.renderer.draw(shot, target.framebuffer.id()));

    QImage image(size, shot.transparent ? QImage::Format_ARGB32_Premultiplied : QImage::Format_RGB32);
    readPicture(image);
    if (shot.transparent) coverAddedLight(image);
    const GLenum error = glGetError();
    if (image.isNull() || error == GL_OUT_OF_MEMORY || error == GL_INVALID_FRAMEBUFFER_OPERATION) {
        return failure("there is not enough memory for a picture of %1×%2"_tr, size.width(), size.height());
    }
    if (error != GL_NO_ERROR) return failure("OpenGL reported error %1 while drawing"_tr, error);
    {
        QPainter painter(&image);
        // Not through the image's own pixel ratio, which a painter ignores below 1.
        painter.scale(shot.pixelRatio, shot.pixelRatio);
        Overlay overlay(painter, shot);
        target.renderer.paint(overlay);
        if (paintMore) paintMore(overlay);
    }
    return image;
}

}  // namespace kinetake
