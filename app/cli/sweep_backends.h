#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "model/core/result.h"

// The ways to carry out a sweep's runs. Each run is `kinetake run … --resume`, so any way continues any
// other.

namespace kinetake::cli {

/// A run's files, from its name and relative to the sweep's folder.
inline std::string sweepTakeFile(const std::string& name) {
    return name + ".take";
}
inline std::string sweepSceneFile(const std::string& name) {
    return "runs/" + name + ".kinetake";
}
inline std::string sweepLogFile(const std::string& name) {
    return "runs/" + name + ".log";
}

struct SweepWork {
    std::string folder;  ///< Absolute.
    std::vector<std::string> names;
    std::optional<std::int64_t> jobs;     ///< How many run at once.
    std::optional<std::int64_t> threads;  ///< Of each.
    std::string partition, time, memory;  ///< For Slurm; empty for its defaults.
};

/// These return when every run has ended, well or not: its take tells which.
Status sweepLocally(const SweepWork& work);
Status sweepOnSlurm(const SweepWork& work);

bool slurmIsInstalled();
/// Waits for the arrays that an earlier command left running in this folder, as after a hang-up.
Status awaitEarlierArrays(const SweepWork& work);

}  // namespace kinetake::cli
