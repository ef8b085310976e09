#pragma once

#include <string>

#include "model/core/result.h"

namespace kinetake {

/// The address of a symbol in a shared library, which stays loaded. The error is the loader's own text.
Result<void*> loadSymbol(const std::string& library, const char* symbol);

}  // namespace kinetake
