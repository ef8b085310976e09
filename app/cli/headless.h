#pragma once

#include "model/core/function_ref.h"
#include "model/core/result.h"

namespace kinetake::cli {

/// Qt gives fonts only to an application. This one opens no display, whatever the environment says.
Status withFonts(FunctionRef<Status()> draw);

}  // namespace kinetake::cli
