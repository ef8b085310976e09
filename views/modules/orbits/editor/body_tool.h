#pragma once

#include <QCoreApplication>

#include "views/modules/orbits/editor/orbit_guides.h"
#include "views/tools/tool.h"

namespace kinetake {

/// Selects and drags the bodies of star systems, and shows the orbit of the selected one.
class BodyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BodyTool)

public:
    using Tool::Tool;

    bool hover(const Pointer& pointer) override;
    void leave() override { hot_.reset(); }
    Qt::CursorShape cursor() const override;
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void extendMenu(QMenu& menu, const Pointer& pointer) override;
    void contentChanged() override;
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

    /// What is known of the selected body in the frame on show.
    struct OrbitInfo {
        ObjectId system = sceneId;
        QString name, primary;
        Vec3 color;
        orbits::Body body;
        std::optional<orbits::Orbit> orbit;
        orbits::Prediction prediction;  ///< Only while the scene is paused.
    };
    /// Null unless a body is selected.
    const OrbitInfo* orbitInfo();

private:
    struct Pick {
        ObjectId system = sceneId;
        ObjectId owner = sceneId;  ///< The system itself for a row of its table.
        std::uint32_t id = 0;
        Vec3 centre;
        bool draggable = false;
    };

    struct Hold {
        /// As at the press: a camera that follows the body would otherwise chase the mouse.
        Projection projection;
        QPointF pressPixel;
        bool moved = false;
        bool live = false;
        bool wasFixed = false;
    };

    std::optional<Pick> pickAt(QPointF pixel) const;
    std::optional<OrbitInfo> inspectSelection() const;

    std::optional<Pick> hot_, clicked_;
    std::optional<Hold> hold_;
    std::optional<OrbitInfo> orbitInfo_;
    /// What `orbitInfo_` was made for; nothing once it is out of date.
    std::optional<std::pair<std::vector<ObjectId>, bool>> inspected_;
};

}  // namespace kinetake
