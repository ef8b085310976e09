#pragma once

#include <QCoreApplication>

#include "views/tools/tool.h"

namespace kinetake {

/// Marks the vertices at which cloth crosses itself or a collider in the frame on show.
class CrossingTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(CrossingTool)

public:
    using Tool::Tool;

    void setShown(bool shown);
    void mark(Shot& shot) override;
    void paint(Overlay& overlay) override;

private:
    bool shown_ = true;
};

}  // namespace kinetake
