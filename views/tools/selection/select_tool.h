#pragma once

#include "views/tools/transform/transform_gesture.h"

namespace kinetake {

/// A click on an object, or on nothing. Shift or Ctrl adds it to the selection or takes it out.
void selectByClick(Document& document, std::optional<ObjectId> object, Qt::KeyboardModifiers modifiers);

/// The part of a tool that selects what is clicked, and moves it if the press becomes a drag.
class ObjectDragTool : public Tool {
public:
    using Tool::Tool;

    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const QKeyEvent& /*event*/) const override { return move_.has_value(); }
    void key(const QKeyEvent& event) override { move_->key(event); }
    void paint(Overlay& overlay) override;

protected:
    void take(std::optional<ObjectId> object, const Pointer& pointer);
    const std::optional<TransformGesture>& move() const { return move_; }
    QPointF pressPixel() const { return pressPixel_; }

private:
    std::optional<ObjectId> object_;
    QPointF pressPixel_;
    std::optional<TransformGesture> move_;
};

/// Selects objects by a click or a box, and drags solids. It is last, and takes every press.
class SelectTool : public ObjectDragTool {
    Q_DECLARE_TR_FUNCTIONS(SelectTool)

public:
    using ObjectDragTool::ObjectDragTool;

    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void extendMenu(QMenu& menu, const Pointer& pointer) override;
    void paint(Overlay& overlay) override;

private:
    bool dragsObject_ = false;
    std::optional<QRectF> box_;
};

}  // namespace kinetake
