#pragma once

namespace kinetake {

/// Shows screen readers every `TrackView` as a list of its lines, keys, clips and markers.
void makeTracksAccessible();

}  // namespace kinetake
