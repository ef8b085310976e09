#pragma once

#include <QCoreApplication>
#include <optional>

#include "views/tools/tool.h"

namespace kinetake {

/// Holds a pendulum's bob on its arc, and lets it go at rest. The hold is recorded as keys.
class BobTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BobTool)

public:
    using Tool::Tool;

    bool hover(const Pointer& pointer) override { return bobAt(pointer.pixel).has_value(); }
    Qt::CursorShape cursor() const override { return hold_ ? Qt::ClosedHandCursor : Qt::OpenHandCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void paint(Overlay& overlay) override;

private:
    struct Hold {
        ObjectId pendulum = sceneId;
        QPointF pressPixel;
        double degrees = 0;               ///< It counts whole turns.
        std::optional<double> heldUntil;  ///< The time of the last key; nothing before the first.
        std::optional<FrameIndex> pausedAt;
    };

    std::optional<ObjectId> bobAt(QPointF pixel) const;
    void holdAt(const Pointer& pointer);

    std::optional<Hold> hold_;
};

}  // namespace kinetake
