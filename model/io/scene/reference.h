#pragma once

#include <string>

// What the descriptors say, for people and for editors. docs/ holds a copy of each.

namespace kinetake {

/// Every type with its properties and quantities, as Markdown.
std::string propertyReference();

/// A JSON Schema (draft 7) of scene files. It can't know which names and files exist.
std::string sceneSchema();

}  // namespace kinetake
