#pragma once

#include <optional>
#include <string>

#include "model/recording/database.h"
#include "model/recording/packed_scene.h"
#include "model/recording/take_header.h"

// The tables of a take, and their checksums. docs/takes.md describes them; all their SQL is here.

namespace kinetake::take_format {

struct Head {
    TakeHeader header;
    std::int64_t sceneChecksum = 0;
};

struct StoredScene {
    std::string json;
    Bytes fileList;
};

/// A frame as it is stored, with its data compressed.
struct StoredFrame {
    Bytes diagnostics;
    Bytes data;
};

/// With its state compressed.
struct StoredCheckpoint {
    FrameIndex frame = 0;
    Bytes data;
};

Status createTables(Database& database);
/// Refuses another program's database, a newer format, and tables other than a take's.
Status checkVersion(Database& database);

/// Before it gets anything that a reader of an older format would take for damage.
Status raiseFormat(Database& database, std::int64_t format);
/// Of a take that receives the frames of another.
Status copyFormat(Database& from, Database& to);

Result<std::uint64_t> sizeOf(Database& database);

Status writeHead(Database& database, const Head& head);
Result<Head> readHead(Database& database);

/// Gives the checksum for the head.
Result<std::int64_t> writeScene(Database& database, const std::string& json, const PackedFiles& files);
Result<StoredScene> readScene(Database& database, std::int64_t sceneChecksum);
Result<std::shared_ptr<PackedFiles>> readFiles(Database& database, const StoredScene& scene);

Status writeShared(Database& database, std::int64_t id, ByteSpan content);
Result<Bytes> readShared(Database& database, std::int64_t id);
/// Calls `visit` with each shared record, or with the error of reading it.
Status visitShared(Database& database, FunctionRef<Status(std::int64_t, const Result<Bytes>&)> visit);

Status writeFrame(Database& database, FrameIndex index, const StoredFrame& frame);
Result<StoredFrame> readFrame(Database& database, FrameIndex index);
Result<Bytes> readDiagnostics(Database& database, FrameIndex index);

Status writeCheckpoint(Database& database, const StoredCheckpoint& checkpoint);
/// The latest at or before this frame.
Result<std::optional<StoredCheckpoint>> readCheckpoint(Database& database, FrameIndex upTo);

/// Deletes the frames and checkpoints from this index on.
Status dropFrom(Database& database, FrameIndex index);

}  // namespace kinetake::take_format
