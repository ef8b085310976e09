#pragma once

#include <string>
#include <vector>

#include "model/scene/assets.h"
#include "model/scene/scene.h"

// New objects, set up so that they can be seen and simulated at once.

namespace kinetake {

/// An entry of the Add menu.
struct Preset {
    std::string id;
    Phrase family;
    Phrase label;
    Object object;

    /// Whether a person must first choose its `mesh`.
    bool needsMesh() const;
};

/// One for every type in the catalog, and more for cloth and colliders, which have ready shapes.
std::vector<Preset> presets();

/// Adds it in or beside `near`: clear of its like, referring to an object that fits, and with a chosen
/// mesh sized to its parent's box.
Result<ObjectId> addPreset(Scene& scene, Object object, ObjectId near, Assets& assets);

}  // namespace kinetake
