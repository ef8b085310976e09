#pragma once

#include <QOpenGLWidget>
#include <QTimer>
#include <memory>

#include "views/render/renderer.h"

namespace kinetake {

class Navigator;

/// Shows a frame of a scene, and lets a person move round it. It edits nothing, so it serves as a preview.
class SceneView : public QOpenGLWidget {
    Q_OBJECT

public:
    explicit SceneView(QWidget* parent = nullptr);
    ~SceneView() override;

    /// Keeps the camera; call `frameAll` for a new subject. Either may be null.
    void setContent(ScenePtr scene, FramePtr frame);
    /// A second frame, drawn faintly for comparison; null for none.
    void setGhost(FramePtr ghost);
    /// Drawn over the content until they are replaced. See `markTrouble` in mesh_trouble.h.
    void setMarks(Sketch marks);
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
    void frameBounds(const Bounds& bounds);
    /// Draws through this camera object until the person moves the view; `sceneId` goes back.
    void lookThrough(ObjectId camera);
    ObjectId lookedThrough() const { return lookedThrough_; }

    /// W, A, S, D, Q and E move; the arrows or a drag look about; Esc ends it.
    void setFlying(bool flying);
    bool isFlying() const;

    /// Draws the 2D overlay again, which costs much less than `update`.
    void updateOverlay();
    QSize sizeHint() const override;

Q_SIGNALS:
    void cameraChanged();
    void flyingChanged(bool flying);

protected:
    /// Lets a subclass add its selection, history and marks before each picture.
    virtual void completeShot(Shot& /*shot*/) {}
    virtual void paintGuides(Overlay& /*overlay*/) {}
    /// Whether a press of the left button here is for the camera.
    virtual bool leftButtonNavigates(const QMouseEvent& event) const;
    bool isOnAxisMarker(QPointF pixel) const;
    /// True once a button that was pressed for the camera has moved it.
    bool isNavigating() const;

    void initializeGL() override;
    void resizeGL(int width, int height) override;
    void paintGL() override;
    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    class Canvas;

    void paintOverlay(QPainter& painter);
    void updateProjection();
    void noteMotion();
    void releaseRenderer();

    Shot shot_;
    Camera camera_;
    Sketch marks_;
    ObjectId lookedThrough_ = sceneId;
    bool guidesShown_ = true;
    /// What was framed while the widget had no size yet; framed again when it gets one.
    std::optional<Bounds> pendingFraming_;
    QString problem_;
    QTimer settling_;  ///< Runs while things move, so that pictures are drafts.
    std::unique_ptr<Renderer> renderer_;
    std::unique_ptr<Navigator> navigator_;
    Canvas* canvas_;
};

}  // namespace kinetake
