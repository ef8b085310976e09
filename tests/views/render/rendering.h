#pragma once

#include <QDir>
#include <QGuiApplication>
#include <QTemporaryDir>

#include "model/io/export/export.h"
#include "tests/support/outcome.h"
#include "tests/support/stage.h"
#include "views/catalog/render_modules.h"
#include "views/render/offscreen/offscreen_renderer.h"

namespace kinetake::test {

/// No display is opened, as in the `render` command.
class Rendering : public ::testing::Test {
protected:
    static void SetUpTestSuite() {
        static int count = 1;
        static std::string name = "test";
        static char* argument = name.data();
        qputenv("QT_QPA_PLATFORM", "offscreen");
        application = new QGuiApplication(count, &argument);
    }
    static void TearDownTestSuite() { delete application; }

    /// A square metre about the origin, facing the camera.
    static Mesh square() { return sheet({1, 0, 0}, {0, 1, 0}, 4, 4, {-0.5, -0.5, 0}); }

    ObjectId addCloth(Mesh mesh, const std::vector<Setting>& settings = {}) {
        stage.assets->addMesh("cloth.obj", std::move(mesh));
        const ObjectId id = stage.add("cloth", "cloth", {{"mesh", std::string("cloth.obj")}});
        stage.set(id, settings);
        return id;
    }

    Shot shotOf(Frame frame) const {
        Shot shot{.scene = std::make_shared<const Scene>(stage.scene),
                  .frame = std::make_shared<const Frame>(std::move(frame))};
        shot.viewHints = {.ground = false, .background = QColor(Qt::black)};
        shot.projection = Projection(Camera::lookingAt({0, 0, 3}, {}), {400, 300});
        shot.quality = Quality::Draft;
        return shot;
    }
    Shot firstShot() const { return shotOf(must(stage.start()).publish()); }

    QImage draw(const Shot& shot) {
        if (!renderer_) renderer_ = must(OffscreenRenderer::create(renderModules()));
        return must(renderer_->render(shot));
    }
    QColor colorAt(const Shot& shot, Vec3 point) {
        return draw(shot).pixelColor(shot.projection.toScreen(point).value().toPoint());
    }

    ExportSource takeOf(double seconds) const {
        const auto frames = std::make_shared<const std::vector<Frame>>(stage.run(seconds));
        return {std::make_shared<const Scene>(stage.scene), std::ssize(*frames),
                [frames](FrameIndex k) -> Result<FramePtr> { return FramePtr(frames, &frames->at(k)); }};
    }
    std::string pathOf(const QString& name) const { return folder_.filePath(name).toStdString(); }
    QStringList files() const { return QDir(folder_.path()).entryList(QDir::Files | QDir::Hidden); }

    Stage stage;

private:
    static inline QGuiApplication* application = nullptr;
    std::unique_ptr<OffscreenRenderer> renderer_;
    QTemporaryDir folder_;
};

inline int litPixels(const QImage& picture) {
    int count = 0;
    for (int y = 0; y < picture.height(); ++y) {
        for (int x = 0; x < picture.width(); ++x) count += qGray(picture.pixel(x, y)) > 20 ? 1 : 0;
    }
    return count;
}

}  // namespace kinetake::test
