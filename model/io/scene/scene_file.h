#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "model/scene/scene.h"

// Scenes as JSON. Paths in a Scene are absolute or built in; in a file they are relative to it.

namespace kinetake {

inline constexpr int sceneFormat = 1;
inline constexpr std::string_view sceneExtension = ".kinetake";

/// A valid scene from a file or from "example:ID". Errors name the file, the line and the property.
Result<Scene> readSceneFile(const std::string& path);

/// Writes atomically, and copies the built-in files that the scene names into a folder beside it.
/// Reading it back gives the same scene, ids included, but for the paths of those copies.
Status writeSceneFile(const Scene& scene, const std::string& path);

/// A valid scene from UTF-8 text. Relative paths start from `folder`; with none, paths stay as they are.
Result<Scene> sceneFromText(std::string_view json, const std::string& folder = {});
/// Paths become relative to `folder`; with none, they stay as they are.
std::string sceneToText(const Scene& scene, const std::string& folder = {});

/// For the clipboard: these objects with their children. One inside another of them is not repeated.
std::string objectsToText(const Scene& scene, std::span<const ObjectId> objects);
/// Objects for `addObject`. Their values are checked, but their references and parents are not.
Result<std::vector<Object>> objectsFromText(std::string_view json);

/// A value or `{"keys": …}` in a scene file's JSON.
std::string propertyToText(const Descriptor& descriptor, const Property& property);

/// Sets one property from JSON, as `applyAssignment` does.
Status setFromText(Object& object, const Descriptor& property, std::string_view json);

/// "NAME.PROPERTY=VALUE" taken apart.
struct Assignment {
    ObjectId object = sceneId;
    const Descriptor* property = nullptr;
    std::string target;  ///< What stood before the "=".
    std::string value;
    std::optional<std::size_t> component;  ///< Where the target ends in ".x", ".y" or ".z".
};

Result<Assignment> splitAssignment(const Scene& scene, std::string_view text);

/// Applies "NAME.PROPERTY=JSON", or "PROPERTY=JSON" for the scene's own. A bare word is a string, `null` is
/// the default, and a relative path starts from the working folder. Validate the scene after the last one.
Status applyAssignment(Scene& scene, std::string_view assignment);

}  // namespace kinetake
