#pragma once

#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/frame/frame.h"
#include "model/recording/packed_scene.h"
#include "model/recording/take_header.h"

namespace kinetake {

struct Checkpoint {
    FrameIndex frame = 0;
    Bytes state;
};

enum class CutOffFile {
    Refuse,
    Salvage,  ///< Open it, so that the frames before the cut can be read.
};

/// Reads a take, also while it is being written. All that it returns has passed its checksum, and its errors
/// name the file. Any thread may call it.
class TakeReader {
public:
    static Result<std::shared_ptr<TakeReader>> open(const std::string& path,
                                                    CutOffFile cutOff = CutOffFile::Refuse);
    ~TakeReader();

    const std::string& path() const;
    /// As of `open` or the last `refresh`.
    TakeHeader header() const;
    FrameIndex frameCount() const { return header().frames; }
    /// The scene as JSON. Its paths are the keys of `files`.
    std::string sceneText() const;
    /// The meshes and tables that the scene names.
    Result<std::shared_ptr<PackedFiles>> files() const;

    /// Catches up with a writer.
    Status refresh();

    /// Recent frames are kept, up to a fixed number of bytes. Frames share their meshes and names.
    Result<FramePtr> frame(FrameIndex index) const;
    /// A frame that holds only its objects' ids and diagnostics, which is much cheaper to read.
    Result<Frame> diagnostics(FrameIndex index) const;
    /// The latest checkpoint at or before this frame.
    Result<std::optional<Checkpoint>> checkpointUpTo(FrameIndex index) const;

    /// How many frames from 0 on are undamaged. It reads them all.
    FrameIndex intactFrames() const;
    /// Checks every byte that `frame` does not: the database's structure, the checkpoints and the meshes.
    Status checkStorage() const;

private:
    struct State;
    explicit TakeReader(std::unique_ptr<State> state);

    std::unique_ptr<State> state_;
};

}  // namespace kinetake
