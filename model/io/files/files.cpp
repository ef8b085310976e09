#include "model/io/files/files.h"

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <fstream>

#include "model/io/files/built_in_files.h"
#include "model/io/files/limits.h"

namespace kinetake {
namespace {

namespace fs = std::filesystem;

bool isOnWindowsDrive(std::string_view path) {
    return path.size() > 2 && path[1] == ':' && path[2] == '/';
}

/// Windows ignores case, so a file that was named there may be spelled otherwise on the disk.
fs::path withCaseOnDisk(const fs::path& path) {
    std::error_code code;
    if (fs::exists(path, code) || !path.has_relative_path()) return path;
    const fs::path folder = withCaseOnDisk(path.parent_path());
    if (fs::exists(folder / path.filename(), code)) return folder / path.filename();
    const std::string wanted = lowerCase(path.filename().string());
    std::vector<fs::path> matches;
    for (fs::directory_iterator entry(folder, code), end; !code && entry != end; entry.increment(code)) {
        if (lowerCase(entry->path().filename().string()) == wanted) matches.push_back(entry->path());
    }
    return matches.size() == 1 ? matches[0] : path;
}

Result<std::string> readDiskFile(const std::string& path, std::size_t limit) {
    std::error_code code;
    const fs::file_status status = fs::status(path, code);
    if (status.type() == fs::file_type::not_found) return badInput("there is no such file"_tr);
    if (code) return badInput("it can't be read (%1)"_tr, code.message());
    // A pipe or a device might never end.
    if (!fs::is_regular_file(status)) return badInput("it is a folder or a device, not a file"_tr);
    const std::uintmax_t size = fs::file_size(path, code);
    if (!code && size > limit)
        return badInput("it is larger than the limit of %1 MiB"_tr, limit / limits::mebibyte);

    std::string bytes(code ? 0 : size, '\0');
    errno = 0;
    std::ifstream file(path, std::ios::binary);
    if (!file.read(bytes.data(), static_cast<std::streamsize>(bytes.size()))) {
        return badInput("it can't be read (%1)"_tr,
                        std::generic_category().message(errno != 0 ? errno : EIO));
    }
    return bytes;
}

}  // namespace

Result<std::string> readFileBytes(const std::string& path, std::size_t limit) {
    if (isBuiltInPath(path)) {
        for (const BuiltInFile& file : builtInFiles()) {
            if (file.name == path.substr(builtInScheme.size())) return std::string(file.content);
        }
        return badInput("there is no such file"_tr).in(path);
    }
    Result<std::string> bytes = readDiskFile(path, limit);
    if (!bytes) return bytes.error().in(path);
    return bytes;
}

Result<std::string> readTextFile(const std::string& path, std::size_t limit) {
    KT_ASSIGN(std::string bytes, readFileBytes(path, limit));
    Result<std::string> text = decodeText(std::move(bytes));
    if (!text) return text.error().in(path);
    return text;
}

Error onLine(std::size_t line, const Error& error) {
    return error.in(Message("line %1"_tr, line));
}

std::string folderOf(const std::string& path) {
    if (isBuiltInPath(path)) {
        return std::string(builtInScheme) +
               fs::path(path.substr(builtInScheme.size())).parent_path().string();
    }
    std::error_code code;
    const fs::path folder = fs::absolute(path, code).parent_path();
    // With its links followed, ".." means what it does to the system.
    const fs::path real = fs::weakly_canonical(folder, code);
    return code ? folder : real;
}

std::string resolvePath(const std::string& folder, std::string path) {
    constexpr std::size_t longestPath = 4096;
    if (path.empty() || path.size() > longestPath || isBuiltInPath(path)) return path;
    std::error_code code;
    if (!fs::exists(fs::path(folder) / path, code)) std::ranges::replace(path, '\\', '/');
    if (isOnWindowsDrive(path)) return path;
    if (isBuiltInPath(folder) && path.front() != '/') {
        return std::string(builtInScheme) +
               (fs::path(folder.substr(builtInScheme.size())) / path).lexically_normal().string();
    }
    return withCaseOnDisk(fs::absolute(fs::path(folder) / path, code).lexically_normal());
}

}  // namespace kinetake
