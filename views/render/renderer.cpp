#include "views/render/renderer.h"

#include <QPainter>

#include "views/render/annotations/chart_layer.h"
#include "views/render/annotations/instrument_layer.h"
#include "views/render/annotations/line_layers.h"
#include "views/render/core/debug_draw_painter.h"
#include "views/render/core/ground_grid.h"
#include "views/render/core/lighting.h"
#include "views/render/meshes/mesh_layer.h"
#include "views/render/points/point_layer.h"

namespace kinetake {
namespace {

void copyPixels(GLuint from, GLuint to, QSize size, GLbitfield buffers) {
    glBindFramebuffer(GL_READ_FRAMEBUFFER, from);
    glBindFramebuffer(GL_DRAW_FRAMEBUFFER, to);
    glBlitFramebuffer(0, 0, size.width(), size.height(), 0, 0, size.width(), size.height(), buffers,
                      GL_NEAREST);
}

class MultisampleTarget {
public:
    GLuint sized(QSize size) {
        if (std::exchange(size_, size) != size) {
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer_.id());
            attach(color_, GL_RGBA8, GL_COLOR_ATTACHMENT0);
            attach(depth_, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL_ATTACHMENT);
        }
        return framebuffer_.id();
    }

private:
    void attach(const gl::Renderbuffer& buffer, GLenum format, GLenum attachment) const {
        constexpr GLsizei samples = 4;  // The most that OpenGL 3.3 promises.
        glBindRenderbuffer(GL_RENDERBUFFER, buffer.id());
        glRenderbufferStorageMultisample(GL_RENDERBUFFER, samples, format, size_.width(), size_.height());
        glFramebufferRenderbuffer(GL_FRAMEBUFFER, attachment, GL_RENDERBUFFER, buffer.id());
    }

    gl::Framebuffer framebuffer_;
    gl::Renderbuffer color_, depth_;
    QSize size_;
};

struct DepthCopy {
    void take(GLuint from, QSize wanted) {
        if (std::exchange(size, wanted) != wanted) {
            texture.allocate(size, GL_DEPTH24_STENCIL8, GL_DEPTH_STENCIL, GL_UNSIGNED_INT_24_8, nullptr,
                             GL_NEAREST);
            glBindFramebuffer(GL_FRAMEBUFFER, framebuffer.id());
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_DEPTH_STENCIL_ATTACHMENT, GL_TEXTURE_2D, texture.id(),
                                   0);
            glDrawBuffer(GL_NONE);
            glReadBuffer(GL_NONE);
        }
        copyPixels(from, framebuffer.id(), size, GL_DEPTH_BUFFER_BIT);
    }

    gl::Framebuffer framebuffer;
    gl::Texture texture;
    QSize size;
};

/// Shading every pixel of the wall is a quarter of a draft's cost in software, and copying it next to none.
struct KeptBackdrop {
    gl::Framebuffer framebuffer;
    gl::Texture texture;
    QSize size;
    QColor color;
};

}  // namespace

void readPicture(QImage& picture) {
    if (picture.isNull()) return;
    glReadPixels(0, 0, picture.width(), picture.height(), GL_BGRA, GL_UNSIGNED_INT_8_8_8_8_REV,
                 picture.bits());
    picture.mirror();
}

struct Renderer::Resources {
    bool unfinished = false;
    RenderLayers layers;
    DebugDrawPainter debugDrawPainter;
    gl::Program backdrop{"backdrop"};
    gl::VertexArray noVertices;
    MultisampleTarget multisampled;
    DepthCopy depth;
    KeptBackdrop keptBackdrop;
};

class Renderer::Pass : public RenderPass {
public:
    Pass(const Shot& picture, Resources& resources) : RenderPass(picture), resources_(resources) {}

    Status run(GLuint framebuffer) {
        resources_.unfinished = false;
        target_ = shot.quality == Quality::Fine ? resources_.multisampled.sized(pixels) : framebuffer;
        reset(Stage::Opaque);
        drawBackground();
        for (const auto& [order, layer] : resources_.layers) {
            reset(Stage::Opaque);
            layer->drawOpaque(*this);
        }
        reset(Stage::Blended);
        if (shot.grid && (shot.viewHints.ground || shot.scene->root.value<bool>("grid_numbers")))
            draw(groundGrid(shot));
        for (const auto& [order, layer] : resources_.layers) {
            reset(Stage::Blended);
            layer->drawTransparent(*this);
        }
        reset(Stage::Blended);
        draw(shot.marks);
        glDisable(GL_DEPTH_TEST);
        draw(shot.marksOnTop);

        if (target_ != framebuffer) copyPixels(target_, framebuffer, pixels, GL_COLOR_BUFFER_BIT);
        glBindFramebuffer(GL_FRAMEBUFFER, framebuffer);
        glDepthMask(GL_TRUE);
        if (!problem_.empty()) return failure("the graphics driver refused a shader: %1"_tr, problem_);
        return {};
    }

    void use(gl::Program& program) override {
        program.bind();
        if (problem_.empty()) problem_ = program.problem();
        const Transform& view = shot.projection.view();
        program.set("viewMatrix", view);
        program.set("projectionMatrix", shot.projection.matrix());
        program.set("viewportPixels", Eigen::Vector2d(pixels.width(), pixels.height()));
        program.set("pixelRatio", shot.pixelRatio);
        program.set("orthographic", shot.projection.camera().orthographic ? 1.0 : 0.0);
        program.set("keyLight", view.direction(keyLight));
        program.set("worldUp", view.axis(1));
        program.set("keyColor", lighting_.key);
        program.set("fillColor", lighting_.fill);
        program.set("skyColor", lighting_.sky);
        program.set("groundColor", lighting_.ground);
        program.set("shadowStrength", lighting_.shadow);
        const Glow& glow = shot.viewHints.glow;
        program.set("glowPlace", view.point(glow.position));
        program.set("glowRadius", glow.radius);
        program.set("glowColor", glow.color);
    }

