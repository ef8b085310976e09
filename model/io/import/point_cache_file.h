#pragma once

#include <string>

#include "model/animation/point_cache.h"
#include "model/io/import/mesh_file.h"

namespace kinetake {

/// A PC2 file, or OBJ files named with "####" whose numbers have no gap. Errors name the file.
Result<PointCache> readPointCache(const std::string& path, MeshNotes& notes);

}  // namespace kinetake
