#pragma once

#include <array>
#include <optional>
#include <vector>

#include "model/sim/solver.h"

namespace kinetake {

/// A project's warnings, and the error that keeps it from being simulated.
class ProblemLog {
public:
    /// In the order in which their warnings are listed.
    enum class Source { Takes, Files, Simulation };

    /// Each text is listed once.
    const std::vector<Warning>& warnings() const { return merged_; }
    void add(Source source, const std::vector<Warning>& warnings);
    void replace(Source source, std::vector<Warning> warnings);
    void warnAboutTakes(Message message);

    const std::optional<Error>& error() const { return error_; }
    void setError(std::optional<Error> error);
    /// Sets an error that interrupted the simulation, which `takeFailure` then gives once.
    void fail(const Error& error);
    std::optional<Error> takeFailure();

    /// Counts the changes to the warnings and the error.
    int revision() const { return revision_; }

private:
    void merge();

    std::array<std::vector<Warning>, 3> bySource_;
    std::vector<Warning> merged_;
    std::optional<Error> error_, unreportedFailure_;
    int revision_ = 0;
};

}  // namespace kinetake
