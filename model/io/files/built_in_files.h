#pragma once

#include <string_view>
#include <vector>

#include "model/io/files/examples.h"

// What embed_examples.cmake makes of resources/examples.

namespace kinetake {

struct BuiltInFile {
    std::string_view name;  ///< Its path in that folder.
    std::string_view content;
};

std::vector<BuiltInFile> builtInFiles();

/// One for each `.about` file, without its thumbnail.
std::vector<Example> describedExamples();

}  // namespace kinetake
