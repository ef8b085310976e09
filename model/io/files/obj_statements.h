// Writing the lines of OBJ and MTL files.
#pragma once

#include <algorithm>
#include <string>

#include "model/io/files/number_text.h"

namespace kinetake {

template <class... Numbers>
void appendObjNumbers(std::string& text, const char* keyword, Numbers... numbers) {
    text += keyword;
    ((text += ' ', appendNumber(text, numbers)), ...);
    text += '\n';
}

/// A line break or a backslash in a name would start or swallow a statement, and is replaced.
inline void appendObjName(std::string& text, const char* keyword, std::string name) {
    std::ranges::replace_if(
        name, [](unsigned char letter) { return letter < ' ' || letter == '\\'; }, '_');
    text += keyword + (' ' + (name.empty() ? "default" : name)) + '\n';
}

}  // namespace kinetake
