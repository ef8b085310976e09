#include "model/platform/process.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <filesystem>
#include <sstream>

namespace kinetake {
namespace {

std::atomic<bool> interruption = false;

std::vector<char*> argumentVector(std::vector<std::string>& words) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
    return arguments;
}

}  // namespace

std::string programPath() {
    std::error_code problem;
    return std::filesystem::read_symlink("/proc/self/exe", problem);
}

std::string besideProgram(const std::string& name) {
    return std::filesystem::path(programPath()).replace_filename(name);
}

bool isInstalled(const std::string& program) {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (::access(folder.append("/").append(program).c_str(), X_OK) == 0) return true;
    }
    return false;
}

std::error_code replaceProcess(std::vector<std::string> words) {
    const std::vector<char*> arguments = argumentVector(words);
    ::execv(arguments[0], arguments.data());
    return {errno, std::generic_category()};
}

void catchInterrupts() {
    struct sigaction stop {};
    stop.sa_handler = [](int) { interruption = true; };
    stop.sa_flags = SA_RESETHAND | SA_RESTART;
    ::sigaction(SIGINT, &stop, nullptr);
    ::sigaction(SIGTERM, &stop, nullptr);
}

const std::atomic<bool>& interrupted() {
    return interruption;
}

void ignoreFileSizeSignal() {
    std::signal(SIGXFSZ, SIG_IGN);
}

bool standardErrorIsTerminal() {
    return ::isatty(STDERR_FILENO) != 0;
}

Result<ChildProcess> ChildProcess::start(std::vector<std::string> words, const std::string& folder,
                                         const std::string& log) {
    const std::vector<char*> arguments = argumentVector(words);
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addchdir_np(&actions, folder.c_str());
    posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
    posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log.c_str(), O_WRONLY | O_CREAT | O_TRUNC,
                                     0666);
    posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
    pid_t child = 0;
    const int problem = posix_spawnp(&child, arguments[0], &actions, nullptr, arguments.data(), environ);
    posix_spawn_file_actions_destroy(&actions);
    if (problem != 0)
        return failure("it can't be started (%1)"_tr, std::generic_category().message(problem)).in(words[0]);
    return ChildProcess(child);
}

bool ChildProcess::hasEnded() const {
    return ::waitpid(id_, nullptr, WNOHANG) != 0;
}

void ChildProcess::terminate() const {
    ::kill(id_, SIGTERM);
}

int ChildProcess::waitForExitStatus() const {
    int status = -1;
    while (::waitpid(id_, &status, 0) < 0 && errno == EINTR) continue;
    return WIFEXITED(status) ? WEXITSTATUS(status) : -1;
}

void unsetVariablesStartingWith(std::string_view prefix) {
    std::vector<std::string> names;
    for (char** entry = environ; *entry; ++entry) {
        const std::string_view variable(*entry);
        if (variable.starts_with(prefix)) names.emplace_back(variable.substr(0, variable.find('=')));
    }
    for (const std::string& name : names) ::unsetenv(name.c_str());
}

}  // namespace kinetake
