#pragma once

#include <QKeyEvent>
#include <memory>

#include "model/core/vec3.h"

class QPainter;

namespace kinetake {

class PatternCanvas;

/// Where the mouse is in the Pattern dock.
struct PatternPointer {
    QPointF pixel;
    Vec3 point;
    Qt::KeyboardModifiers modifiers;
};

/// What the left button does in the Pattern dock. To cancel what it has begun, the canvas makes a new one.
class PatternTool {
public:
    explicit PatternTool(PatternCanvas& canvas) : canvas_(canvas) {}
    virtual ~PatternTool() = default;

    virtual QString hint() const = 0;
    /// Whether it has begun something that Esc would cancel.
    virtual bool isBusy() const = 0;

    virtual void press(const PatternPointer& pointer) = 0;
    /// With the button up or down.
    virtual void move(const PatternPointer& pointer) = 0;
    virtual void release(const PatternPointer& pointer) = 0;
    virtual void doubleClick(const PatternPointer& pointer) { press(pointer); }
    virtual bool wantsKey(const QKeyEvent& /*event*/) const { return false; }
    virtual void key(const QKeyEvent& /*event*/) {}
    virtual void paint(QPainter& painter) = 0;

protected:
    PatternCanvas& canvas() const { return canvas_; }

private:
    PatternCanvas& canvas_;
};

enum class PatternMode { Edit, Polygon, Rectangle, Sew, Hole, FoldLine };

std::unique_ptr<PatternTool> makePatternEditTool(PatternCanvas& canvas);
std::unique_ptr<PatternTool> makePatternDrawTool(PatternCanvas& canvas, PatternMode mode);
std::unique_ptr<PatternTool> makePatternSewTool(PatternCanvas& canvas);

}  // namespace kinetake
