#pragma once

#include "model/core/function_ref.h"
#include "model/frame/frame.h"

namespace kinetake::drafting {

/// How an edit makes the garments start again. It is from flat if any panel is.
enum class Restart { None, FromFlat, FromDrape };

/// Completes an edit that makes a garment start again, so that it starts from how it hung and not from flat.
/// `frameAt` gives the recorded frames of `before`, up to the playhead. Moving a panel forgets the drape
/// instead, and grabs and pins go if their vertices are no longer the same.
Restart carryDrapes(const Scene& before, Scene& after, FrameIndex playhead,
                    FunctionRef<FramePtr(FrameIndex)> frameAt);

void forgetDrape(Object& garment);

}  // namespace kinetake::drafting
