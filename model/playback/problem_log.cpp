#include "model/playback/problem_log.h"

#include <algorithm>
#include <set>
#include <utility>

namespace kinetake {

void ProblemLog::add(Source source, const std::vector<Warning>& warnings) {
    if (warnings.empty()) return;
    std::vector<Warning>& list = bySource_[static_cast<std::size_t>(source)];
    list.insert(list.end(), warnings.begin(), warnings.end());
    merge();
}

void ProblemLog::replace(Source source, std::vector<Warning> warnings) {
    bySource_[static_cast<std::size_t>(source)] = std::move(warnings);
    merge();
}

void ProblemLog::warnAboutTakes(Message message) {
    add(Source::Takes, {{sceneId, std::move(message)}});
}

void ProblemLog::merge() {
    const auto text = [](const Warning& warning) { return warning.message.english(); };
    std::set<std::string> seen;
    std::vector<Warning> all;
    for (std::vector<Warning>& list : bySource_) {
        std::erase_if(list, [&](const Warning& warning) { return !seen.insert(text(warning)).second; });
        all.insert(all.end(), list.begin(), list.end());
    }
    if (!std::ranges::equal(all, merged_, {}, text, text)) ++revision_;
    merged_ = std::move(all);
}

void ProblemLog::setError(std::optional<Error> error) {
    if (error || error_) ++revision_;
    error_ = std::move(error);
}

void ProblemLog::fail(const Error& error) {
    unreportedFailure_ = error;
    setError(error);
}

std::optional<Error> ProblemLog::takeFailure() {
    return std::exchange(unreportedFailure_, std::nullopt);
}

}  // namespace kinetake
