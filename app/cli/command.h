#pragma once

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "model/core/result.h"

namespace kinetake::cli {

/// Binds a command's arguments to its members. A name is "SCENE" for a positional argument, or
/// "-o,--output" for an option; `valueName` is what the help calls an option's value.
class Options {
public:
    virtual ~Options() = default;

    virtual void required(const char* name, const char* valueName, std::string& target, const char* help) = 0;
    virtual void text(const char* name, const char* valueName, std::string& target, const char* help) = 0;
    /// The target's first value is the default.
    virtual void choice(const char* name, const std::vector<std::string>& choices, std::string& target,
                        const char* help) = 0;
    virtual void integer(const char* name, std::int64_t low, std::int64_t high,
                         std::optional<std::int64_t>& target, const char* help) = 0;
    /// It may be given many times, with one value each.
    virtual void repeated(const char* name, const char* valueName, std::vector<std::string>& target,
                          const char* help) = 0;
    virtual void flag(const char* name, bool& target, const char* help) = 0;
};

/// One form of the command line. Each is a file of its own in this folder, which ends with
/// `const Registration<ItsCommand> itsRegistration("name", "What it does.");`.
class Command {
public:
    virtual ~Command() = default;

    virtual void declare(Options& options) = 0;
    /// The caller prints an error, and makes the exit status from its fault.
    virtual Status run() = 0;
};

struct CommandEntry {
    std::string name;
    std::string summary;
    std::unique_ptr<Command> command;
};

std::vector<CommandEntry>& commands();

template <class C>
struct Registration {
    Registration(const char* name, const char* summary) {
        commands().push_back({name, summary, std::make_unique<C>()});
    }
};

}  // namespace kinetake::cli
