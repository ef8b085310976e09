#include "views/viewport/screen.h"

#include <QElapsedTimer>
#include <QOffscreenSurface>
#include <QOpenGLContext>
#include <QOpenGLFramebufferObject>
#include <QOpenGLWidget>
#include <QPainter>

namespace kinetake {
namespace {

QSurfaceFormat coreFormat() {
    QSurfaceFormat format = QSurfaceFormat::defaultFormat();
    format.setRenderableType(QSurfaceFormat::OpenGL);
    format.setVersion(3, 3);
    format.setProfile(QSurfaceFormat::CoreProfile);
    format.setSamples(0);
    return format;
}

bool isModernEnough(const QOpenGLContext& context) {
    return !context.isOpenGLES() && context.format().version() >= qMakePair(3, 3);
}

/// Only the window's thread may make one.
std::shared_ptr<QOffscreenSurface> makeSurface() {
    auto surface = std::make_shared<QOffscreenSurface>();
    surface->setFormat(coreFormat());
    surface->create();
    return surface;
}

class WindowlessContext : public DrawingContext {
public:
    explicit WindowlessContext(std::shared_ptr<QOffscreenSurface> surface = makeSurface())
        : surface_(std::move(surface)) {
        context_.setFormat(coreFormat());
        context_.create();
    }

    bool makeCurrent() override {
        return context_.isValid() && isModernEnough(context_) && surface_->isValid() &&
               context_.makeCurrent(surface_.get());
    }
    void doneCurrent() { context_.doneCurrent(); }

private:
    std::shared_ptr<QOffscreenSurface> surface_;
    QOpenGLContext context_;
};

class EmbeddedScreen : public QOpenGLWidget, public Screen {
public:
    EmbeddedScreen(QWidget& parent, RenderModules modules, Draw draw)
        : QOpenGLWidget(&parent), modules_(modules), draw_(std::move(draw)) {
        setFormat(coreFormat());
    }
    ~EmbeddedScreen() override { releaseRenderer(); }

    QWidget& widget() override { return *this; }
    Renderer* renderer() override { return renderer_.get(); }
    void redraw() override { update(); }
    QImage picture() override { return grabFramebuffer(); }

protected:
    void initializeGL() override {
        if (!isModernEnough(*context())) return;
        renderer_ = std::make_unique<Renderer>(modules_);
        // A widget gets a new context when it moves to another window.
        connect(context(), &QOpenGLContext::aboutToBeDestroyed, this, &EmbeddedScreen::releaseRenderer,
                Qt::DirectConnection);
    }

    void paintGL() override {
        if (renderer_) draw_(*renderer_, defaultFramebufferObject());
    }

private:
    void releaseRenderer() {
        if (!renderer_) return;
        disconnect(context(), nullptr, this, nullptr);
        makeCurrent();
        renderer_.reset();
        doneCurrent();
    }

    RenderModules modules_;
    Draw draw_;
    std::unique_ptr<Renderer> renderer_;
};

class CopiedScreen : public QWidget, public Screen {
public:
    CopiedScreen(QWidget& parent, RenderModules modules, Draw draw)
        : QWidget(&parent), modules_(modules), draw_(std::move(draw)) {
        setAttribute(Qt::WA_OpaquePaintEvent);
    }
    ~CopiedScreen() override {
        if (!renderer_) return;
        context_.makeCurrent();
        renderer_.reset();
        target_.reset();
        context_.doneCurrent();
    }

    QWidget& widget() override { return *this; }
    Renderer* renderer() override { return renderer_.get(); }
    double milliseconds() const override { return milliseconds_; }

    void redraw() override {
        stale_ = true;
        update();
    }

    QImage picture() override {
        drawPicture();
        return picture_;
    }

protected:
    void paintEvent(QPaintEvent* /*event*/) override {
        if (stale_ || picture_.size() != pixels()) drawPicture();
        QPainter painter(this);
        if (picture_.isNull()) painter.fillRect(rect(), palette().window());
        painter.drawImage(0, 0, picture_);
    }

private:
    QSize pixels() const { return (QSizeF(size()) * devicePixelRatioF()).toSize(); }

    void drawPicture() {
        stale_ = false;
        if (pixels().isEmpty() || !context_.makeCurrent()) return;
        QElapsedTimer clock;
        clock.start();
        if (!renderer_) renderer_ = std::make_unique<Renderer>(modules_);
        if (!target_ || target_->size() != pixels()) {
            target_ = std::make_unique<QOpenGLFramebufferObject>(
                pixels(), QOpenGLFramebufferObject::CombinedDepthStencil);
            picture_ = QImage(pixels(), QImage::Format_RGB32);
        }
        draw_(*renderer_, target_->handle());
        readPicture(picture_);
        picture_.setDevicePixelRatio(devicePixelRatioF());
        // This thread may next use EGL, which refuses to start beside a current GLX context.
        context_.doneCurrent();
        milliseconds_ = static_cast<double>(clock.nsecsElapsed()) * 1e-6;
    }

    RenderModules modules_;
    Draw draw_;
    WindowlessContext context_;
    std::unique_ptr<QOpenGLFramebufferObject> target_;
    std::unique_ptr<Renderer> renderer_;
    QImage picture_;
    bool stale_ = true;
    double milliseconds_ = 0;
};

bool hasGraphicsCard() {
    WindowlessContext probe;
    return probe.makeCurrent() && !Renderer::isSoftware();
}

}  // namespace

ContextMaker contextsLikeTheScreen() {
    return [surface = makeSurface()] { return std::make_unique<WindowlessContext>(surface); };
}

Screen* Screen::create(QWidget& parent, RenderModules modules, Draw draw) {
    static const QByteArray wish = qgetenv("KINETAKE_SCREEN");
    static const bool embedded = wish == "embedded" || (wish != "copied" && hasGraphicsCard());
    if (embedded) return new EmbeddedScreen(parent, modules, std::move(draw));
    return new CopiedScreen(parent, modules, std::move(draw));
}

}  // namespace kinetake
