#pragma once

#include "model/io/export/export.h"

namespace kinetake {

/// The mesh with a material for every triangle, as the scene colours it.
std::shared_ptr<const Mesh> withLooks(const Mesh& mesh, const Object& object, const ExportSource& source);

/// In sRGB, at time 0. A point takes that of its owner, if that has one of its own.
Vec3 exportedColorOf(const Object& object, const Object* owner = nullptr);

inline double linearFromSrgb(double level) {
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
}

inline Vec3 linearFromSrgb(Vec3 color) {
    return {linearFromSrgb(color.x), linearFromSrgb(color.y), linearFromSrgb(color.z)};
}

/// Weighted by area; +Y for a vertex that has no face.
std::vector<Vec3f> vertexNormalsOf(const Mesh& mesh, std::span<const Vec3f> positions);

/// Of a solid at rest, three for each triangle: the face's own where the vertex's would round off an edge.
std::vector<Vec3f> cornerNormalsOf(const Mesh& mesh);

}  // namespace kinetake
