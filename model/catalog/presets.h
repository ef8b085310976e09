#pragma once

#include <vector>

#include "model/sim/module.h"

namespace kinetake {

/// The Add menu: for each type in the catalog, its module's named presets and then its plain one.
std::vector<Preset> presets();

/// Adds it in or beside `near`: clear of its like, referring to an object that fits, and with a chosen
/// mesh sized to its parent's box.
Result<ObjectId> addPreset(Scene& scene, Object object, ObjectId near, Assets& assets);

}  // namespace kinetake
