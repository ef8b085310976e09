#pragma once

#include <QCoreApplication>

#include "model/core/function_ref.h"
#include "model/sim/control.h"
#include "views/tools/tool.h"

namespace kinetake {

/// Runs the scene's key controls, and lists them on a card.
class ControlTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ControlTool)

public:
    using Tool::Tool;

    bool press(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void paint(Overlay& overlay) override;

    /// One line of the card. Controls with the same caption share it.
    struct Line {
        QString text;
        std::vector<std::pair<QString, int>> keys;  ///< Each with its direction.
    };
    std::vector<Line> lines() const;

private:
    std::vector<ControlSettings> controlsWhere(FunctionRef<bool(const QString& key)> matches) const;
    std::vector<ControlSettings> controlsFor(const QKeyEvent& event) const;
    void run(const std::vector<ControlSettings>& controls);
    void restart(bool reseeds);
};

}  // namespace kinetake
