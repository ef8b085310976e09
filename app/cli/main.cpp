#include <CLI/App.hpp>
#include <CLI/Config.hpp>
#include <CLI/Formatter.hpp>
#include <algorithm>
#include <charconv>
#include <cstdio>
#include <filesystem>

#include "app/cli/command.h"
#include "app/cli/console.h"
#include "model/core/spelling.h"
#include "model/platform/confinement.h"

namespace kinetake::cli {
namespace {

constexpr int failedStatus = 1, badInputStatus = 2;

class ParsedOptions : public Options {
public:
    explicit ParsedOptions(CLI::App& parser) : parser_(parser) {}

    void required(const char* name, const char* valueName, std::string& target, const char* help) override {
        parser_.add_option(name, target, help)->type_name(valueName)->required();
    }
    void text(const char* name, const char* valueName, std::string& target, const char* help) override {
        parser_.add_option(name, target, help)->type_name(valueName);
    }
    void choice(const char* name, const std::vector<std::string>& choices, std::string& target,
                const char* help) override {
        parser_.add_option(name, target, help)
            ->type_name("")
            ->check(CLI::IsMember(choices))
            ->capture_default_str();
    }
    void integer(const char* name, std::int64_t low, std::int64_t high, std::optional<std::int64_t>& target,
                 const char* help) override {
        // CLI11 would read "010" as octal.
        const auto store = [name, low, high, &target](const std::string& word) {
            std::int64_t value = 0;
            const auto [end, problem] = std::from_chars(word.data(), word.data() + word.size(), value);
            if (problem != std::errc() || end != word.data() + word.size() || value < low || value > high) {
                throw CLI::ValidationError(
                    name,
                    Message("\"%1\" is not a whole number from %2 to %3"_tr, word, low, high).english());
            }
            target = value;
        };
        parser_.add_option_function<std::string>(name, store, help)->type_name("N");
    }
    void repeated(const char* name, const char* valueName, std::vector<std::string>& target,
                  const char* help) override {
        // As a list option, CLI11 would split a value such as "[1,2]".
        parser_
            .add_option_function<std::string>(
                name, [&target](const std::string& word) { target.push_back(word); }, help)
            ->type_name(valueName)
            ->trigger_on_parse();
    }
    void flag(const char* name, bool& target, const char* help) override {
        parser_.add_flag(name, target, help);
    }

private:
    CLI::App& parser_;
};

/// The window is a program of its own, so that the commands load none of its libraries.
Status becomeWindow(const std::string& file, bool present) {
    std::error_code problem;
    if (!file.empty() && file.find_first_of("./:") == std::string::npos &&
        !std::filesystem::exists(file, problem)) {
        std::vector<std::string> names;
        for (const CommandEntry& entry : commands()) names.push_back(entry.name);
        return badInput("there is no command or file \"%1\"; the nearest command is \"%2\""_tr, file,
                        nearestSpelling(file, names));
    }
    if (!std::getenv("DISPLAY") && !std::getenv("WAYLAND_DISPLAY") && !std::getenv("QT_QPA_PLATFORM")) {
        return badInput(
            "there is no display for the window; \"kinetake --help\" lists the commands that need none"_tr);
    }
    std::vector<std::string> words{besideProgram("kinetake-studio")};
    if (!file.empty()) words.push_back(file);
    if (present) words.emplace_back("--present");
    return failure("the window can't be started: %1"_tr, replaceProcess(words).message()).in(words[0]);
}

Status runCommand(Command& command) {
    catchInterrupts();
    ignoreFileSizeSignal();
    try {
        KT_TRY(command.run());
    } catch (const std::bad_alloc&) {
        return failure("there is not enough memory"_tr);
    }
    if (std::fflush(stdout) != 0 || std::ferror(stdout))
        return failure("standard output can't be written"_tr);
    return {};
}

int exitStatusOf(const Status& status) {
    if (status) return 0;
    printError(status.error().message);
    return status.error().fault == Fault::BadInput ? badInputStatus : failedStatus;
}

int runProgram(int argc, char** argv) {
    CLI::App parser(
        "A physics studio for cloth, smoke, rigid bodies, stars and particles. With no command, the window opens.",
        "kinetake");
    parser.set_version_flag("--version", "Kinetake " KINETAKE_VERSION);
    parser.require_subcommand(0, 1);
    std::string file;
    bool present = false;
    parser.add_option("FILE", file, "A scene, a take, a mesh to import, or example:ID")->type_name("");
    parser.add_flag("--present", present, "Play full screen and without end");

    std::ranges::sort(commands(), {}, &CommandEntry::name);
    for (const CommandEntry& entry : commands()) {
        ParsedOptions options(*parser.add_subcommand(entry.name, entry.summary));
        entry.command->declare(options);
    }
    try {
        parser.parse(argc, argv);
    } catch (const CLI::ParseError& problem) {
        return parser.exit(problem) == 0 ? 0 : badInputStatus;
    }
    for (const CommandEntry& entry : commands()) {
        if (!parser.got_subcommand(entry.name)) continue;
        if (!file.empty()) return exitStatusOf(badInput("\"%1\" was not expected"_tr, file));
        return exitStatusOf(runCommand(*entry.command));
    }
    return exitStatusOf(becomeWindow(file, present));
}

}  // namespace

std::vector<CommandEntry>& commands() {
    static std::vector<CommandEntry> all;
    return all;
}

}  // namespace kinetake::cli

int main(int argc, char** argv) {
    // The window inherits it.
    kinetake::capOwnMemory();
    return kinetake::cli::runProgram(argc, argv);
}
