#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <optional>
#include "model/geometry/mesh.h"

namespace kinetake {

struct ObjContent {
    /// Its materials have only names, and it has no parts unless the file names some.
    MeshFile file;
    std::vector<std::string> materialLibraries;  ///< What follows each `mtllib`.
    std::vector<Message> warnings;
};

/// The geometry of an OBJ file's decoded text, with its `v` lines as the vertices. Errors name the line.
Result<ObjContent> parseObj(std::string_view text);

/// A whole word as a number, in any of the spellings that exporters use.
std::optional<double> objNumber(std::string_view word);

}  // namespace kinetake
