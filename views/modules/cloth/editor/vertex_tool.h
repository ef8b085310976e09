#pragma once

#include <QCoreApplication>

#include "model/document/document.h"
#include "views/modules/cloth/editor/cloth_picking.h"

namespace kinetake {

namespace tool_mode {
inline constexpr std::string_view boxVertices = "box_vertices";
inline constexpr std::string_view brushVertices = "brush_vertices";
inline constexpr std::string_view pin = "pin";
inline constexpr std::string_view stitch = "stitch";
}  // namespace tool_mode

/// The four modes that work on a cloth's vertices: box, brush, pin and stitch. In every mode it draws the
/// pins, the stitches and the selected vertices.
class VertexTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(VertexTool)

public:
    explicit VertexTool(Viewport& viewport);

    bool hover(const Pointer& pointer) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

private:
    bool inMode(std::string_view mode) const;
    bool isActive() const;
    VertexSelection verticesWithin(const QRectF& box) const;
    VertexSelection verticesUnderBrush(QPointF pixel) const;
    void select(const VertexSelection& caught, bool adds, bool removes);
    void brushAlong(QPointF from, const Pointer& to);
    void clickToStitch(const std::optional<ClothHit>& hit);

    bool hovering_ = false;
    QPointF pressPixel_, lastPixel_;
    std::optional<QRectF> box_;
    VertexSelection beforeGesture_;
    double brushPixels_ = 26;
    std::optional<ClothHit> firstEnd_;  ///< Of a stitch that waits for its second.
};

}  // namespace kinetake
