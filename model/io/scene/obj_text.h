// OBJ text that keeps a mesh file's own vertex numbers.
#pragma once

#include "model/frame/frame.h"
#include "model/io/files/number_text.h"
#include "model/scene/assets.h"

namespace kinetake {

template <class... Numbers>
void appendObjNumbers(std::string& text, const char* keyword, Numbers... numbers) {
    text += keyword;
    ((text += ' ', appendNumber(text, numbers)), ...);
    text += '\n';
}

/// A line break or a backslash in a name would start or swallow a statement, and is replaced.
void appendObjName(std::string& text, const char* keyword, std::string name);

/// Everything but its material library.
std::string objTextOf(const MeshFile& file);

/// Writes the object's mesh file again, with its vertices where `shape` has them, in the file's units and
/// axes. An OBJ keeps its polygons, groups, UVs and materials. Its normals no longer fit, and are left out.
Status writeReshapedObj(const Object& object, const MeshGeometry& shape, double time, Assets& assets,
                        const std::string& path);

}  // namespace kinetake
