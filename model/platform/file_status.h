#pragma once

#include <cstdint>
#include <optional>
#include <string>

// What std::filesystem can't tell about a file.

namespace kinetake {

/// Writing to a file or replacing it changes its version.
struct FileVersion {
    std::uint64_t inode = 0;
    std::int64_t bytes = 0;
    std::int64_t modifiedSeconds = 0, modifiedNanoseconds = 0;
    /// Of its status. A tool can set the time of modification back, but not this.
    std::int64_t changedSeconds = 0, changedNanoseconds = 0;

    friend bool operator==(const FileVersion&, const FileVersion&) = default;
};

/// Nothing if there is no such file.
std::optional<FileVersion> fileVersionOf(const std::string& path);

/// By this process.
bool isWritable(const std::string& path);
/// Whether it is a folder, not a link to one, and belongs to this process's user.
bool isOwnFolder(const std::string& path);
/// Whether both exist, and a rename can take a file from one to the other.
bool areOnSameDevice(const std::string& a, const std::string& b);

}  // namespace kinetake
