#pragma once

#include <QString>
#include <map>
#include <memory>
#include <optional>
#include <string_view>

#include "views/tools/proxies.h"
#include "views/tools/tool.h"
#include "views/viewport/scene_view.h"

class QActionGroup;

namespace kinetake {

class Document;
class SimulationModel;

/// What the left button does. Modules add more; see `addToolMode`.
namespace tool_mode {
inline constexpr std::string_view drag = "drag";  ///< Pulls on whatever is simulated; the default.
inline constexpr std::string_view move = "move";
inline constexpr std::string_view rotate = "rotate";
inline constexpr std::string_view scale = "scale";

}  // namespace tool_mode

/// The main view: it shows the document's scene at the simulation's frame, and hands input to the tools.
class Viewport : public SceneView {
    Q_OBJECT

public:
    Viewport(Document& document, SimulationModel& simulation, RenderModules modules,
             QWidget* parent = nullptr);
    ~Viewport() override;

    Document& document() const { return document_; }
    SimulationModel& simulation() const { return simulation_; }

    const std::string& toolMode() const { return toolMode_; }
    void setToolMode(std::string_view mode);
    /// A checkable action that chooses this mode, one of an exclusive group. A new name makes a new mode.
    QAction* toolModeAction(std::string_view mode, const QString& text);

    /// Transforms go in steps. Ctrl does the opposite while it is held.
    bool isSnapping() const { return snapping_; }
    void setSnapping(bool snapping) { snapping_ = snapping; }

    template <class T>
    void addTool(ToolPriority priority) {
        tools_.emplace(priority, std::make_unique<T>(*this))->second->contentChanged();
    }
    /// Null if there is no tool of this class.
    template <class T>
    T* tool() const {
        for (const auto& [priority, candidate] : tools_) {
            if (auto* found = dynamic_cast<T*>(candidate.get())) return found;
        }
        return nullptr;
    }

    /// Whether any tool has something to drag here.
    bool hasTargetAt(const Pointer& pointer) const;

    /// Where the mouse is; nothing while it is outside.
    const std::optional<Pointer>& pointer() const { return pointer_; }
    /// Begins a gesture with no button down, as a key does. The next left click releases it.
    void beginGesture(Tool& tool);
    /// Ends the gesture as a release would.
    void finishGesture();
    void cancelGesture();
    bool hasGesture() const { return gesture_ != nullptr; }

    /// Where it is in the frame on show. Objects that were only just added are framed as soon as they are
    /// drawn.
    void frameSelection();
    /// With their trails.
    void frameEverything();

    /// Shows this in place of the simulation's frame, for an edit that is still being made. Null ends that.
    void setPreview(FramePtr frame);
    /// The edit is made. The preview stays until the simulation has set up the new scene.
    void endPreview();
    /// Whether the frame on show is true to the scene.
    bool isUpToDate() const;
    /// Tells the person why something was refused. True if it was not.
    bool report(const Status& status);

Q_SIGNALS:
    /// The tools have added their entries to the menu of a right click.
    void menuOpening(QMenu* menu);
    void toolModeChanged();
    /// A sentence for the status bar.
    void notice(const QString& text);

protected:
    bool isSteered() const override { return hasGesture(); }
    void completeShot(Shot& shot) override;
    void reserveCorners(Overlay& overlay) override;
    void paintGuides(Overlay& overlay) override;
    bool leftButtonNavigates(const QMouseEvent& event) const override;

    bool event(QEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    enum class Framing { None, All, Selection };

    void showContent();
    void restoreView();
    void storeView();
    Pointer pointerOf(const QMouseEvent& event) const;
    void hover();
    void setHovered(Tool* tool);
    bool offerKey(QKeyEvent& event);
    void openMenu(const Pointer& pointer);
    QString hint() const;

    Document& document_;
    SimulationModel& simulation_;
    Proxies proxies_;
    FramePtr preview_;
    ScenePtr previewedScene_;  ///< Null while the edit is being made.
    std::multimap<ToolPriority, std::unique_ptr<Tool>> tools_;
    Tool* gesture_ = nullptr;
    Tool* hovered_ = nullptr;
    std::optional<Pointer> pointer_;
    std::string toolMode_{tool_mode::drag};
    QActionGroup* modeActions_;
    Framing awaitedFraming_ = Framing::None;
    bool gestureHasButton_ = false, menuMayOpen_ = false, restoring_ = false, snapping_ = false;
    std::uint64_t revision_ = 0;
    FrameIndex latestShown_ = 0;  ///< Of the frames that `revision_` stands for.
};

}  // namespace kinetake
