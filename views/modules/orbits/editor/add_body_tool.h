#pragma once

#include <QCoreApplication>

#include "views/modules/orbits/editor/orbit_guides.h"
#include "views/tools/tool.h"

namespace kinetake {

namespace tool_mode {
inline constexpr std::string_view addBody = "add_body";
}

/// A click adds a body on a circular orbit, and a drag aims it. While the scene runs, it joins at that
/// moment.
class AddBodyTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(AddBodyTool)

public:
    using Tool::Tool;

    bool hover(const Pointer& pointer) override;
    void leave() override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override { leave(); }
    void contentChanged() override { plan_.reset(); }
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

    /// The body that a release would add.
    struct Plan {
        ObjectId system = sceneId;  ///< `sceneId` if the scene has none yet.
        orbits::Body body;
        bool star = false;
        Vec3 color;
        double drawnRadius = 0;
        /// The velocity to take from both it and a lone partner, so that the pair stays in view.
        Vec3 recoil;
        orbits::Prediction prediction;
    };
    /// Null while the mouse is elsewhere.
    const Plan* plan();

private:
    struct Aim {
        Vec3 place;
        bool star = false;
        std::optional<Vec3> tip;  ///< Of the arrow, once the press has become a drag.
    };

    const Object* targetSystem() const;
    Plan makePlan() const;
    void aimAt(const Aim& aim);

    std::optional<Aim> aim_;
    std::optional<Plan> plan_;
    QPointF pressPixel_;
};

}  // namespace kinetake
