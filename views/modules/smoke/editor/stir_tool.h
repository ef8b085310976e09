#pragma once

namespace kinetake {

class Viewport;

/// Stirs smoke, selects its paths and offers its menu.
void addStirTool(Viewport& viewport);

}  // namespace kinetake
