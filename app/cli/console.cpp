#include "app/cli/console.h"

#include <fmt/core.h>

#include <algorithm>
#include <cstdio>

namespace kinetake::cli {
namespace {

constexpr const char* wipeLine = "\r\x1b[K";

bool barOnScreen = false;

void wipeBar() {
    if (barOnScreen) std::fputs(wipeLine, stderr);
    barOnScreen = false;
}

bool isControl(char letter) {
    return static_cast<unsigned char>(letter) < 0x20 || letter == 0x7f;
}

/// Names in a message come from files, and must not steer the terminal.
void printNotice(const char* kind, const Message& message) {
    std::string text = message.english();
    std::ranges::replace_if(
        text, [](char letter) { return isControl(letter) && letter != '\n'; }, ' ');
    wipeBar();
    std::fprintf(stderr, "kinetake: %s: %s\n", kind, text.c_str());
}

}  // namespace

void printLine(std::string_view line) {
    wipeBar();
    std::fwrite(line.data(), 1, line.size(), stdout);
    std::fputc('\n', stdout);
}

void printWarning(const Message& message) {
    printNotice("warning", message);
}

void printError(const Message& message) {
    printNotice("error", message);
}

ProgressBar::ProgressBar(std::string label)
    : label_(std::move(label)), onTerminal_(standardErrorIsTerminal()) {}

ProgressBar::~ProgressBar() {
    wipeBar();
}

bool ProgressBar::update(std::int64_t done, std::int64_t total) {
    constexpr std::chrono::milliseconds redrawInterval(100);
    constexpr std::int64_t width = 24;
    if (firstDone_ < 0) firstDone_ = done;
    if (!onTerminal_ || done <= firstDone_ || done > total || Clock::now() - drawn_ < redrawInterval) {
        return !interrupted();
    }
    drawn_ = Clock::now();
    const double seconds = std::chrono::duration<double>(drawn_ - began_).count();
    const auto left = static_cast<std::int64_t>(seconds / (done - firstDone_) * (total - done));
    const std::string bar =
        fmt::format("{}{} [{:<{}}] {}/{}, {}:{:02} left", wipeLine, label_,
                    std::string(width * done / total, '#'), width, done, total, left / 60, left % 60);
    std::fputs(bar.c_str(), stderr);
    barOnScreen = true;
    return !interrupted();
}

}  // namespace kinetake::cli
