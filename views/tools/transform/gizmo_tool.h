#pragma once

#include <QPolygonF>

#include "views/tools/transform/transform_gesture.h"

namespace kinetake {

/// The arrows, rings and boxes that move, turn and scale the selection.
class GizmoTool : public Tool {
public:
    /// One thing to take hold of, as it is on the screen.
    struct GizmoHandle {
        enum class Shape { Arrow, Box, Patch, Ring, Centre };
        Shape shape = Shape::Centre;
        AxisLock lock;
        QPolygonF outline;
    };

    using Tool::Tool;

    /// In the order in which they are picked; none outside the three modes.
    std::vector<GizmoHandle> handles() const;
    /// Transforms the selection from where the mouse is, until a click or Enter.
    void begin(TransformKind kind);

    bool hover(const Pointer& pointer) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override { gesture_->drag(pointer); }
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const QKeyEvent& /*event*/) const override { return gesture_.has_value(); }
    void key(const QKeyEvent& event) override { gesture_->key(event); }
    void paint(Overlay& overlay) override;

private:
    std::optional<TransformKind> shownKind() const;
    std::optional<AxisLock> lockAt(QPointF pixel) const;

    std::optional<AxisLock> hot_;
    std::optional<TransformGesture> gesture_;
};

}  // namespace kinetake
