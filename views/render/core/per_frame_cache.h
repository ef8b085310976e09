#pragma once

#include <QElapsedTimer>
#include <bit>
#include <map>

#include "views/render/core/shot.h"

namespace kinetake {

/// The power of two by which to thin out `count` things so that at most `most` are left.
inline std::size_t subsamplingStride(std::size_t count, std::size_t most) {
    return std::bit_ceil(std::max<std::size_t>(1, (count + most - 1) / most));
}

/// Keeps what a layer makes of each earlier frame, so that playing reads no frame twice.
template <class Entry>
class PerFrameCache {
public:
    using Entries = std::map<FrameIndex, Entry>;

    /// Caches one frame in every `stride` from `first` up to the shot's. `key` must change whenever
    /// `makeEntry` would give something else. An interactive shot gets only a moment's work, newest frames
    /// first; the result says whether that was enough.
    template <class MakeEntry>
    bool gather(const Shot& shot, FrameIndex first, FrameIndex stride, const std::string& key,
                const MakeEntry& makeEntry) {
        constexpr qint64 budgetMilliseconds = 8;
        evictStale(shot, key);
        const FrameIndex shown = shot.frame->index;
        evictDistant(first, shown, stride);

        QElapsedTimer timer;
        timer.start();
        auto later = entries_.upper_bound(shown);
        for (FrameIndex index = shown - shown % stride; index >= first; index -= stride) {
            if (later != entries_.begin() && std::prev(later)->first >= index) {
                --later;
                continue;
            }
            const bool trusted = shot.frame != outdated_.lock();
            FramePtr frame = trusted && index == shown ? shot.frame : nullptr;
            if (!frame && shot.history.frame) frame = shot.history.frame(index);
            // Where nothing is recorded, what was shown must do.
            if (!frame && trusted && shown < index + stride) frame = shot.frame;
            if (!frame) continue;
            later = entries_.emplace_hint(later, frame->index, makeEntry(*frame));
            if (shot.interactive && timer.elapsed() > budgetMilliseconds) return false;
        }
        return true;
    }

    /// Calls `visit(index, makeEntry)` on what is known of these frames, in their order.
    template <class Visit>
    void forEach(FrameIndex first, FrameIndex last, const Visit& visit) const {
        for (auto at = entries_.lower_bound(first); at != entries_.end() && at->first <= last; ++at) {
            visit(at->first, at->second);
        }
    }

private:
    void evictStale(const Shot& shot, const std::string& key) {
        // The old take's frame stays on show until the new one's is ready.
        if (shot.history.revision != revision_) outdated_ = lastShown_;
        if (shot.history.revision != revision_ || key != key_) entries_.clear();
        revision_ = shot.history.revision;
        key_ = key;
        lastShown_ = shot.frame;
    }

    /// Keeps a margin on either side for scrubbing, and one frame in each stride.
    void evictDistant(FrameIndex first, FrameIndex shown, FrameIndex stride) {
        constexpr FrameIndex leastMargin = 256;
        const FrameIndex margin = std::max(shown - first, leastMargin);
        entries_.erase(entries_.begin(), entries_.lower_bound(first - margin));
        entries_.erase(entries_.upper_bound(shown + margin), entries_.end());
        if (std::exchange(stride_, stride) >= stride) return;
        FrameIndex lastKept = -1;
        std::erase_if(entries_, [&](const auto& entry) {
            return std::exchange(lastKept, entry.first / stride) == entry.first / stride;
        });
    }

    Entries entries_;
    std::uint64_t revision_ = 0;
    std::string key_;
    FrameIndex stride_ = 1;
    std::weak_ptr<const Frame> lastShown_, outdated_;
};

/// The stride at which going through this many frames of a part stays affordable.
inline FrameIndex readingStride(FrameIndex frames, std::size_t elements, std::size_t mostFrames) {
    constexpr std::size_t mostElementsRead = 16'000'000, fewestFrames = 8;
    const std::size_t affordable =
        std::max(fewestFrames, mostElementsRead / std::max<std::size_t>(elements, 1));
    return static_cast<FrameIndex>(
        subsamplingStride(static_cast<std::size_t>(frames), std::min(mostFrames, affordable)));
}

}  // namespace kinetake
