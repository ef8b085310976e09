#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "model/core/result.h"

namespace kinetake {

/// A scene built into the program from resources/examples. docs/examples.md says how to add one.
struct Example {
    std::string id;
    Phrase group;  ///< Its heading in the gallery.
    int order = 0;
    Phrase title;
    Phrase sentence;
    std::string_view thumbnail;  ///< The content of a PNG or JPEG file; empty if it has none.

    /// For `readSceneFile`.
    std::string path() const;
};

/// In rising `order`, without those that need a family which this build lacks.
const std::vector<Example>& examples();

/// An unknown id is refused with the nearest spelling.
Result<const Example*> findExample(std::string_view id);

}  // namespace kinetake
