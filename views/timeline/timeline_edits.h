#pragma once

#include <QCoreApplication>

#include "model/playback/simulation_model.h"
#include "model/scene/key_edits.h"
#include "views/widgets/workbench.h"

namespace kinetake {

/// Moves a timed object with its keys, or a body's animation.
void moveClip(Scene& scene, ObjectId id, FrameIndex frames);
/// Moves one end of a clip, which keeps at least a frame. One that never ends is trimmed from the timeline's
/// end.
void trimClip(Scene& scene, ObjectId id, bool atStart, FrameIndex frames);

/// The timeline's commands, for its menus, keys and mouse alike.
class TimelineEdits {
    Q_DECLARE_TR_FUNCTIONS(TimelineEdits)

public:
    explicit TimelineEdits(Workbench& bench) : bench_(bench) {}

    /// One undo step; a refusal goes to the status bar.
    void edit(const QString& label, Document::Change change, const QString& mergeKey = {}) const;

    void addKey(const KeyRef& key) const;
    void deleteKeys(const KeyRefs& keys) const;
    void ease(const KeyRefs& keys, Ease ease) const;

    /// Of a body, which stays in the scene.
    void removeAnimation(ObjectId body) const;

    void addMarker(FrameIndex frame) const;
    void renameMarker(double time) const;

    /// It is saved with the project, but is no undo step.
    void setLoopRange(std::optional<FrameRange> range) const;
    void restoreLoopRange() const;
    void startLoopAt(FrameIndex frame) const;
    void endLoopAt(FrameIndex frame) const;

    /// To the nearest key, marker or clip edge in this direction.
    void jumpToKey(int direction) const;

private:
    Workbench& bench_;
};

}  // namespace kinetake
