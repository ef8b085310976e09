#pragma once

#include <QCoreApplication>
#include <QTimer>

#include "views/tools/tool.h"

namespace kinetake {

/// Records the mouse as the path of a scene's pointers, and leaves copies of emitters where it clicks.
/// A mouse that passes over a replay changes nothing; a click takes over from there.
class PointerTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(PointerTool)

public:
    explicit PointerTool(Viewport& viewport);

    bool hover(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override;
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void contentChanged() override;

private:
    std::vector<const Object*> pointers() const;
    std::vector<const Object*> copiedEmitters() const;
    bool isRunning() const;
    bool isReplaying() const;
    void followSoon();
    void follow();
    void leaveCopies(const Pointer& pointer);

    QTimer resting_;  ///< Runs after each edit, since a mouse may report many times in one frame.
    bool moved_ = false;
    bool wasFollowing_ = false;
    FrameIndex lastShown_ = 0;
    FrameIndex lastMoved_ = 0;  ///< The tick in which the last move began.
    FrameIndex glide_ = 1;      ///< How many ticks it takes.
};

}  // namespace kinetake
