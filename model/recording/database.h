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

/// The first row that a query found, if any. What it lends lasts as long as it does.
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
        ReadCutOff,  ///< Also if it is shorter than its header says.
        Write,
        Create,
    };
    using Parameter = std::variant<std::int64_t, double, std::string_view, ByteSpan>;

    static Result<Database> open(const std::string& path, Access access);

    /// Statements without parameters.
    Status execute(const char* sql);
    Result<Row> query(const char* sql, std::initializer_list<Parameter> parameters = {});
    /// To a new file, which is whole without a log.
    Status copyTo(const std::string& path);
    /// The same in steps, for a database that nothing is writing. `goOn` is told the share that is done.
    Status copyTo(const std::string& path, FunctionRef<bool(double)> goOn);
    /// From here on, changes go through the write-ahead log.
    Status openLog();
    /// Makes it one file again. It fails at once while another connection has the log open.
    Status foldLog();
    /// How long to wait for another connection.
    void setPatience(int milliseconds);

private:
    Status copyInSteps(const std::string& path, int pagesPerStep, FunctionRef<bool(double)> goOn);
    Error errorOf(int code) const;

    std::unique_ptr<sqlite3, int (*)(sqlite3*)> connection_{nullptr, nullptr};
};

Error damagedTake();

}  // namespace kinetake
