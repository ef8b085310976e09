#pragma once

#include <QCoreApplication>

#include "views/modules/cloth/editor/cloth_picking.h"
#include "views/modules/cloth/editor/pause_when_settled.h"

namespace kinetake {

/// Pulls on cloth. The drag is written into the scene as a `grab` while it happens, and the solver feels
/// nothing but that, so a replay is exact. A pin is released for the drag, and holds again where that ends.
class GrabTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(GrabTool)

public:
    using Tool::Tool;

    /// In metres: cloth this near to what is held follows too.
    double softRadius() const { return softRadius_; }
    void setSoftRadius(double radius) { softRadius_ = radius; }

    bool hover(const Pointer& pointer) override;
    void leave() override;
    bool hasTargetAt(const Pointer& pointer) const override;
    Qt::CursorShape cursor() const override { return held_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void contentChanged() override;
    void paint(Overlay& overlay) override;

private:
    struct Hold {
        ClothHit hit;
        Indices vertices;
        QPointF pressPixel;
        Vec3 pressPoint;
        std::optional<ObjectId> grab;  ///< Nothing until the press has become a drag.
        std::optional<FrameIndex> pausedAt;
        Indices toPin;  ///< At the end: the pins that it drags, or whatever P has asked for.
    };

    Indices pinsAmong(ObjectId cloth, const Indices& vertices, double time) const;

    double softRadius_ = 0.03;
    bool hovering_ = false;
    std::optional<Hold> held_;
    std::optional<PauseWhenSettled> settling_;
};

}  // namespace kinetake
