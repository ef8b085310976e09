#include "app/cli/sweep_backends.h"

#include <fcntl.h>
#include <spawn.h>
#include <sys/wait.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>
#include <set>
#include <span>
#include <sstream>
#include <thread>

#include "app/cli/console.h"
#include "model/core/parallel.h"
#include "model/io/atomic_file.h"
#include "model/io/files.h"
#include "model/io/limits.h"

namespace kinetake::cli {
namespace {

constexpr auto childPollInterval = std::chrono::milliseconds(10);

/// Starts a program in a folder, with no shell between. All that it prints goes to the file `log`.
Result<pid_t> startChild(std::vector<std::string> words, const std::string& folder, const std::string& log) {
    std::vector<char*> arguments(words.size() + 1);
    std::ranges::transform(words, arguments.begin(), [](std::string& word) { return word.data(); });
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
    return child;
}

bool childHasEnded(pid_t child) {
    return ::waitpid(child, nullptr, WNOHANG) != 0;
}

/// Asks, which lets a run close its take, and waits.
void stopChildren(const std::set<pid_t>& children) {
    for (const pid_t child : children) ::kill(child, SIGTERM);
    for (const pid_t child : children) ::waitpid(child, nullptr, 0);
}

/// Inside single quotes a shell gives no character a meaning, so only the quote itself needs care.
std::string shellWord(std::string_view text) {
    std::string word = "'";
    for (const char c : text) word += c == '\'' ? "'\\''" : std::string(1, c);
    return word + '\'';
}

std::string batchScript(const SweepWork& work, std::span<const std::string> names) {
    std::string script =
        "#!/bin/sh\n# Written by kinetake sweep. A requeued task resumes from its checkpoint.\n";
    script += "cd " + shellWord(work.folder) + " || exit 1\ncase $SLURM_ARRAY_TASK_ID in\n";
    for (std::size_t k = 0; k < names.size(); ++k) {
        script += std::to_string(k) + ") scene=" + shellWord(sweepSceneFile(names[k])) +
                  " take=" + shellWord(sweepTakeFile(names[k])) +
                  " log=" + shellWord(sweepLogFile(names[k])) + " ;;\n";
    }
    return script + "esac\nexec " + shellWord(programPath()) +
           R"( run "$scene" -o "$take" --resume --threads )" + std::to_string(work.threads.value_or(1)) +
           " >\"$log\" 2>&1\n";
}

/// From the line "123" or "123;cluster" that `sbatch --parsable` prints; empty if it submitted nothing.
std::string submittedJob(std::string_view said) {
    for (std::size_t begin = 0; begin < said.size();
         begin = std::min(said.find('\n', begin), said.size()) + 1) {
        const std::string_view word = said.substr(begin, said.find_first_of(";\n", begin) - begin);
        if (!word.empty() && word.find_first_not_of("0123456789") == std::string_view::npos)
            return std::string(word);
    }
    return {};
}

Status runJobArray(const SweepWork& work, std::span<const std::string> names) {
    const std::string script = work.folder + "/runs/array.sh", log = work.folder + "/runs/sbatch.log";
    KT_TRY(writeFileAtomically(script, batchScript(work, names)));
    std::vector<std::string> words{
        "sbatch",
        "--parsable",
        "--wait",
        "--requeue",
        "--job-name=kinetake",
        "--output=/dev/null",
        "--array=0-" + std::to_string(names.size() - 1) + (work.jobs ? '%' + std::to_string(*work.jobs) : ""),
        "--cpus-per-task=" + std::to_string(work.threads.value_or(1))};
    if (!work.partition.empty()) words.push_back("--partition=" + work.partition);
    if (!work.time.empty()) words.push_back("--time=" + work.time);
    if (!work.memory.empty()) words.push_back("--mem=" + work.memory);
    words.push_back(script);

    KT_ASSIGN(const pid_t sbatch, startChild(words, work.folder, log));
    while (!childHasEnded(sbatch)) {
        if (interrupted()) stopChildren({sbatch});
        std::this_thread::sleep_for(10 * childPollInterval);
    }
    KT_ASSIGN(std::string said, readTextFile(log, limits::mebibyte));
    const std::string job = submittedJob(said);
    if (interrupted()) {
        if (job.empty()) return cancelled();
        KT_ASSIGN(const pid_t scancel, startChild({"scancel", job}, work.folder, log));
        ::waitpid(scancel, nullptr, 0);
        return cancelled();
    }
    said.erase(said.find_last_not_of('\n') + 1);
    if (job.empty()) return failure("Slurm did not accept the runs: %1"_tr, said);
    return {};
}

}  // namespace

Status sweepLocally(const SweepWork& work) {
    const auto total = static_cast<std::int64_t>(work.names.size());
    const std::int64_t cores = threadCount();
    const std::int64_t jobs =
        std::max<std::int64_t>(1, std::min(total, work.jobs.value_or(cores / work.threads.value_or(1))));
    const std::string threads =
        std::to_string(work.threads.value_or(std::max<std::int64_t>(1, cores / jobs)));

    std::set<pid_t> running;
    ProgressBar bar("Sweeping");
    for (std::int64_t started = 0; started < total || !running.empty();) {
        if (!bar.update(started - std::ssize(running), total)) {
            stopChildren(running);
            return cancelled();
        }
        if (started == total || std::ssize(running) == jobs) {
            if (std::erase_if(running, childHasEnded) == 0) std::this_thread::sleep_for(childPollInterval);
            continue;
        }
        const std::string& name = work.names[started++];
        const Result<pid_t> child = startChild({programPath(), "run", sweepSceneFile(name), "-o",
                                                sweepTakeFile(name), "--resume", "--threads", threads},
                                               work.folder, sweepLogFile(name));
        if (!child) {
            stopChildren(running);
            return child.error();
        }
        running.insert(*child);
    }
    return {};
}

Status sweepOnSlurm(const SweepWork& work) {
    // Slurm's default MaxArraySize is 1001.
    constexpr std::size_t longestArray = 1000;
    for (std::size_t first = 0; first < work.names.size(); first += longestArray) {
        KT_TRY(runJobArray(
            work, std::span(work.names).subspan(first, std::min(longestArray, work.names.size() - first))));
    }
    return {};
}

bool slurmIsInstalled() {
    const char* path = std::getenv("PATH");
    std::istringstream folders(path ? path : "");
    for (std::string folder; std::getline(folders, folder, ':');) {
        if (::access((folder + "/sbatch").c_str(), X_OK) == 0) return true;
    }
    return false;
}

}  // namespace kinetake::cli
