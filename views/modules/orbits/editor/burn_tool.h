#pragma once

#include "views/modules/orbits/editor/orbit_guides.h"
#include "views/tools/tool.h"

#include <QCoreApplication>

namespace kinetake {

/// Shows the selected burn as an arrow to drag, with the path that it leads to.
class BurnTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(BurnTool)

public:
    using Tool::Tool;

    bool hover(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override { return Qt::OpenHandCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override;
    void drag(const Pointer& pointer) override;
    void release(const Pointer& pointer) override;
    void cancel() override;
    void contentChanged() override { planned_.reset(); }
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

    /// The burn at its own moment.
    struct Plan {
        ObjectId burn = sceneId;
        Vec3 place, deltaV;
        Transform axes;
        double circularSpeed = 1;
        QString unit;
        orbits::Prediction prediction;
    };

    /// Null unless a burn is selected, and the take has come as far.
    const Plan* plan();
    Vec3 tipOf(const Plan& plan) const;

private:
    std::optional<Plan> makePlan() const;
    double metresPerSpeed(const Plan& plan) const;

    std::optional<Plan> plan_;
    /// The selection that `plan_` was made for; nothing once it is out of date.
    std::optional<std::vector<ObjectId>> planned_;
};

}  // namespace kinetake
