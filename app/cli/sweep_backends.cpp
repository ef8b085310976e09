#include "app/cli/sweep_backends.h"

#include <algorithm>
#include <iterator>
#include <span>
#include <sstream>
#include <thread>

#include <filesystem>
#include <set>
#include "app/cli/console.h"
#include "model/core/parallel.h"
#include "model/io/files/files.h"
#include "model/io/files/limits.h"
#include "model/platform/atomic_file.h"

namespace kinetake::cli {
namespace {

constexpr auto childPollInterval = std::chrono::milliseconds(10);

/// Asks, which lets a run close its take, and waits.
void stopChildren(const std::vector<ChildProcess>& children) {
    for (const ChildProcess& child : children) child.terminate();
    for (const ChildProcess& child : children) child.wait();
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

/// Runs one of Slurm's commands to its end. What it printed is the result, or the error's reason.
Result<std::string> askSlurm(const SweepWork& work, const std::vector<std::string>& words) {
    // These are a person's filters for their own use of the commands, and would hide the sweep's jobs.
    for (const char* prefix : {"SQUEUE_", "SCANCEL_", "SBATCH_WAIT"}) unsetVariablesStartingWith(prefix);
    const std::string log = work.folder + "/runs/slurm.log";
    KT_ASSIGN(const ChildProcess child, ChildProcess::start(words, work.folder, log));
    const bool succeeded = child.wait();
    KT_ASSIGN(std::string said, readTextFile(log, limits::textFileBytes));
    said.erase(said.find_last_not_of('\n') + 1);
    if (!succeeded) return failure("%1 failed: %2"_tr, words[0], said);
    return said;
}

/// Gives the array's job number.
Result<std::string> submitArray(const SweepWork& work, std::span<const std::string> names) {
    const std::string script = work.folder + "/runs/array.sh";
    KT_TRY(writeFileAtomically(script, batchScript(work, names)));
    std::vector<std::string> words{
        "sbatch", "--parsable", "--requeue",
        // This program has capped its memory to suit this machine, not the node.
        "--propagate=NONE", "--job-name=kinetake", "--output=/dev/null",
        "--array=0-" + std::to_string(names.size() - 1) + (work.jobs ? '%' + std::to_string(*work.jobs) : ""),
        "--cpus-per-task=" + std::to_string(work.threads.value_or(1))};
    if (!work.partition.empty()) words.push_back("--partition=" + work.partition);
    if (!work.time.empty()) words.push_back("--time=" + work.time);
    if (!work.memory.empty()) words.push_back("--mem=" + work.memory);
    words.push_back(script);
    KT_ASSIGN(const std::string said, askSlurm(work, words));
    // Warnings come first, and the last line is "123" or "123;cluster".
    const std::string last = said.substr(said.rfind('\n') + 1);
    return last.substr(0, last.find(';'));
}

/// Whether sbatch refused an array for its length, or for the number of jobs that one user may submit.
bool isOverSiteLimit(const Error& error) {
    const std::string said = error.message.english();
    return std::ranges::any_of(std::array{"Invalid job array", "MaxSubmit", "job submit limit"},
                               [&](const char* words) { return said.find(words) != std::string::npos; });
}

/// Of the job's tasks, those that wait or run. A requeued one still counts.
Result<std::int64_t> tasksLeft(const SweepWork& work, const std::string& job) {
    KT_ASSIGN(const std::string said,
              askSlurm(work, {"squeue", "--me", "--all", "--array", "--noheader", "--format=%F"}));
    std::istringstream lines(said);
    return std::count(std::istream_iterator<std::string>(lines), {}, job);
}

/// Asks less and less often, to spare a busy controller, and outlasts one that is away for a while.
Status awaitArray(const SweepWork& work, const std::string& job,
                  FunctionRef<void(std::int64_t left)> report) {
    constexpr int mostPauses = 1000, mostFailures = 60;
    for (int pauses = 20, failures = 0;; pauses = std::min(pauses + pauses / 8, mostPauses)) {
        for (int k = 0; k < pauses && !interrupted(); ++k) std::this_thread::sleep_for(childPollInterval);
        if (interrupted()) {
            KT_TRY(askSlurm(work, {"scancel", job}));
            return cancelled();
        }
        const Result<std::int64_t> left = tasksLeft(work, job);
        failures = left ? 0 : failures + 1;
        if (failures == mostFailures) return left.error();
        if (left && *left == 0) return {};
        if (left) report(*left);
    }
}

}  // namespace

Status sweepLocally(const SweepWork& work) {
    const auto total = static_cast<std::int64_t>(work.names.size());
    const std::int64_t cores = threadCount();
    const std::int64_t jobs =
        std::max<std::int64_t>(1, std::min(total, work.jobs.value_or(cores / work.threads.value_or(1))));
    const std::string threads =
        std::to_string(work.threads.value_or(std::max<std::int64_t>(1, cores / jobs)));

    std::vector<ChildProcess> running;
    ProgressBar bar("Sweeping");
    for (std::int64_t started = 0; started < total || !running.empty();) {
        if (!bar.update(started - std::ssize(running), total)) {
            stopChildren(running);
            return cancelled();
        }
        if (started == total || std::ssize(running) == jobs) {
            if (std::erase_if(running, std::mem_fn(&ChildProcess::hasEnded)) == 0)
                std::this_thread::sleep_for(childPollInterval);
            continue;
        }
        const std::string& name = work.names[started++];
        const Result<ChildProcess> child =
            ChildProcess::start({programPath(), "run", sweepSceneFile(name), "-o", sweepTakeFile(name),
                                 "--resume", "--threads", threads},
                                work.folder, sweepLogFile(name));
        if (!child) {
            stopChildren(running);
            return child.error();
        }
        running.push_back(*child);
    }
    return {};
}

Status sweepOnSlurm(const SweepWork& work) {
    // Slurm's default MaxArraySize is 1001, and sites lower it.
    std::size_t longestArray = 1000;
    ProgressBar bar("Sweeping");
    for (std::size_t first = 0; first < work.names.size();) {
        const std::size_t count = std::min(longestArray, work.names.size() - first);
        const Result<std::string> job = submitArray(work, std::span(work.names).subspan(first, count));
        if (!job && (count == 1 || !isOverSiteLimit(job.error()))) return job.error();
        if (!job) {
            longestArray = count / 2;
            continue;
        }
        first += count;
        KT_TRY(awaitArray(work, *job, [&](std::int64_t left) {
            bar.update(static_cast<std::int64_t>(first) - left, std::ssize(work.names));
        }));
    }
    return {};
}

Status awaitEarlierArrays(const SweepWork& work) {
    // If the controller is away, submitting says so.
    const Result<std::string> said =
        askSlurm(work, {"squeue", "--me", "--all", "--noheader", "--name=kinetake", "--format=%F %Z"});
    std::istringstream lines(said ? *said : "");
    std::set<std::string> jobs;
    for (std::string job, folder; lines >> job && std::getline(lines >> std::ws, folder);) {
        if (std::error_code problem; std::filesystem::equivalent(folder, work.folder, problem))
            jobs.insert(job);
    }
    for (const std::string& job : jobs) {
        printWarning(
            Message("Slurm job %1 is still at work in this folder, so this sweep waits for it"_tr, job));
        KT_TRY(awaitArray(work, job, [](std::int64_t) {}));
    }
    return {};
}

bool slurmIsInstalled() {
    return isInstalled("sbatch");
}

}  // namespace kinetake::cli
