#pragma once

#include <QString>
#include <optional>
#include <string_view>

#include "views/tools/tool.h"
#include "views/viewport/scene_view.h"

namespace kinetake {

class Document;
class SimulationModel;

/// What the left button does. Each has a checkable action in `Viewport::toolModeActions`.
namespace tool_mode {
inline constexpr std::string_view drag = "drag";  ///< Pulls on whatever is simulated; the default.
inline constexpr std::string_view move = "move";
inline constexpr std::string_view rotate = "rotate";
inline constexpr std::string_view scale = "scale";
inline constexpr std::string_view boxVertices = "box_vertices";
inline constexpr std::string_view brushVertices = "brush_vertices";
inline constexpr std::string_view pin = "pin";
inline constexpr std::string_view stitch = "stitch";
}  // namespace tool_mode

/// The main view: it shows the document's scene at the simulation's frame, and hands input to the tools.
class Viewport : public SceneView {
    Q_OBJECT

public:
    Viewport(Document& document, SimulationModel& simulation, QWidget* parent = nullptr);
    ~Viewport() override;

    Document& document() const { return document_; }
    SimulationModel& simulation() const { return simulation_; }

    const std::string& toolMode() const { return toolMode_; }
    void setToolMode(std::string_view mode);
    /// A checkable action that chooses this mode, one of an exclusive group. A new name makes a new mode.
    QAction* toolModeAction(std::string_view mode, const QString& text);

    /// Null if there is no tool of this class.
    template <class T>
    T* tool() const {
        for (const auto& candidate : tools_) {
            if (auto* found = dynamic_cast<T*>(candidate.get())) return found;
        }
        return nullptr;
    }

    /// Where the mouse is; nothing while it is outside.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    /// Begins a gesture with no button down, as a key does. The next left click releases it.
    void beginGesture(Tool& tool);
    /// Ends the gesture as a release would.
    void finishGesture();
    void cancelGesture();
    bool hasGesture() const { return gesture_ != nullptr; }

    void frameSelection();

Q_SIGNALS:
    void toolModeChanged();
    /// A sentence for the status bar.
    void notice(const QString& text);

protected:
    void completeShot(Shot& shot) override;
    void paintGuides(Overlay& overlay) override;
    bool leftButtonNavigates(const QMouseEvent& event) const override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    Document& document_;
    SimulationModel& simulation_;
    Tools tools_;
    Tool* gesture_ = nullptr;
    Tool* hovered_ = nullptr;
    std::optional<Pointer> pointer_;
    std::string toolMode_{tool_mode::drag};
};

}  // namespace kinetake
