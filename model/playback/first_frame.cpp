#include "model/playback/first_frame.h"

#include "model/playback/take_entry.h"

namespace kinetake {

bool FirstFrame::covers(const Scene& keyed) const {
    return state_ != State::Empty && commonFrames(*requested_, keyed) > 0;
}

void FirstFrame::request(const PackedScene& scene) {
    state_ = State::Requested;
    requested_ = scene.keyed;
    worker_.requestPreview(scene);
}

void FirstFrame::poll() {
    std::optional<Preview> preview = worker_.takePreview();
    if (!preview || state_ == State::Empty) return;
    // While a value is dragged, each preview is out of date when it comes, and still the best there is.
    if (preview->frame) frame_ = std::move(preview->frame);
    if (preview->keyedScene != requested_) return;
    state_ = State::Received;
    problems_.replace(ProblemLog::Source::Simulation, std::move(preview->warnings));
    if (!preview->error) return;
    frame_ = nullptr;
    problems_.setError(std::move(preview->error));
}

void FirstFrame::clear() {
    state_ = State::Empty;
    requested_ = nullptr;
    frame_ = nullptr;
}

}  // namespace kinetake
