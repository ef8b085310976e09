#pragma once

#include "views/modules/cloth/editor/cloth_picking.h"
#include "views/modules/cloth/editor/shape_edit.h"

namespace kinetake {

namespace tool_mode {
inline constexpr std::string_view shape = "shape";
}  // namespace tool_mode

/// Drags and smooths a cloth's vertices with time stopped. In any mode, it is also what the gizmo and its
/// keys transform selected vertices through.
class ShapeTool : public Tool, public VertexTransformer {
    Q_DECLARE_TR_FUNCTIONS(ShapeTool)

public:
    explicit ShapeTool(Viewport& viewport);

    ShapeMode mode() const { return mode_; }
    void setMode(ShapeMode mode) { mode_ = mode; }
    /// In metres, along the cloth.
    double softRadius() const { return softRadius_; }
    void setSoftRadius(double radius) { softRadius_ = radius; }
    void smoothSelection();

    bool hover(const Pointer& pointer) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

    std::optional<Vec3> middleOfVertices() const override;
    void beginTransform() override;
    void transform(PartialTransform partial) override;
    void finishTransform() override;
    void cancelTransform() override;

private:
    struct Press {
        ClothHit hit;
        QPointF pixel;
        bool smooths = false;
        bool isDrag = false;
    };

    void beginEdit(const VertexSelection& chosen, bool movesPins);
    void selectByClicking(const ClothHit& hit, Qt::KeyboardModifiers modifiers);

    ShapeMode mode_ = ShapeMode::AsCloth;
    double softRadius_ = 0.1;
    bool hovering_ = false;
    std::optional<Press> press_;
    std::unique_ptr<ShapeEdit> edit_;
};

}  // namespace kinetake
