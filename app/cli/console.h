#pragma once

#include <chrono>
#include <cstdint>
#include <string>
#include <string_view>

#include "model/core/result.h"
#include "model/platform/process.h"

// What commands say to a person, and hear from one. A long command looks at `interrupted()`, tidies up and
// returns `cancelled()`.

namespace kinetake::cli {

/// A line of the result, on standard output.
void printLine(std::string_view line);
void printWarning(const Message& message);
void printError(const Message& message);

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
