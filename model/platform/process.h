#pragma once

#include <atomic>
#include <string>
#include <system_error>
#include <vector>

#include "model/core/result.h"

namespace kinetake {

/// The running program's own file.
std::string programPath();
/// A file in the same folder.
std::string besideProgram(const std::string& name);
/// Whether the search path has a program of this name.
bool isInstalled(const std::string& program);
/// For the programs that this one starts. No other thread may be reading the environment.
void unsetVariablesStartingWith(std::string_view prefix);

/// Runs another program in place of this one, and returns only if it can't.
std::error_code replaceProcess(std::vector<std::string> words);

/// The first Ctrl+C or SIGTERM sets the flag, and the second ends the program.
void catchInterrupts();
const std::atomic<bool>& interrupted();
/// Makes a write past the file size limit an error, where it would end the program.
void ignoreFileSizeSignal();

bool standardErrorIsTerminal();

/// A program started with no shell between. Call `wait` unless `hasEnded` was true.
class ChildProcess {
public:
    /// All that it prints goes to the file `log`.
    static Result<ChildProcess> start(std::vector<std::string> words, const std::string& folder,
                                      const std::string& log);

    bool hasEnded() const;
    /// Sends SIGTERM.
    void terminate() const;
    /// Whether it ended with success.
    bool wait() const { return waitForExitStatus() == 0; }
    /// Negative if a signal ended it.
    int waitForExitStatus() const;

private:
    explicit ChildProcess(int id) : id_(id) {}

    int id_;
};

}  // namespace kinetake
