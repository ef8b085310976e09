#pragma once

#include "model/animation/point_cache.h"
#include "model/animation/rig.h"
#include "model/core/bytes.h"

// Rigs and point caches as the bytes that docs/takes.md describes. A reader marks as damaged whatever would
// not be safe to index.

namespace kinetake {

/// As 12 doubles, column by column: the three axes, then the origin.
void writeTransform(ByteWriter& out, const Transform& transform);
void readTransform(ByteReader& in, Transform& transform);

void writeSkin(ByteWriter& out, const Skin& skin);
void readSkin(ByteReader& in, Skin& skin);

/// Without its skin, which the reader's pose must already have.
void writeSkinPose(ByteWriter& out, const SkinPose& pose);
void readSkinPose(ByteReader& in, SkinPose& pose);

void writeRig(ByteWriter& out, const Rig& rig);
void readRig(ByteReader& in, Rig& rig);

Bytes encodePointCache(const PointCache& cache);
Result<PointCache> decodePointCache(ByteSpan bytes);

}  // namespace kinetake
