#pragma once

#include "views/tools/tool.h"

#include <QCoreApplication>

namespace kinetake {

namespace tool_mode {
inline constexpr std::string_view connect = "connect";
}

/// Two clicks choose a body and what holds it, and a menu then asks for the kind of joint, or a spring.
class ConnectTool : public Tool {
    Q_DECLARE_TR_FUNCTIONS(ConnectTool)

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
    /// The second click.
    struct Anchor {
        ObjectId body = sceneId;  ///< `sceneId` for the world.
        Vec3 place;
    };

    /// Null until one is chosen, and in any other mode.
    const Object* firstBody() const;
    const Object* bodyAt(const Pointer& pointer) const;
    Anchor anchorAt(const Pointer& pointer) const;
    void offerKinds(ObjectId body, const Anchor& anchor, QPointF pixel);
    /// A spring if `kind` is empty.
    void add(ObjectId body, const Anchor& anchor, const std::string& kind, const QString& label);

    ObjectId first_ = sceneId;
};

}  // namespace kinetake
