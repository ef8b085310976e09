#pragma once

#include <QColor>
#include <functional>
#include <optional>
#include <vector>

#include "model/frame/frame.h"
#include "model/scene/assets.h"
#include "views/render/core/camera.h"
#include "views/render/core/debug_draw.h"

namespace kinetake {

inline constexpr Vec3 selectionColor{1, 0.66, 0.2}, ghostColor{0.5, 0.8, 1};

enum class DrawMode { Points, Lines, Fill };

enum class Quality {
    Draft,  ///< While things move on a software renderer: no multisampling or cast shadows, coarse volumes.
    Fine,
};

/// A soft light in the scene, such as a fire.
struct Glow {
    Vec3 position;
    double radius = 1;  ///< At which it is half as bright as at its centre.
    Vec3 color;         ///< Linear; black for none.
};

/// How a scene is best shown, as the families of objects in it see it.
struct ViewHints {
    bool ground = true;                ///< The grid and the contact shadow.
    std::optional<QColor> background;  ///< Such as black for stars; otherwise the theme's.
    bool flat = false;                 ///< It lies in the XY plane: seen square on and orthographically.
    std::optional<Vec3> follow;        ///< The camera's target moves with this point.
    Aabb bounds;                       ///< What "frame everything" shows.
    Glow glow;
};

/// The earlier frames of the take that is shown, for trails and running totals.
struct FrameHistory {
    /// Null for a frame that is not recorded. It may read from the disk, so keep what you make of it.
    std::function<FramePtr(FrameIndex)> frame;
    /// Changes whenever frames that were given before are no longer this take's.
    std::uint64_t revision = 0;
};

/// Everything that one picture shows.
struct Shot {
    ScenePtr scene;
    FramePtr frame;
    FramePtr ghost;  ///< A second frame, drawn faintly for comparison; or null.
    FrameHistory history, ghostHistory;
    std::shared_ptr<Assets> assets;  ///< The files that the scene names; or null.
    ViewHints viewHints;
    Projection projection;
    double pixelRatio = 1;  ///< Device pixels for each logical one.

    DrawMode mode = DrawMode::Fill;
    Quality quality = Quality::Fine;
    QColor background{44, 47, 54};
    bool grid = true;
    bool transparent = false;  ///< The background is left out, and alpha says how much is covered.
    /// In the window rather than for a file: guides may show, and slow work may be spread over pictures.
    bool interactive = false;
    std::vector<ObjectId> selection;
    DebugDraw marks;       ///< What tools add; surfaces in front hide it.
    DebugDraw marksOnTop;  ///< The same, never hidden.

    /// The scene's object for a part of a frame; null if it is hidden or no longer there.
    const Object* shown(const ObjectFrame& part) const;
    bool isSelected(ObjectId id) const;
    /// The object's `color` at the frame's time.
    Vec3 colorOf(const Object& object) const;
    /// A colour for text and guides that stands out from the background.
    QColor ink() const;
};

/// Whether a person has given it a colour of its own.
bool hasOwnColor(const Object& object);

/// Whether the object and all its parents are visible.
bool isShown(const Scene& scene, const Object& object);

}  // namespace kinetake