    void draw(const DebugDraw& debugDraw) override { resources_.debugDrawPainter.draw(*this, debugDraw); }

    void drawScreen() override {
        resources_.noVertices.bind();
        glDrawArrays(GL_TRIANGLES, 0, 3);
    }

    void bindSceneDepth(unsigned unit) override {
        if (!std::exchange(depthCopied_, true)) {
            GLint bound = 0, texture = 0;
            glGetIntegerv(GL_DRAW_FRAMEBUFFER_BINDING, &bound);
            glActiveTexture(GL_TEXTURE0);
            glGetIntegerv(GL_TEXTURE_BINDING_2D, &texture);
            resources_.depth.take(target_, pixels);
            glBindTexture(GL_TEXTURE_2D, texture);
            glBindFramebuffer(GL_FRAMEBUFFER, bound);
        }
        resources_.depth.texture.bind(unit);
    }

    void restoreTarget() override {
        glBindFramebuffer(GL_FRAMEBUFFER, target_);
        glViewport(0, 0, pixels.width(), pixels.height());
    }

    void askForAnother() override { resources_.unfinished = true; }

private:
    enum class Stage { Opaque, Blended };

    void reset(Stage stage) {
        restoreTarget();
        glEnable(GL_DEPTH_TEST);
        glDepthFunc(GL_LEQUAL);
        glDepthMask(stage == Stage::Opaque ? GL_TRUE : GL_FALSE);
        (stage == Stage::Opaque ? glDisable : glEnable)(GL_BLEND);
        glBlendEquation(GL_FUNC_ADD);
        glBlendFunc(GL_ONE, GL_ONE_MINUS_SRC_ALPHA);
        glDisable(GL_CULL_FACE);
        glDisable(GL_STENCIL_TEST);
        glDisable(GL_SCISSOR_TEST);
        glEnable(GL_PROGRAM_POINT_SIZE);
        glActiveTexture(GL_TEXTURE0);
    }

    void drawBackdrop() {
        const QColor color = shot.background;
        glDisable(GL_DEPTH_TEST);
        use(resources_.backdrop);
        resources_.backdrop.set("color", Vec3{color.redF(), color.greenF(), color.blueF()});
        drawScreen();
    }

    void copyBackdrop() {
        KeptBackdrop& kept = resources_.keptBackdrop;
        if (kept.size != pixels || kept.color != shot.background) {
            kept.size = pixels;
            kept.color = shot.background;
            kept.texture.allocate(pixels, GL_RGBA8, GL_RGBA, GL_UNSIGNED_BYTE);
            glBindFramebuffer(GL_FRAMEBUFFER, kept.framebuffer.id());
            glFramebufferTexture2D(GL_FRAMEBUFFER, GL_COLOR_ATTACHMENT0, GL_TEXTURE_2D, kept.texture.id(), 0);
            drawBackdrop();
        }
        copyPixels(kept.framebuffer.id(), target_, pixels, GL_COLOR_BUFFER_BIT);
    }

    void drawBackground() {
        if (shot.transparent) {
            glClearColor(0, 0, 0, 0);
            glClear(GL_COLOR_BUFFER_BIT);
        } else if (const std::optional<QColor>& plain = shot.viewHints.background) {
            glClearColor(plain->redF(), plain->greenF(), plain->blueF(), 1);
            glClear(GL_COLOR_BUFFER_BIT);
        } else if (shot.quality == Quality::Draft) {
            copyBackdrop();
        } else {
            drawBackdrop();
        }
        glClear(GL_DEPTH_BUFFER_BIT | GL_STENCIL_BUFFER_BIT);
    }

    Resources& resources_;
    const Lighting& lighting_ = Lighting::of(*shot.scene);
    GLuint target_ = 0;
    bool depthCopied_ = false;
    std::string problem_;
};

Renderer::Renderer(RenderModules modules) : resources_(std::make_unique<Resources>()) {
    RenderLayers& layers = resources_->layers;
    layers.emplace(DrawOrder::Meshes, makeMeshLayer(modules));
    layers.emplace(DrawOrder::Lines, makeLineLayer());
    layers.emplace(DrawOrder::Arrows, makeArrowLayer());
    layers.emplace(DrawOrder::Charts, makeChartLayer());
    layers.emplace(DrawOrder::Points, makePointLayer(modules));
    layers.emplace(DrawOrder::Arrows, makeInstrumentLayer());
    for (const RenderModule& family : modules) {
        if (family.addLayers) family.addLayers(layers);
    }
}

Renderer::~Renderer() = default;

bool Renderer::isSoftware() {
    return gl::rendersInSoftware();
}

Status Renderer::draw(const Shot& shot, unsigned framebuffer) {
    return Pass(shot, *resources_).run(framebuffer);
}

bool Renderer::wantsAnother() const {
    return resources_->unfinished;
}

void Renderer::paint(Overlay& overlay) {
    overlay.painter.setRenderHints(QPainter::Antialiasing | QPainter::TextAntialiasing);
    for (const auto& [order, layer] : resources_->layers) {
        overlay.painter.save();
        layer->paint(overlay);
        overlay.painter.restore();
    }
}

}  // namespace kinetake
