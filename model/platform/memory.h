#pragma once

namespace kinetake {

/// The most bytes that this process can hope to use: the machine's memory, or a lower limit set on it.
double usableMemory();

}  // namespace kinetake
