#include "model/platform/memory.h"

#include <sys/resource.h>
#include <unistd.h>

#include <algorithm>
#include <cstdint>
#include <filesystem>
#include <fstream>
#include <limits>

namespace kinetake {

double cgroupMemoryLimit(const std::string& membership, const std::string& mount) {
    double bytes = std::numeric_limits<double>::infinity();
    std::ifstream lines(membership);
    for (std::string number, controllers, group; std::getline(lines, number, ':') &&
                                                 std::getline(lines, controllers, ':') &&
                                                 std::getline(lines, group);) {
        // Version 2 has one hierarchy, which names no controllers.
        const bool unified = controllers.empty();
        if (!unified && (',' + controllers + ',').find(",memory,") == std::string::npos) continue;
        // Slurm and systemd set the limit on a group above the process's own. With none, the file says "max".
        for (std::filesystem::path folder = group;; folder = folder.parent_path()) {
            const std::string file = unified ? mount + folder.string() + "/memory.max"
                                             : mount + "/memory" + folder.string() + "/memory.limit_in_bytes";
            if (std::uint64_t limit = 0; std::ifstream(file) >> limit)
                bytes = std::min(bytes, static_cast<double>(limit));
            if (!folder.has_relative_path()) break;
        }
    }
    return bytes;
}

double usableMemory() {
    double bytes = static_cast<double>(sysconf(_SC_PHYS_PAGES)) * static_cast<double>(sysconf(_SC_PAGESIZE));
    for (const auto resource : {RLIMIT_AS, RLIMIT_DATA}) {
        rlimit limit{};
        if (getrlimit(resource, &limit) == 0) bytes = std::min(bytes, static_cast<double>(limit.rlim_cur));
    }
    return std::min(bytes, cgroupMemoryLimit("/proc/self/cgroup", "/sys/fs/cgroup"));
}

}  // namespace kinetake
