#pragma once

#include "views/tools/tool.h"

#include <QCoreApplication>

namespace kinetake {

namespace tool_mode {
inline constexpr std::string_view ruler = "ruler", protractor = "protractor";
}

/// Adds a ruler with two clicks, or a protractor with three. A click on a body makes that point follow it.
class MeasureTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(MeasureTool)

public:
    using Tool::Tool;

    bool hover(const Pointer& pointer) override;
    Qt::CursorShape cursor() const override { return Qt::CrossCursor; }
    QString hint() const override;
    bool press(const Pointer& pointer) override { return hover(pointer); }
    void release(const Pointer& pointer) override;
    bool wantsKey(const QKeyEvent& event) const override;
    void key(const QKeyEvent& event) override;
    void paint(Overlay& overlay) override;

private:
    struct End {
        std::string followed;
        Vec3 place;
    };

    End endAt(const Pointer& pointer) const;

    std::string mode_;  ///< In which `ends_` were clicked.
    std::vector<End> ends_;
};

}  // namespace kinetake
