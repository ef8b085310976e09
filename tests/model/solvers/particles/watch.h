#pragma once

#include "tests/support/outcome.h"
#include "tests/support/stage.h"

namespace kinetake::test {

inline constexpr double g = 9.81;

/// One attribute of every point of an object.
inline std::vector<Vec3> vectorsOf(const Frame& frame, ObjectId object, const char* name) {
    const Attribute& attribute = *frame.find(object)->attribute(name);
    std::vector<Vec3> vectors(attribute.elementCount());
    for (std::size_t k = 0; k < vectors.size(); ++k) vectors[k] = attribute.vector(k);
    return vectors;
}

inline Vec3 positionOf(const Frame& frame, ObjectId object, std::size_t point = 0) {
    return vectorsOf(frame, object, "position").at(point);
}

inline Vec3 velocityOf(const Frame& frame, ObjectId object, std::size_t point = 0) {
    return vectorsOf(frame, object, "velocity").at(point);
}

inline double diagnosticOf(const Frame& frame, ObjectId object, const char* name) {
    return frame.find(object)->diagnostic(name)->value;
}

inline ::testing::AssertionResult isNear(Vec3 found, Vec3 wanted, double tolerance) {
    if (length(found - wanted) <= tolerance) return ::testing::AssertionSuccess();
    return ::testing::AssertionFailure()
           << '(' << found.x << ", " << found.y << ", " << found.z << ") is " << length(found - wanted)
           << " from (" << wanted.x << ", " << wanted.y << ", " << wanted.z << ')';
}

inline Stage weightless() {
    Stage stage;
    stage.set(sceneId, {{"gravity", Vec3{}}});
    return stage;
}

/// A set that holds one ball.
inline ObjectId addBall(Stage& stage, const std::vector<Setting>& ball,
                        const std::vector<Setting>& set = {}) {
    const ObjectId balls = stage.add("balls", "balls", set);
    stage.add("ball", "ball", ball, balls);
    return balls;
}

}  // namespace kinetake::test
