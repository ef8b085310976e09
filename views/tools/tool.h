#pragma once

#include <QKeyEvent>
#include <QObject>

#include "views/render/core/overlay.h"

class QMenu;

namespace kinetake {

class Viewport;

/// Where the mouse is.
struct Pointer {
    QPointF pixel;  ///< Logical, in the viewport.
    Ray ray;
    Qt::KeyboardModifiers modifiers;
};

/// Something that the mouse or the keys do in the viewport. Each event is offered to the tools in turn,
/// until one takes it. A tool that works in one mode only asks `viewport().toolMode()`.
class Tool : public QObject {
public:
    explicit Tool(Viewport& viewport) : viewport_(viewport) {}

    /// The mouse moves with no gesture going on. True means that a press here would be this tool's: the
    /// tools after it hear `leave` instead.
    virtual bool hover(const Pointer& /*pointer*/) { return false; }
    virtual void leave() {}
    /// Whether something that it drags is here. An earlier tool that takes presses anywhere leaves these
    /// alone.
    virtual bool hasTargetAt(const Pointer& /*pointer*/) const { return false; }
    /// Its cursor and the line of help under the picture, while it has the hover or the gesture.
    virtual Qt::CursorShape cursor() const { return Qt::ArrowCursor; }
    virtual QString hint() const { return {}; }

    /// The left button goes down. True begins a gesture: `drag`s follow, then one `release` or `cancel`.
    virtual bool press(const Pointer& /*pointer*/) { return false; }
    virtual void drag(const Pointer& /*pointer*/) {}
    virtual void release(const Pointer& /*pointer*/) {}
    /// Esc, the right button or a lost focus. Undo whatever the gesture did.
    virtual void cancel() {}

    /// True takes this key from the window's shortcuts, and `key` follows. During a gesture, only the tool
    /// that has it is asked.
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void key(const QKeyEvent& /*event*/) {}

    /// Adds its entries to the menu of a right click.
    virtual void extendMenu(QMenu& /*menu*/, const Pointer& /*pointer*/) {}
    /// The viewport has a new frame or scene.
    virtual void contentChanged() {}

    /// Adds to `shot.marks` and `shot.marksOnTop`. After a change, call `viewport().update()`.
    virtual void mark(Shot& /*shot*/) {}
    /// Draws in 2D. After a change, call `viewport().updateOverlay()`, which is much cheaper.
    virtual void paint(Overlay& /*overlay*/) {}

protected:
    Viewport& viewport() const { return viewport_; }

private:
    Viewport& viewport_;
};

/// Tools are offered events in this order, and equals in the order in which they were added.
enum class ToolPriority {
    Buttons,  ///< On cards over the picture.
    Gizmo,
    EditModes,  ///< Modes that take every press, wherever it is.
    Handles,
    Glyphs,
    Points,
    Controls,
    Volumes,
    Surfaces,
    Selection,
};

}  // namespace kinetake
