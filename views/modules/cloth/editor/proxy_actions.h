#pragma once

namespace kinetake {

class Workbench;

/// A button that is there while any cloth has a proxy, and simulates the scene without them.
void addProxyActions(Workbench& bench);

}  // namespace kinetake
