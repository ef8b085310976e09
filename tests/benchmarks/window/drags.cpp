#include <QTimer>
#include <deque>

#include "model/scene/difference.h"
#include "tests/benchmarks/window/cases.h"
#include "tests/benchmarks/window/watched_window.h"

namespace kinetake::timing {
namespace {

constexpr double mouseMilliseconds = 8, pixelsPerMove = 2, firstPixels = 8;

/// The point of the skirt that is nearest to the viewer, at a third of the dress's height.
QPointF placeOnSkirt(const Viewport& viewport) {
    const ObjectFrame& dress = *viewport.shot().frame->find(viewport.shot().scene->findByName("dress")->id);
    const Aabb bounds = dress.bounds();
    return *viewport.projection().toScreen(bounds.centre() - Vec3{0, bounds.size().y / 6, 0});
}

/// Pulls the skirt aside as a hand would. For each move of the mouse, it gives the time from when the move
/// was due to the first picture of a frame that the move has changed.
std::vector<double> dragSkirt(const WatchedWindow& watched, int moves) {
    const QPointF start = placeOnSkirt(watched.viewport());
    watched.move(start);
    runEventsFor(400);
    watched.press(start);

    struct Move {
        double due;
        FrameIndex firstChanged;
    };
    std::deque<Move> unseen;
    std::vector<double> delays;
    const auto notePicture = [&] {
        const FramePtr& shown = watched.lastPicture().frame;
        for (; !unseen.empty() && shown->index >= unseen.front().firstChanged; unseen.pop_front())
            delays.push_back(milliseconds() - unseen.front().due);
    };
    // It is no more than a wake-up call: the moves keep to their own clock.
    QTimer mouse;
    mouse.setTimerType(Qt::PreciseTimer);
    mouse.start(2);
    const double firstDue = milliseconds() + 60;
    QPointF place = start;
    const auto dueOf = [&](int k) { return firstDue + k * mouseMilliseconds; };
    for (int sent = 0; sent < moves;) {
        runEventsUntil([&] {
            notePicture();
            return milliseconds() >= dueOf(sent);
        });
        // Of the moves that have queued up, Qt delivers only the last.
        int last = sent;
        while (last + 1 < moves && milliseconds() >= dueOf(last + 1)) ++last;
        const ScenePtr before = watched.window().document().scene();
        place = start + QPointF(firstPixels + last * pixelsPerMove, -last * pixelsPerMove / 3);
        watched.move(place);
        const auto changed = firstDifferingFrame(*before, *watched.window().document().scene());
        if (!changed) throw std::runtime_error("the mouse missed the dress");
        for (; sent <= last; ++sent) unseen.push_back({dueOf(sent), *changed});
    }
    runEventsUntil([&] {
        notePicture();
        return unseen.empty();
    });
    watched.release(place);
    watched.move({1, 1});
    return delays;
}

void recordUpTo(const WatchedWindow& watched, FrameIndex frame) {
    watched.simulation().seek(frame);
    watched.awaitFrame(frame);
}

/// Each drag is in a window of its own, at another frame.
void timeFirstMoves(const char* what, const std::function<void(const WatchedWindow&, FrameIndex)>& prepare) {
    std::vector<double> samples;
    for (const FrameIndex frame : {41, 58, 67, 84, 93}) {
        const WatchedWindow watched("example:dress");
        prepare(watched, frame);
        samples.push_back(dragSkirt(watched, 12).front());
    }
    printRow(what, samples, "ms");
}

}  // namespace

void measureDrags() {
    timeFirstMoves("A drag begins on the dress, paused at frame 0", [](const WatchedWindow&, FrameIndex) {});
    timeFirstMoves("The same, while it is being simulated",
                   [](const WatchedWindow& watched, FrameIndex frame) {
                       watched.simulation().play();
                       runEventsFor(static_cast<double>(frame) * 5);
                   });
    constexpr FrameIndex recorded = 180;
    timeFirstMoves("The same, paused inside a take, which forks",
                   [](const WatchedWindow& watched, FrameIndex frame) {
                       recordUpTo(watched, recorded);
                       recordUpTo(watched, frame);
                       runEventsFor(500);
                   });
    timeFirstMoves("The same, while a take plays, which forks",
                   [](const WatchedWindow& watched, FrameIndex frame) {
                       recordUpTo(watched, recorded);
                       recordUpTo(watched, frame - 30);
                       watched.simulation().play();
                   });

    const WatchedWindow watched("example:dress");
    watched.simulation().play();
    printRow("Each move of a drag under way", dragSkirt(watched, 120), "ms");
}

}  // namespace kinetake::timing
