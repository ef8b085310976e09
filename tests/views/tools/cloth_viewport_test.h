#pragma once

#include "model/engine/engine.h"
#include "tests/support/outcome.h"
#include "tests/views/tools/viewport_test.h"

namespace kinetake::test {

/// For scenes with a cloth called "sheet".
class ClothViewportTest : public ViewportTest {
protected:
    std::vector<Vec3f> positionsIn(const Frame& frame, std::string_view name = "sheet") const {
        return std::get<MeshGeometry>(frame.find(object(name).id)->geometry).positions;
    }
    void expectReplayOfShownFrame() const {
        const FramePtr seen = simulation().frame();
        Engine replay = must(Engine::create(document().scene(), document().assets()));
        while (replay.frame() < seen->index) must(replay.step());
        EXPECT_TRUE(positionsIn(replay.publish()) == positionsIn(*seen));
    }
};

}  // namespace kinetake::test
