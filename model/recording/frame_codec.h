#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <vector>

#include "model/core/function_ref.h"
#include "model/frame/frame.h"

// Frames and meshes as the bytes that docs/takes.md describes. Decoders accept any bytes, and give either an
// error or something that is safe to index.

namespace kinetake {

struct Skin;

/// Bytes that many frames use. Their id is their checksum.
struct SharedRecord {
    std::int64_t id = 0;
    Bytes content;
};

struct EncodedFrame {
    Bytes data;
    Bytes diagnostics;
    /// The meshes, skins and names that the encoder's last frame did not have.
    std::vector<SharedRecord> shared;
    int format = 1;  ///< The lowest take format that holds it.
};

class FrameEncoder {
public:
    EncodedFrame encode(const Frame& frame);

private:
    std::map<std::shared_ptr<const void>, std::int64_t> known_;
};

class FrameDecoder {
public:
    using Fetch = FunctionRef<Result<Bytes>(std::int64_t id)>;

    /// It leaves the index and the time to the caller.
    Result<Frame> decode(ByteSpan data, ByteSpan diagnostics, Fetch fetchShared);

private:
    template <class T>
    using Known = std::map<std::int64_t, std::shared_ptr<const T>>;

    Known<Mesh> meshes_;
    Known<Names> names_;
    Known<Skin> skins_;
};

/// Objects with only their ids and diagnostics.
Result<Frame> decodeDiagnostics(ByteSpan diagnostics);

Bytes encodeMeshFile(const MeshFile& file, bool withRig = true);
Result<MeshFile> decodeMeshFile(ByteSpan bytes);
/// The lowest take format that holds it.
int formatOf(const MeshFile& file, bool withRig = true);

/// About how much memory it holds, apart from what it shares with other frames.
std::size_t footprint(const Frame& frame);

}  // namespace kinetake
