#pragma once

#include "model/frame/parts.h"
#include "tests/model/solvers/particles/watch.h"

namespace kinetake::test {

/// A scene in a vacuum.
struct Bench : ::testing::Test, Stage {
    Bench() { set(sceneId, {{"air_density", 0.0}}); }

    ObjectId body(const std::string& name, const char* shape, Vec3 position,
                  const std::vector<Setting>& more = {}) {
        const ObjectId id = add("rigid_body", name, {{"shape", shape}, {"position", position}});
        set(id, more);
        return id;
    }

    ObjectId addFloor() { return add("collider", "floor", {{"shape", "plane"}}); }

    static Vec3 stateOf(const Frame& frame, ObjectId id, const char* name = "position") {
        return elementsOf(frame, id)->attribute(name)->vector(0);
    }
};

}  // namespace kinetake::test
