#pragma once

#include "model/io/files/sequence.h"
#include "model/scene/descriptor.h"
#include "views/widgets/text.h"

namespace kinetake {

/// What a property of this kind holds for a file that a person chose. One frame stands for its sequence.
inline std::string assetPathOf(const std::string& chosen, Kind kind) {
    const bool isFrame = kind == Kind::CachePath && toQt(chosen).endsWith(".obj", Qt::CaseInsensitive);
    return isFrame ? sequenceOfFile(chosen) : chosen;
}

}  // namespace kinetake
