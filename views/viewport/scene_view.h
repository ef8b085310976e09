#pragma once

#include <QElapsedTimer>
#include <QTimer>
#include <QWidget>
#include <memory>

#include "views/render/renderer.h"

namespace kinetake {

class Navigator;
class Screen;

/// Shows a frame of a scene, and lets a person move round it. It edits nothing, so it serves as a preview.
class SceneView : public QWidget {
    Q_OBJECT

public:
    /// Without modules it draws plain meshes, points and lines.
    explicit SceneView(RenderModules modules = {}, QWidget* parent = nullptr);
    ~SceneView() override;

    /// Keeps the camera; call `frameAll` for a new subject. Either may be null.
    void setContent(ScenePtr scene, FramePtr frame);
    /// A second frame, drawn faintly for comparison; null for none.
    void setGhost(FramePtr ghost);
    /// Drawn over the content until they are replaced. See `markDefects` in mesh_defects.h.
    void setMarks(DebugDraw marks);
    void setMode(DrawMode mode);
    void setGridShown(bool shown);
    /// The axis marker, hints and everything that tools draw. A presentation has none.
    void setGuidesShown(bool shown);

    /// What is on show. Its scene and frame are never null.
    const Shot& shot() const { return shot_; }
    const Projection& projection() const { return shot_.projection; }
    bool guidesShown() const { return guidesShown_; }

    const Camera& camera() const { return camera_; }
    void setCamera(const Camera& camera);
    void frameAll();
    void frameBounds(const Aabb& bounds);
    /// Looks from this side, such as {0, 0, 1} for the front: orthographically, until the view is turned.
    void viewFrom(Vec3 side);
    /// Draws through this camera object until the person moves the view; `sceneId` goes back.
    void lookThrough(ObjectId camera);
    ObjectId lookedThrough() const { return lookedThrough_; }

    /// W, A, S, D, Q and E move; the arrows or a drag look about; Esc ends it.
    void setFlying(bool flying);
    bool isFlying() const;

    /// Draws the picture now, without its overlay, and returns its device pixels.
    QImage grabFramebuffer();
    /// Draws the picture again soon. QWidget's own would repaint the old one.
    void update();
    /// Draws the 2D overlay again, which costs much less than `update`.
    void updateOverlay();
    QSize sizeHint() const override;

Q_SIGNALS:
    void cameraChanged();
    void flyingChanged(bool flying);
    /// A picture of `shot()` is on its way to the screen.
    void drawn();

protected:
    /// What is going on behind the view, which decides how much a software renderer may spend on it.
    enum class Activity { Idle, Playing, Simulating };
    void setActivity(Activity activity);

    /// Whether a hand is changing the scene, and waiting to see each frame that comes of it.
    virtual bool isSteered() const { return false; }
    /// Lets a subclass add its selection, history and marks before each picture.
    virtual void completeShot(Shot& /*shot*/) {}
    virtual void reserveCorners(Overlay& /*overlay*/) {}
    virtual void paintGuides(Overlay& /*overlay*/) {}
    /// Whether a press of the left button here is for the camera.
    virtual bool leftButtonNavigates(const QMouseEvent& event) const;
    /// True once a button that was pressed for the camera has moved it.
    bool isNavigating() const;

    void resizeEvent(QResizeEvent* event) override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Canvas;

    void paintOverlay(QPainter& painter);
    void updateProjection();
    void noteMotion(bool newFrame = false);
    void refine();
    void drawShot(Renderer& renderer, unsigned framebuffer);

    RenderModules modules_;
    Shot shot_;
    Camera camera_;
    DebugDraw marks_;
    ObjectId lookedThrough_ = sceneId;
    bool guidesShown_ = true;
    Activity activity_ = Activity::Idle;
    /// What was last framed. Until the person moves the camera, a new size frames it again.
    std::optional<Aabb> framed_;
    QString problem_;
    QTimer settling_;  ///< Runs while things move, so that pictures are drafts.
    QTimer resting_;   ///< Runs until the solver has had its share of the processor since the last picture.
    QElapsedTimer sincePicture_;
    bool software_ = false;
    std::unique_ptr<Navigator> navigator_;
    Screen* screen_;
    Canvas* canvas_;
};

}  // namespace kinetake
