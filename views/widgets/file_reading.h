#pragma once

#include <memory>
#include <string>

#include "model/scene/assets.h"
#include "model/scene/descriptor.h"

class QWidget;

namespace kinetake {

/// Reads a mesh or a table with progress and Cancel. Call it before the edit that names the file, which would
/// otherwise read it on the window's thread.
Status readAhead(QWidget* parent, const std::shared_ptr<Assets>& assets, const std::string& path, Kind kind);

}  // namespace kinetake
