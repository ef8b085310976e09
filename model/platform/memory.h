#pragma once

#include <string>

namespace kinetake {

/// The most bytes that this process can hope to use: the machine's memory, or a lower limit set on it.
double usableMemory();

/// The lowest limit on the control groups that `membership` lists, as /proc/self/cgroup does, or on any above
/// them. Infinite if there is none.
double cgroupMemoryLimit(const std::string& membership, const std::string& mount);

}  // namespace kinetake
