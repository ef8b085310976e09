#pragma once

#include <cstdint>

#include <string>
#include "model/scene/common_settings.h"
#include "model/scene/object_type.h"

namespace kinetake {

inline constexpr std::int64_t largestSmokeResolution = 256;

enum class SmokeBoundary { Closed, Open };

struct SmokeSettings {
    Vec3 position;
    Vec3 size{1, 1, 1};
    std::int64_t resolution = 48;
    SmokeBoundary boundary = SmokeBoundary::Closed;
    Animated<double> buoyancy{1};
    Animated<double> swirl{2};
    Animated<double> dissipation;
    Animated<bool> useAttraction{true};
    Animated<bool> useDrive{true};
    Animated<bool> useSwirl{true};
    Animated<double> burnRate{5};
    Animated<double> cooling{3};
    Animated<double> soot{0.3};
    bool recordVelocity = false;
};

struct SmokeSourceSettings : Placement, MeshSource, TimeWindow {
    Animated<double> radius{0.1};
    Animated<double> rate{2};
    Animated<double> fuel;
    Animated<Vec3> emitColor{{1, 1, 1}};
    Animated<Vec3> velocity;
    Animated<double> turbulence;
    std::string surface;
};

enum class TargetShape { Mesh, Text };

enum class ShapeMethod { Guided, Boundary };

/// Lengths are in widths of the smoke's box, so that the defaults suit any scene.
struct SmokeTargetSettings : Placement, MeshSource, TimeWindow {
    ShapeMethod method = ShapeMethod::Guided;
    TargetShape shape = TargetShape::Mesh;
    std::string text;
    std::string font = "sans-serif";
    Animated<double> attraction{8};
    Animated<double> reach{0.25};
    Animated<double> drive{0.3};
    Animated<double> stirring{1};
};

struct SmokePathSettings : TimeWindow {
    Animated<PointList> points{{{0, -0.35, 0}, {0.25, -0.1, 0}, {-0.25, 0.1, 0}, {0, 0.35, 0}}};
    Animated<double> radius{0.06};
    Animated<double> speed{0.4};
};

/// A recorded drag through the smoke.
struct SmokeStirSettings : TimeWindow {
    Animated<Vec3> position;
    Animated<double> radius{0.1};
};

const ObjectType& smokeType();
const ObjectType& smokeSourceType();
const ObjectType& smokeTargetType();
const ObjectType& smokePathType();
const ObjectType& smokeStirType();

}  // namespace kinetake
