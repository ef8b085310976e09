#pragma once

#include <optional>

#include "model/pattern/pattern.h"
#include "views/tools/tool.h"

namespace kinetake {

/// Shows in the 3D view what is selected in a pattern: the outlines of panels, and the two sides of seams.
class PanelTool : public Tool {
public:
    using Tool::Tool;

    void setPendingSeam(ObjectId garment, const std::optional<Seam>& seam);
    void mark(Shot& shot) override;

private:
    ObjectId pendingGarment_ = sceneId;
    std::optional<Seam> pendingSeam_;
};

}  // namespace kinetake
