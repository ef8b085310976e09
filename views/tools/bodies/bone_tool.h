#pragma once

#include <map>
#include <optional>

#include "views/tools/tool.h"

namespace kinetake {

/// Tints the skin of a selected body that cloth passes through, and finds the bone under the mouse.
class BoneTool : public Tool {
public:
    using Tool::Tool;

    struct BoneHit {
        ObjectId body = sceneId;
        std::string bone;  ///< The one that moves that skin most.
        /// That bone or the one above it that is in `ignored_bones`; empty if neither is.
        std::string ignoredAs;
    };

    std::optional<BoneHit> boneAt(const Pointer& pointer) const;
    void mark(Shot& shot) override;

private:
    struct IgnoredSkin {
        std::vector<Property> source;  ///< The properties that it was worked out from.
        std::vector<bool> triangles;
    };

    const std::vector<bool>& ignoredTrianglesOf(const Object& body, const Shot& shot);

    std::map<ObjectId, IgnoredSkin> ignored_;
};

}  // namespace kinetake
