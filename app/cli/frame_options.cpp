#include "app/cli/frame_options.h"

#include "app/cli/console.h"

namespace kinetake::cli {

void FrameOptions::declare(Options& options, const char* frameHelp) {
    constexpr std::int64_t most = 1'000'000'000;
    options.integer("--frame", 0, most, frame_, frameHelp);
    options.integer("--first", 0, most, first_, "The first frame of a range");
    options.integer("--last", 0, most, last_, "The last frame of a range");
}

Result<std::optional<FrameRange>> FrameOptions::rangeIn(const TakeReader& take) const {
    if (frame_ && (first_ || last_)) return badInput("give either --frame, or --first and --last"_tr);
    if (frame_) return FrameRange{*frame_, *frame_};
    const TakeHeader header = take.header();
    if (first_ || last_) return FrameRange{first_.value_or(0), last_.value_or(header.frames - 1)};
    if (!header.complete)
        printWarning(Message("%1 is unfinished: it ends at frame %2"_tr, take.path(), header.frames - 1));
    return std::nullopt;
}

}  // namespace kinetake::cli
