#include "model/playback/integrity_check.h"

#include "model/recording/take_reader.h"

namespace kinetake {
namespace {

using SalvagingReader = Result<std::shared_ptr<TakeReader>>;

FrameIndex countReadable(const SalvagingReader& reader, FrameIndex frames, const std::atomic<bool>& stop) {
    FrameIndex intact = 0;
    try {
        while (reader && intact < frames && !stop && (*reader)->frame(intact)) ++intact;
    } catch (const std::bad_alloc&) {
        // A frame that is too large to read is as good as lost.
        return intact;
    }
    return stop ? frames : intact;
}

}  // namespace

FrameIndex countIntactFrames(const std::string& take, FrameIndex frames, const std::atomic<bool>& stop) {
    return countReadable(TakeReader::open(take, CutOffFile::Salvage), frames, stop);
}

// It is opened at once, since Save As may move the file.
IntegrityCheck::IntegrityCheck(const std::string& take, FrameIndex frames, std::function<void()> done)
    : thread_([this, frames, reader = TakeReader::open(take, CutOffFile::Salvage), done = std::move(done)] {
          intact_ = countReadable(reader, frames, stop_);
          done();
      }) {}

IntegrityCheck::~IntegrityCheck() {
    stop_ = true;
    thread_.join();
}

std::optional<FrameIndex> IntegrityCheck::intactFrames() const {
    const FrameIndex intact = intact_;
    return intact < 0 ? std::nullopt : std::optional(intact);
}

}  // namespace kinetake
