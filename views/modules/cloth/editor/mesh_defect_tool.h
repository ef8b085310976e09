#pragma once

#include <QCoreApplication>
#include <QTimer>
#include <future>
#include <map>

#include "model/geometry/mesh_report.h"
#include "views/tools/tool.h"

namespace kinetake {

/// Lists and marks the defects of each cloth's mesh, with a button that welds its open seams.
class MeshDefectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MeshDefectTool)

public:
    struct WeldButton {
        QRectF place;
        ObjectId cloth = sceneId;
        double distance = 0;
    };

    explicit MeshDefectTool(Viewport& viewport);

    void setShown(bool shown);
    /// As they were last painted.
    const std::vector<WeldButton>& buttons() const { return buttons_; }

    bool hover(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override { return Qt::PointingHandCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override { return hover(pointer); }
    void release(const Pointer& pointer) override;
    void contentChanged() override;
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

private:
    /// A large mesh takes seconds, so it is examined on another thread.
    struct Analysis {
        std::shared_ptr<const Mesh> mesh;
        double weld = 0;
        std::future<MeshReport> pending;
        std::optional<MeshReport> report;
    };

    void collect();
    const WeldButton* buttonAt(QPointF pixel) const;
    void paintCard(Overlay& overlay, const Object& cloth, const Analysis& analysis);

    bool shown_ = false;
    std::map<ObjectId, Analysis> analyses_;
    QTimer collecting_;
    std::vector<WeldButton> buttons_;
};

}  // namespace kinetake
