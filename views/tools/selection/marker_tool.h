#pragma once

#include "views/tools/selection/select_tool.h"

namespace kinetake {

/// Stands for an object that has a place but nothing to draw, such as a wind, a source or a camera.
struct Marker {
    const Object* object = nullptr;  ///< In the scene that the viewport shows.
    Vec3 place;
    QPointF pixel;
};

std::vector<Marker> markersOf(const Viewport& viewport);
std::optional<ObjectId> markerAt(const Viewport& viewport, QPointF pixel);

/// Draws the markers, and selects and drags them.
class MarkerTool : public ObjectDragTool {
    Q_DECLARE_TR_FUNCTIONS(MarkerTool)

public:
    using ObjectDragTool::ObjectDragTool;

    bool hover(const Pointer& pointer) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::SizeAllCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

private:
    std::optional<ObjectId> hot_;
};

}  // namespace kinetake
