#include "model/platform/staging_folder.h"

#include <sys/stat.h>
#include <unistd.h>

#include <array>
#include <cerrno>
#include <charconv>
#include <csignal>
#include <mutex>
#include <set>

namespace kinetake {
namespace {

constexpr std::string_view unfinishedPrefix = ".kinetake-writing-";

/// With what makes a process number mean one process: the machine, and the container on it.
std::string prefixOfThisMachine() {
    std::array<char, 256> host{};
    ::gethostname(host.data(), host.size() - 1);
    struct stat processes {};
    ::stat("/proc/self/ns/pid", &processes);
    const std::size_t tag = std::hash<std::string>()(host.data() + std::to_string(processes.st_ino));
    return std::string(unfinishedPrefix) + std::to_string(static_cast<std::uint32_t>(tag)) + '-';
}

bool isAbandoned(const std::filesystem::directory_entry& entry, const std::string& ownPrefix) {
    const std::string name = entry.path().filename();
    if (!name.starts_with(unfinishedPrefix)) return false;
    if (name.starts_with(ownPrefix)) {
        int process = 0;
        std::from_chars(name.data() + ownPrefix.size(), name.data() + name.size(), process);
        return process > 0 && ::kill(process, 0) != 0 && errno == ESRCH;
    }
    // Another machine's program can't be asked, and may be in the middle of a long video.
    constexpr std::chrono::days longestWriting(7);
    std::error_code problem;
    const auto written = entry.last_write_time(problem);
    return !problem && std::filesystem::file_time_type::clock::now() - written > longestWriting;
}

}  // namespace

std::filesystem::path stagingFolderIn(const std::filesystem::path& folder) {
    static const std::string prefix = prefixOfThisMachine();
    static std::mutex mutex;
    static std::set<std::filesystem::path> tidied;
    if (const std::lock_guard lock(mutex); tidied.insert(folder).second) {
        std::error_code listing, problem;
        for (std::filesystem::directory_iterator entry(folder, listing), end; entry != end;
             entry.increment(listing)) {
            if (isAbandoned(*entry, prefix)) std::filesystem::remove_all(*entry, problem);
        }
    }
    return folder / (prefix + std::to_string(::getpid()));
}

}  // namespace kinetake
