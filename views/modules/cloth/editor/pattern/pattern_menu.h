#pragma once

#include "views/modules/cloth/editor/pattern/pattern_canvas.h"

class QMenu;

namespace kinetake {

/// For a right click on this part of the pattern, or on nothing.
void fillPatternMenu(QMenu& menu, PatternCanvas& canvas, const std::optional<PatternHit>& part);
/// The places on the body, for the active panel.
void fillPlaceMenu(QMenu& menu, PatternCanvas& canvas);
void mirrorActivePanel(PatternCanvas& canvas);

}  // namespace kinetake
