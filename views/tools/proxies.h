#pragma once

#include <map>

#include "model/frame/frame.h"
#include "model/scene/assets.h"

namespace kinetake {

/// A solver takes seconds to set up a very large mesh. Until it has, the mesh is shown as its file has it.
class Proxies {
public:
    /// `frame` itself, which may be null, unless it lacks a large mesh of the scene.
    FramePtr addedTo(const FramePtr& frame, const ScenePtr& scene, Assets& assets);

private:
    struct Loaded {
        MeshSource source;
        std::weak_ptr<const MeshFile> file;
        std::shared_ptr<const Mesh> mesh;
    };

    /// Its mesh is null if that is small or can't be read.
    Loaded load(ObjectId id, const MeshSource& source, Assets& assets) const;

    std::map<ObjectId, Loaded> loaded_;
    ScenePtr scene_;
    FramePtr frame_, result_;
};

}  // namespace kinetake
