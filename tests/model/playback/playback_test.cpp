#include "model/playback/playback.h"

#include <gtest/gtest.h>

namespace kinetake::test {
namespace {

using State = Playback::State;
using Step = Playback::Step;

/// 64 frames a second, so that the times below are exact.
class Playhead : public ::testing::Test {
protected:
    static constexpr double frameSeconds = 1.0 / 64;

    Playhead() { playback.setTimeline(64, 100); }

    Playback playback;
};

TEST_F(Playhead, FollowsTheWorkerOnlyBeyondTheLastAvailableFrame) {
    playback.seek(30);
    EXPECT_EQ(playback.plan(10), (Demand{30, 30}));
    EXPECT_EQ(playback.state(), State::Paused);
    playback.setSpeed(2);
    playback.play();
    EXPECT_EQ(playback.plan(50), (Demand{30, 30}));
    playback.follow(50, 100);
    EXPECT_EQ(playback.playhead(), 30) << "the clock moves it";

    EXPECT_EQ(playback.plan(30), (Demand{100, 30, 128}));
    EXPECT_EQ(playback.state(), State::Following);
    playback.follow(120, 100);
    EXPECT_EQ(playback.playhead(), 100);
    playback.seek(500);
    EXPECT_EQ(playback.state(), State::Replaying);
    EXPECT_EQ(playback.plan(100), (Demand{100, 100}));
}

TEST_F(Playhead, KeepsRealTimeButSkipsNoMoreThanAQuarterOfASecond) {
    playback.play();
    EXPECT_EQ(playback.advance(0.75 * frameSeconds, 100), Step::None);
    EXPECT_EQ(playback.advance(2.25 * frameSeconds, 100), Step::Moved);
    EXPECT_EQ(playback.playhead(), 3);
    playback.advance(60, 100);
    EXPECT_EQ(playback.playhead(), 3 + 16);
    playback.advance(60, 25);
    EXPECT_EQ(playback.playhead(), 25);
}

TEST_F(Playhead, ShowsTheEndOfItsRangeAndThenLoopsOrStops) {
    playback.setLoopRange(FrameRange{40, 20});
    playback.rewindIfFinished(100);
    EXPECT_EQ(playback.playhead(), 20);
    playback.seek(38);
    playback.play();
    playback.advance(5 * frameSeconds, 100);
    EXPECT_EQ(playback.playhead(), 40);
    playback.advance(5 * frameSeconds, 100);
    EXPECT_EQ(playback.playhead(), 20);

    playback.setSpeed(-1);
    playback.advance(frameSeconds, 33);
    EXPECT_EQ(playback.playhead(), 33) << "in reverse it starts from what is available";
    playback.setLooping(false);
    playback.seek(20);
    EXPECT_EQ(playback.advance(frameSeconds, 100), Step::Stopped);
    EXPECT_EQ(playback.state(), State::Paused);
}

TEST_F(Playhead, NeitherLoopsNorStopsDuringADrag) {
    playback.setLoopRange(FrameRange{20, 40});
    playback.setDragging(true);
    playback.seek(99);
    playback.play();
    EXPECT_EQ(playback.advance(frameSeconds, 100), Step::Moved);
    EXPECT_EQ(playback.advance(frameSeconds, 100), Step::Blocked);
    EXPECT_EQ(playback.playhead(), 100);
    EXPECT_TRUE(playback.isPlaying());
}

TEST_F(Playhead, GoesOnIntoAnotherProjectOnlyWhenEndless) {
    playback.setEndless(true);
    playback.seek(5000);
    EXPECT_EQ(playback.playhead(), 5000);
    playback.play();
    playback.reset();
    EXPECT_EQ(playback.playhead(), 0);
    EXPECT_TRUE(playback.isPlaying());
    playback.setEndless(false);
    playback.reset();
    EXPECT_FALSE(playback.isPlaying());
}

}  // namespace
}  // namespace kinetake::test
