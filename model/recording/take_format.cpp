#include "model/recording/take_format.h"

#include <limits>

#include "model/platform/processor.h"
#include "model/recording/compression.h"

namespace kinetake {

const std::string& buildIdentity() {
    static const std::string identity = [] {
        const std::string processor = processorName();
        return KINETAKE_BUILD + (processor.empty() ? "" : ", " + processor);
    }();
    return identity;
}

namespace take_format {
namespace {

constexpr std::int64_t applicationId = 0x4b54414b;  // "KTAK"

/// A take must match these exactly.
constexpr std::array<std::string_view, 5> tables{
    "CREATE TABLE take(id INTEGER PRIMARY KEY, frames INTEGER, fps REAL, complete INTEGER, name TEXT,\n"
    "                  fork_frame INTEGER, build TEXT, scene_checksum INTEGER, checksum INTEGER)",
    "CREATE TABLE scene(id INTEGER PRIMARY KEY, json TEXT, files BLOB)",
    "CREATE TABLE shared(id INTEGER PRIMARY KEY, data BLOB)",
    "CREATE TABLE frames(frame INTEGER PRIMARY KEY, diagnostics_checksum INTEGER, diagnostics BLOB,\n"
    "                    checksum INTEGER, data BLOB)",
    "CREATE TABLE checkpoints(frame INTEGER PRIMARY KEY, checksum INTEGER, data BLOB)",
};

std::int64_t headChecksum(const Head& head) {
    ByteWriter out;
    out.write(head.header.frames);
    out.write(head.header.fps);
    out.write(std::int64_t{head.header.complete});
    out.write(head.header.label.name);
    out.write(head.header.label.forkFrame);
    out.write(head.header.build);
    out.write(head.sceneChecksum);
    return checksum(out.take(), 1);
}

std::int64_t checksumOfScene(const StoredScene& scene) {
    return checksum(bytesOf(scene.json), checksum(scene.fileList));
}

Result<Row> existingRow(Database& database, const char* sql,
                        std::initializer_list<Database::Parameter> parameters = {}) {
    KT_ASSIGN(Row row, database.query(sql, parameters));
    if (!row.exists()) return damagedTake();
    return row;
}

/// The bytes in a column, whose checksum is in the one before.
Result<Bytes> checkedBytes(const Row& row, int column, std::int64_t seed) {
    const ByteSpan bytes = row.bytes(column);
    if (checksum(bytes, seed) != row.integer(column - 1)) return damagedTake();
    return Bytes(bytes.begin(), bytes.end());
}

Result<bool> hasShared(Database& database, std::int64_t id) {
    KT_ASSIGN(const Row row, database.query("SELECT 1 FROM shared WHERE id = ?", {id}));
    return row.exists();
}

}  // namespace

Status createTables(Database& database) {
    // Large pages save system calls; still larger ones waste space on small frames.
    std::string sql = "PRAGMA page_size = 16384; PRAGMA journal_mode = OFF; BEGIN; PRAGMA application_id = " +
                      std::to_string(applicationId) + "; PRAGMA user_version = 1";
    for (const std::string_view table : tables) (sql += ';') += table;
    return database.execute(sql.c_str());
}

Status checkVersion(Database& database) {
    KT_ASSIGN(const Row application, existingRow(database, "PRAGMA application_id"));
    if (application.integer(0) != applicationId)
        return badInput("it is not a take, or its start is damaged"_tr);
    KT_ASSIGN(const Row version, existingRow(database, "PRAGMA user_version"));
    if (version.integer(0) > takeFormat) {
        return badInput("the take has format %1, so a newer version of Kinetake wrote it"_tr,
                        version.integer(0));
    }
    if (version.integer(0) < 1) return damagedTake();
    // A computed column, a check or an index could make SQLite work and allocate without end.
    KT_ASSIGN(const Row unexpected,
              database.query("SELECT 1 FROM sqlite_schema WHERE sql IS NULL OR sql NOT IN (?, ?, ?, ?, ?)",
                             {tables[0], tables[1], tables[2], tables[3], tables[4]}));
    if (unexpected.exists())
        return badInput("the take's tables are damaged, or another program has changed them"_tr);
    return {};
}

Status raiseFormat(Database& database, std::int64_t format) {
    KT_ASSIGN(const Row version, existingRow(database, "PRAGMA user_version"));
    if (version.integer(0) >= format) return {};
    return database.execute(("PRAGMA user_version = " + std::to_string(format)).c_str());
}

Status copyFormat(Database& from, Database& to) {
    KT_ASSIGN(const Row version, existingRow(from, "PRAGMA user_version"));
    return raiseFormat(to, version.integer(0));
}

Result<std::uint64_t> sizeOf(Database& database) {
    KT_ASSIGN(const Row pages, existingRow(database, "PRAGMA page_count"));
    KT_ASSIGN(const Row pageSize, existingRow(database, "PRAGMA page_size"));
    return pages.integer(0) * pageSize.integer(0);
}

Status writeHead(Database& database, const Head& head) {
    const TakeHeader& header = head.header;
    KT_TRY(database.query("INSERT OR REPLACE INTO take VALUES(1, ?, ?, ?, ?, ?, ?, ?, ?)",
                          {header.frames, header.fps, std::int64_t{header.complete}, header.label.name,
                           header.label.forkFrame, header.build, head.sceneChecksum, headChecksum(head)}));
    return {};
}

Result<Head> readHead(Database& database) {
    KT_ASSIGN(const Row row, existingRow(database,
                                         "SELECT frames, fps, complete, name, fork_frame, build, "
                                         "scene_checksum, checksum FROM take WHERE id = 1"));
    Head head{{row.integer(0), row.real(1), row.integer(2) != 0, {row.text(3), row.integer(4)}, row.text(5)},
              row.integer(6)};
    constexpr FrameIndex maxFrames = 1'000'000'001;
    const TakeHeader& header = head.header;
    const Range rates = sceneType().find("fps")->hardRange;
    if (headChecksum(head) != row.integer(7) || header.frames < 1 || header.frames > maxFrames ||
        header.label.forkFrame < 0 || !(header.fps >= rates.low && header.fps <= rates.high)) {
        return damagedTake();
    }
    return head;
}

Result<std::int64_t> writeScene(Database& database, const std::string& json, const PackedFiles& files) {
    ByteWriter list;
    list.write(std::uint64_t{files.byKey.size()});
    for (const auto& [key, file] : files.byKey) {
        list.write(key);
        list.write(file.id);
        list.write(static_cast<std::uint32_t>(file.content.index()));
        KT_TRY(raiseFormat(database, file.format()));
        KT_ASSIGN(const bool stored, hasShared(database, file.id));
        if (!stored) KT_TRY(writeShared(database, file.id, file.encoded()));
    }
    const StoredScene scene{json, list.take()};
    KT_TRY(database.query("INSERT OR REPLACE INTO scene VALUES(1, ?, ?)",
                          {scene.json, ByteSpan(scene.fileList)}));
    return checksumOfScene(scene);
}

Result<StoredScene> readScene(Database& database, std::int64_t sceneChecksum) {
    KT_ASSIGN(const Row row, existingRow(database, "SELECT json, files FROM scene WHERE id = 1"));
    const ByteSpan list = row.bytes(1);
    StoredScene scene{row.text(0), {list.begin(), list.end()}};
    if (checksumOfScene(scene) != sceneChecksum) return damagedTake();
    return scene;
}

Result<std::shared_ptr<PackedFiles>> readFiles(Database& database, const StoredScene& scene) {
    auto files = std::make_shared<PackedFiles>();
    std::size_t budget = 4 * largestRecord;
    ByteReader list(scene.fileList);
    for (std::size_t left = list.readCount(2 * sizeof(std::int64_t)); left > 0; --left) {
        std::string key;
        std::int64_t id = 0;
        std::uint32_t kind = 0;
        list.read(key);
        list.read(id);
        list.read(kind);
        KT_ASSIGN(const Bytes content, readShared(database, id));
        if (content.size() > budget) return damagedTake();
        budget -= content.size();
        KT_ASSIGN(files->byKey[key], PackedFiles::File::decode(kind, content));
    }
    if (!list.status()) return damagedTake();
    return files;
}

Status writeShared(Database& database, std::int64_t id, ByteSpan content) {
    KT_ASSIGN(const bool stored, hasShared(database, id));
    if (stored) return {};
    KT_ASSIGN(const Bytes data, compress(content));
    KT_TRY(database.query("INSERT INTO shared VALUES(?, ?)", {id, ByteSpan(data)}));
    return {};
}

Result<Bytes> readShared(Database& database, std::int64_t id) {
    KT_ASSIGN(const Row row, existingRow(database, "SELECT data FROM shared WHERE id = ?", {id}));
    KT_ASSIGN(Bytes content, decompress(row.bytes(0)));
    if (checksum(content) != id) return damagedTake();
    return content;
}

Status visitShared(Database& database, FunctionRef<Status(std::int64_t, const Result<Bytes>&)> visit) {
    for (std::int64_t last = std::numeric_limits<std::int64_t>::min();;) {
        KT_ASSIGN(const Row row, database.query("SELECT id FROM shared WHERE id > ? ORDER BY id", {last}));
        if (!row.exists()) return {};
        if (row.integer(0) <= last) return damagedTake();
        last = row.integer(0);
        KT_TRY(visit(last, readShared(database, last)));
    }
}

Status writeFrame(Database& database, FrameIndex index, const StoredFrame& frame) {
    KT_TRY(database.query("INSERT INTO frames VALUES(?, ?, ?, ?, ?)",
                          {index, checksum(frame.diagnostics, index), ByteSpan(frame.diagnostics),
                           checksum(frame.data, index), ByteSpan(frame.data)}));
    return {};
}

Result<StoredFrame> readFrame(Database& database, FrameIndex index) {
    KT_ASSIGN(
        const Row row,
        existingRow(database,
                    "SELECT diagnostics_checksum, diagnostics, checksum, data FROM frames WHERE frame = ?",
                    {index}));
    StoredFrame frame;
    KT_ASSIGN(frame.diagnostics, checkedBytes(row, 1, index));
    KT_ASSIGN(frame.data, checkedBytes(row, 3, index));
    return frame;
}

Result<Bytes> readDiagnostics(Database& database, FrameIndex index) {
    KT_ASSIGN(const Row row,
              existingRow(database, "SELECT diagnostics_checksum, diagnostics FROM frames WHERE frame = ?",
                          {index}));
    return checkedBytes(row, 1, index);
}

Status writeCheckpoint(Database& database, const StoredCheckpoint& checkpoint) {
    KT_TRY(database.query(
        "INSERT OR REPLACE INTO checkpoints VALUES(?, ?, ?)",
        {checkpoint.frame, checksum(checkpoint.data, checkpoint.frame), ByteSpan(checkpoint.data)}));
    return {};
}

Result<std::optional<StoredCheckpoint>> readCheckpoint(Database& database, FrameIndex upTo) {
    KT_ASSIGN(
        const Row row,
        database.query("SELECT frame, checksum, data FROM checkpoints WHERE frame <= ? ORDER BY frame DESC",
                       {upTo}));
    if (!row.exists()) return std::nullopt;
    StoredCheckpoint checkpoint{row.integer(0)};
    if (checkpoint.frame < 0 || checkpoint.frame > upTo) return damagedTake();
    KT_ASSIGN(checkpoint.data, checkedBytes(row, 2, checkpoint.frame));
    return checkpoint;
}

Status dropFrom(Database& database, FrameIndex index) {
    KT_TRY(database.query("DELETE FROM frames WHERE frame >= ?", {index}));
    KT_TRY(database.query("DELETE FROM checkpoints WHERE frame >= ?", {index}));
    return {};
}

}  // namespace take_format
}  // namespace kinetake
