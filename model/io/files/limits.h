#pragma once

#include <cstddef>

// What the readers refuse to go past. docs/files.md lists the same figures.

namespace kinetake::limits {

inline constexpr std::size_t mebibyte = std::size_t{1} << 20;

inline constexpr std::size_t meshFileBytes = 1024 * mebibyte;
inline constexpr std::size_t meshVertices = 5'000'000;
inline constexpr std::size_t meshTriangles = 10'000'000;
/// Of parts, and of materials.
inline constexpr std::size_t meshParts = 100'000;
inline constexpr std::size_t materialLibraries = 64;
inline constexpr std::size_t materialLibraryBytes = 4 * mebibyte;
/// Clipping ears off a concave face costs the square of this.
inline constexpr std::size_t faceCorners = 4096;
/// Corners tested against ears in one file, which is a few seconds' work.
inline constexpr std::size_t earTests = 300'000'000;
/// All the images of one mesh file together.
inline constexpr std::size_t textureBytes = 256 * mebibyte;
inline constexpr std::size_t imagePixels = std::size_t{16384} * 16384;
/// After this many, no more are looked for.
inline constexpr std::size_t missingImages = 100;

inline constexpr std::size_t pointCacheBytes = 512 * mebibyte;
/// Of the nodes of a file that has a skeleton or animation, and of its joints.
inline constexpr std::size_t rigBones = 100'000;

inline constexpr std::size_t patternFileBytes = 64 * mebibyte;

inline constexpr std::size_t textFileBytes = 256 * mebibyte;
/// All the meshes and tables that are in use, as they lie in memory.
inline constexpr std::size_t heldFileBytes = 2048 * mebibyte;

inline constexpr std::size_t sceneFileBytes = 64 * mebibyte;
inline constexpr std::size_t sceneObjects = 100'000;
inline constexpr std::size_t nameBytes = 1024;
/// Numbers, strings, lists and so on; a key of a position is six.
inline constexpr std::size_t sceneValues = 5'000'000;
/// Of one pair of braces. Each is looked for among those before it.
inline constexpr std::size_t jsonMembers = 1000;
/// Of brackets and braces; each level of children takes two.
inline constexpr std::size_t sceneNesting = 64;

}  // namespace kinetake::limits
