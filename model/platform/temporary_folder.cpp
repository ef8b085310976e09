#include "model/platform/temporary_folder.h"

#include <cerrno>
#include <cstdlib>
#include <filesystem>
#include <utility>

namespace kinetake {

Result<TemporaryFolder> TemporaryFolder::create() {
    std::error_code problem;
    std::string path = std::filesystem::temp_directory_path(problem) / "kinetake-XXXXXX";
    if (!::mkdtemp(path.data()))
        return failure("it can't be written (%1)"_tr, std::generic_category().message(errno)).in(path);
    return TemporaryFolder(std::move(path));
}

TemporaryFolder::TemporaryFolder(TemporaryFolder&& other) noexcept : path_(std::exchange(other.path_, {})) {}

TemporaryFolder::~TemporaryFolder() {
    std::error_code problem;
    if (!path_.empty()) std::filesystem::remove_all(path_, problem);
}

}  // namespace kinetake
