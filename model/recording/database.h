#pragma once

#include <cstdint>
#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <variant>

#include "model/core/bytes.h"
#include "model/core/function_ref.h"

struct sqlite3;
struct sqlite3_stmt;

namespace kinetake {

/// The first row of a query's result, if any. The spans that it returns live as long as it does.
class Row {
public:
    bool exists() const { return statement_ != nullptr; }
    std::int64_t integer(int column) const;
    double real(int column) const;
    ByteSpan bytes(int column) const;
    std::string text(int column) const;

private:
    friend class Database;
    std::unique_ptr<sqlite3_stmt, int (*)(sqlite3_stmt*)> statement_{nullptr, nullptr};
};

/// An SQLite connection that runs nothing from the file: no view, trigger or virtual table.
/// One thread at a time may use it. Errors don't name the file.
class Database {
public:
    enum class Access {
        Read,
        ReadTruncated,  ///< Also opens a file that is shorter than its header says.
        Write,
        Create,
    };
    using Parameter = std::variant<std::int64_t, double, std::string_view, ByteSpan>;

    static Result<Database> open(const std::string& path, Access access);

    /// Whether another host is writing it. This connection then sees no later change, and may fail after one.
    bool isSnapshot() const { return snapshot_; }

    /// Statements without parameters.
    Status execute(const char* sql);
    Result<Row> query(const char* sql, std::initializer_list<Parameter> parameters = {});
    /// Backs it up to a new file, which needs no write-ahead log (WAL).
    Status copyTo(const std::string& path);
    /// The same in steps, for a database that nothing is writing. `progress` gets the fraction done, and can
    /// cancel.
    Status copyTo(const std::string& path, FunctionRef<bool(double)> progress);
    /// From here on, changes go through the WAL.
    Status enterWalMode();
    /// Checkpoints and removes the WAL. It fails at once while another connection has that open.
    Status leaveWalMode();
    /// How long to wait for another connection's lock.
    void setBusyTimeout(int milliseconds);

private:
    Status copyInSteps(const std::string& path, int pagesPerStep, FunctionRef<bool(double)> progress);
    Error errorOf(int code) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, nullptr};
    bool snapshot_ = false;
};

Error damagedTake();

}  // namespace kinetake
