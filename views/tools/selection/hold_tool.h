#pragma once

#include "views/tools/selection/select_tool.h"
#include "views/viewport/picking.h"

namespace kinetake {

/// Carries and throws balls and rigid bodies. The drag is written into the scene as a `hold`, so a replay is
/// exact. Before the scene has been played, it moves where the body starts instead.
class HoldTool : public ObjectDragTool {
    Q_DECLARE_TR_FUNCTIONS(HoldTool)

public:
    using ObjectDragTool::ObjectDragTool;

    bool hover(const Pointer& pointer) override;
    bool hasTargetAt(const Pointer& pointer) const override { return holdableAt(pointer).has_value(); }
    Qt::CursorShape cursor() const override { return carried_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;

private:
    struct Carried {
        ObjectId body = sceneId;
        Vec3 point, ownPoint;          ///< Where it was taken: in the world, and in its own axes.
        std::optional<ObjectId> hold;  ///< Nothing until the hand has closed.
        std::optional<FrameIndex> pausedAt;
    };

    std::optional<BodyHit> holdableAt(const Pointer& pointer) const;
    bool movesTheStart() const;
    void carryTo(QPointF pixel);

    std::optional<Carried> carried_;
};

}  // namespace kinetake
