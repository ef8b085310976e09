#pragma once

#include <string>

#include "model/core/result.h"

namespace kinetake {

/// The address of a symbol in a shared library, which stays loaded. The error is the loader's own text.
Result<void*> loadSymbol(const std::string& library, const char* symbol);

/// The folder of the shared library or program that this code is linked into.
std::string folderOfThisCode();

}  // namespace kinetake
