#pragma once

#include <string>

#include "model/core/function_ref.h"
#include "model/core/result.h"

namespace kinetake {

/// Calls `remove`, which deletes the file at this path, and has another thread give its space back. That
/// takes half a second for a gigabyte.
Status removeInBackground(const std::string& path, FunctionRef<Status()> remove);

}  // namespace kinetake
