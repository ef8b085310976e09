// Checks for the formats of which Assimp would read a cut-off file as far as it goes.
#pragma once

#include <string>
#include <string_view>

namespace kinetake {

bool isWholePly(std::string_view content);
bool isWholeStl(std::string_view content);

/// Makes a whole STL file one that Assimp recognises: no bytes after a binary file's triangles, and a text
/// file in lower case.
void tidyStl(std::string& content);

}  // namespace kinetake
