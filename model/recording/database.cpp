#include "model/recording/database.h"

#include <sqlite3.h>

#include <algorithm>
#include <cerrno>
#include <filesystem>
#include <system_error>

#include "model/platform/file_status.h"
#include "model/platform/lock_file.h"

namespace kinetake {
namespace {

std::string uriOf(const std::filesystem::path& path) {
    constexpr std::string_view digits = "0123456789abcdef";
    std::string uri = "file://";
    for (const char letter : path.string()) {
        if (letter == '%' || letter == '?' || letter == '#') {
            uri += {'%', digits[letter >> 4], digits[letter & 15]};
        } else {
            uri += letter;
        }
    }
    return uri;
}

bool hasSidecar(const std::filesystem::path& path, const char* suffix) {
    std::error_code problem;
    return std::filesystem::exists(path.string() + suffix, problem);
}

Error foreignJournal() {
    return badInput(
        "another program is changing it, or was cut short and left a \"-journal\" file beside it"_tr);
}

/// SQLite would wait for ever on a pipe in the place of one of these files. And to undo a journal it deletes
/// whatever file the journal names, so that is left to the program that wrote it: we write none.
Status checkSidecars(const std::filesystem::path& path, Database::Access access) {
    for (const char* suffix : {"-wal", "-shm", "-journal"}) {
        std::error_code problem;
        const std::string companion = path.string() + suffix;
        const std::filesystem::file_status status = std::filesystem::symlink_status(companion, problem);
        if (exists(status) && !is_regular_file(status))
            return badInput("it is a folder or a device, not a file"_tr).in(companion);
    }
    if (access == Database::Access::Write && hasSidecar(path, "-journal")) return foreignJournal();
    return {};
}

int bindParameter(sqlite3_stmt* statement, int place, const Database::Parameter& parameter) {
    if (const auto* integer = std::get_if<std::int64_t>(&parameter)) {
        return sqlite3_bind_int64(statement, place, *integer);
    }
    if (const auto* real = std::get_if<double>(&parameter))
        return sqlite3_bind_double(statement, place, *real);
    if (const auto* text = std::get_if<std::string_view>(&parameter)) {
        return sqlite3_bind_text64(statement, place, text->data(), text->size(), SQLITE_STATIC, SQLITE_UTF8);
    }
    const ByteSpan bytes = std::get<ByteSpan>(parameter);
    return sqlite3_bind_blob64(statement, place, bytes.data(), bytes.size(), SQLITE_STATIC);
}

}  // namespace

Error damagedTake() {
    return badInput("the take is damaged or cut off"_tr);
}

std::int64_t Row::integer(int column) const {
    return sqlite3_column_int64(statement_.get(), column);
}

double Row::real(int column) const {
    return sqlite3_column_double(statement_.get(), column);
}

ByteSpan Row::bytes(int column) const {
    const auto* data = static_cast<const std::uint8_t*>(sqlite3_column_blob(statement_.get(), column));
    return {data, data ? static_cast<std::size_t>(sqlite3_column_bytes(statement_.get(), column)) : 0};
}

std::string Row::text(int column) const {
    const ByteSpan content = bytes(column);
    return {content.begin(), content.end()};
}

Result<Database> Database::open(const std::string& path, Access access) {
    constexpr int defaultBusyTimeoutMs = 10'000;
    std::error_code problem;
    const std::filesystem::path real =
        std::filesystem::weakly_canonical(std::filesystem::absolute(path, problem), problem);
    if (problem) return Error{Fault::BadInput, Message::verbatim(problem.message())};

    KT_TRY(checkSidecars(real, access));

    const bool reading = access == Access::Read || access == Access::ReadTruncated;
    const int flags = SQLITE_OPEN_URI | SQLITE_OPEN_NOMUTEX |
                      (reading ? SQLITE_OPEN_READONLY : SQLITE_OPEN_READWRITE) |
                      (access == Access::Create ? SQLITE_OPEN_CREATE : 0);
    // In a read-only folder SQLite can make neither a log nor the log's index. Told that the file never
    // changes, it needs neither, but would miss the frames in a log. Without locks, it keeps the index in
    // memory.
    const bool readOnlyFolder = reading && !isWritable(real.parent_path());
    // The index is shared memory, which hosts don't share: to use it from here would rebuild it under the
    // writer.
    const bool snapshot = reading && LockFile::isHeldOnAnotherHost(real.string() + "-lock");
    const bool logged = hasSidecar(real, "-wal"),
               unindexed = snapshot || (readOnlyFolder && logged && !hasSidecar(real, "-shm"));
    const std::string uri = uriOf(real) + (unindexed                   ? "?vfs=unix-none"
                                           : readOnlyFolder && !logged ? "?immutable=1"
                                                                       : "");
    sqlite3* connection = nullptr;
    const int code = sqlite3_open_v2(uri.c_str(), &connection, flags, nullptr);
    Database database;
    database.connection_ = {connection, sqlite3_close_v2};
    if (code != SQLITE_OK) return database.errorOf(code);

    for (const int feature :
         {SQLITE_DBCONFIG_ENABLE_TRIGGER, SQLITE_DBCONFIG_ENABLE_VIEW, SQLITE_DBCONFIG_TRUSTED_SCHEMA}) {
        sqlite3_db_config(connection, feature, 0, nullptr);
    }
    // A writable schema is also SQLite's switch for tolerating a short file.
    sqlite3_db_config(connection, SQLITE_DBCONFIG_WRITABLE_SCHEMA, access == Access::ReadTruncated, nullptr);
    sqlite3_db_config(connection, SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, snapshot, nullptr);
    database.snapshot_ = snapshot;
    sqlite3_drop_modules(connection, nullptr);
    database.setBusyTimeout(defaultBusyTimeoutMs);
    if (unindexed) KT_TRY(database.execute("PRAGMA locking_mode = EXCLUSIVE"));
    KT_TRY(database.execute("PRAGMA cell_size_check = ON"));
    return database;
}

// Either switch changes only a few bytes of the header. With the usual journal on the disk, a kill in the
// middle would leave a file that no reader may open until a writer has undone it.
Status Database::enterWalMode() {
    bool logged = false;
    {
        KT_ASSIGN(const Row mode, query("PRAGMA journal_mode"));
        logged = mode.exists() && mode.text(0) == "wal";
    }
    if (!logged) KT_TRY(execute("PRAGMA journal_mode = MEMORY; PRAGMA journal_mode = WAL"));
    // A read opens the log, so that no reader takes the file for one that is settled.
    return execute("PRAGMA user_version");
}

Status Database::leaveWalMode() {
    setBusyTimeout(0);
    return execute("PRAGMA journal_mode = MEMORY");
}

void Database::setBusyTimeout(int milliseconds) {
    sqlite3_busy_timeout(connection_.get(), milliseconds);
}

Status Database::execute(const char* sql) {
    errno = 0;
    const int code = sqlite3_exec(connection_.get(), sql, nullptr, nullptr, nullptr);
    if (code != SQLITE_OK) return errorOf(code);
    return {};
}

Result<Row> Database::query(const char* sql, std::initializer_list<Parameter> parameters) {
    errno = 0;
    sqlite3_stmt* statement = nullptr;
    int code = sqlite3_prepare_v2(connection_.get(), sql, -1, &statement, nullptr);
    Row row;
    row.statement_ = {statement, sqlite3_finalize};
    int place = 0;
    for (const Parameter& parameter : parameters) {
        if (code == SQLITE_OK) code = bindParameter(statement, ++place, parameter);
    }
    if (code == SQLITE_OK) code = sqlite3_step(statement);
    if (code == SQLITE_ROW) return row;
    if (code == SQLITE_DONE) return Row();
    return errorOf(code);
}

Status Database::copyTo(const std::string& path) {
    constexpr int allAtOnce = -1;
    return copyInSteps(path, allAtOnce, [](double) { return true; });
}

Status Database::copyTo(const std::string& path, FunctionRef<bool(double)> progress) {
    constexpr int pagesPerStep = 256;
    return copyInSteps(path, pagesPerStep, progress);
}

Status Database::copyInSteps(const std::string& path, int pagesPerStep, FunctionRef<bool(double)> progress) {
    KT_ASSIGN(Database copy, open(path, Access::Create));
    KT_TRY(copy.execute("PRAGMA journal_mode = OFF"));
    sqlite3_backup* backup = sqlite3_backup_init(copy.connection_.get(), "main", connection_.get(), "main");
    if (!backup) return copy.errorOf(sqlite3_errcode(copy.connection_.get()));
    int code = SQLITE_OK;
    for (double done = 0; code == SQLITE_OK && progress(done);) {
        code = sqlite3_backup_step(backup, pagesPerStep);
        done = 1 - sqlite3_backup_remaining(backup) / std::max<double>(sqlite3_backup_pagecount(backup), 1);
    }
    sqlite3_backup_finish(backup);
    if (code == SQLITE_OK) return cancelled();
    if (code != SQLITE_DONE) return copy.errorOf(code);
    // The copy has the source's mode, which shows only once it is opened again.
    KT_ASSIGN(copy, open(path, Access::Write));
    return copy.leaveWalMode();
}

Error Database::errorOf(int code) const {
    // SQLite keeps no system error for a failed commit.
    const int cause = errno == EFBIG || !connection_ ? errno : sqlite3_system_errno(connection_.get());
    switch (code & 0xff) {
        case SQLITE_NOTADB:
            return badInput("it is not a take, or its start is damaged"_tr);
        case SQLITE_ERROR:
        case SQLITE_CORRUPT:
        case SQLITE_CONSTRAINT:
            return damagedTake();
        case SQLITE_FULL:
            return failure("the disk is full"_tr);
        case SQLITE_READONLY:
            if (sqlite3_extended_errcode(connection_.get()) == SQLITE_READONLY_ROLLBACK)
                return foreignJournal();
            return failure("the file or its folder is read-only"_tr);
        case SQLITE_BUSY:
            return failure("another program keeps the take locked"_tr);
        case SQLITE_IOERR:
        case SQLITE_CANTOPEN:
            if (cause != 0) return {Fault::Failed, Message::verbatim(std::generic_category().message(cause))};
            [[fallthrough]];
        default:
            return {Fault::Failed, Message::verbatim(sqlite3_errstr(code))};
    }
}

}  // namespace kinetake
