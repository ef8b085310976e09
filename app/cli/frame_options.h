#pragma once

#include <optional>

#include "app/cli/command.h"
#include "model/io/scene/take_file.h"

namespace kinetake::cli {

/// `--frame`, `--first` and `--last`, for the commands that read a take.
class FrameOptions {
public:
    void declare(Options& options, const char* frameHelp);

    /// Nothing if none of them is given. It then warns of a take that is unfinished.
    Result<std::optional<FrameRange>> rangeIn(const TakeReader& take) const;

private:
    std::optional<std::int64_t> frame_, first_, last_;
};

}  // namespace kinetake::cli
