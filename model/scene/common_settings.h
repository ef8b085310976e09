#pragma once

#include <string>

#include "model/core/units.h"
#include "model/geometry/mesh.h"
#include "model/geometry/transform.h"
#include "model/scene/animated.h"

// Groups of properties that settings structs inherit.

namespace kinetake {

/// A transform that takes keys.
struct Placement {
    Animated<Vec3> position;
    Animated<Vec3> rotation;
    Animated<Vec3> scale{{1, 1, 1}};

    Transform transformAt(double time) const {
        return Transform::from(position.at(time), rotation.at(time), scale.at(time));
    }
};

enum class UpAxis { Y, Z };

struct MeshSource {
    std::string mesh;
    Names parts;
    LengthUnit units = LengthUnit::Metre;
    UpAxis up = UpAxis::Y;

    /// From the file's units and axes to metres with Y up. What the reader has corrected is not done twice.
    Transform conversion(const ReadingCorrection& done) const {
        const bool scaled = std::abs(metresPer(units) / done.scale - 1) < 0.01;
        const double s = scaled ? 1 : metresPer(units);
        if (up == UpAxis::Z && !done.turnedUpright) return Transform({{{s, 0, 0}, {0, 0, -s}, {0, s, 0}}});
        return Transform::from({}, {}, {s, s, s});
    }

    friend bool operator==(const MeshSource&, const MeshSource&) = default;
};

struct TimeWindow {
    double start = 0;
    double end = infinity;

    /// Ask about a time strictly inside a step, never its end: a frame at `start` must not feel it.
    bool activeAt(double time) const { return start <= time && time < end; }
    /// For how many of the seconds between these times it acts.
    double secondsWithin(double from, double to) const {
        return std::max(0.0, std::min(to, end) - std::max(from, start));
    }
};

}  // namespace kinetake
