#include "model/core/file_names.h"

#include <filesystem>

namespace kinetake {

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (char& c : lower) {
        if (c >= 'A' && c <= 'Z') c += 'a' - 'A';
    }
    return lower;
}

std::string extensionOf(std::string_view path) {
    return lowerCase(std::filesystem::path(path).extension().string());
}

std::string stemOf(std::string_view path) {
    return std::filesystem::path(isBuiltInPath(path) ? path.substr(builtInScheme.size()) : path).stem();
}

}  // namespace kinetake
