#pragma once

#include <atomic>
#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/core/result.h"

// What commands say to a person, and hear from one.

namespace kinetake::cli {

/// A line of the result, on standard output.
void printLine(std::string_view line);
void printWarning(const Message& message);
void printError(const Message& message);

/// Set by Ctrl+C and by SIGTERM. A long command looks at it, tidies up and returns `cancelled()`.
const std::atomic<bool>& interrupted();
/// Also makes a write past the file size limit an error, where it would end the program.
void handleSignals();

/// The running program's own file.
std::string programPath();

/// A bar on standard error, drawn only on a terminal and wiped when it ends.
class ProgressBar {
public:
    explicit ProgressBar(std::string label);
    ProgressBar(const ProgressBar&) = delete;
    ProgressBar& operator=(const ProgressBar&) = delete;
    ~ProgressBar();

    /// Cheap enough for every frame. False once the command is interrupted.
    bool update(std::int64_t done, std::int64_t total);

private:
    using Clock = std::chrono::steady_clock;

    std::string label_;
    bool onTerminal_;
    std::int64_t firstDone_ = -1;
    Clock::time_point began_ = Clock::now(), drawn_ = began_;
};

}  // namespace kinetake::cli
