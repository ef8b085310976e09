#pragma once

#include <string>

namespace kinetake {

/// The processor's model; empty where the system does not say.
std::string processorName();

}  // namespace kinetake
