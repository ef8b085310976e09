#pragma once

#include <array>
#include <initializer_list>
#include <vector>

#include "model/core/vec3.h"

// Solids as approximate signed distances, negative inside.

namespace kinetake::figure {

/// The union of two solids, with a fillet where both are within `reach`. Its curvature is continuous.
double smoothUnion(double a, double b, double reach);

/// About the origin.
double ellipsoidDistance(Vec3 point, Vec3 radii);
/// A capsule whose radius changes along it.
double capsuleDistance(Vec3 point, Vec3 from, double fromRadius, Vec3 to, double toRadius);

/// A generalised cylinder along Y, with oval sections and domed ends.
class Loft {
public:
    struct Section {
        double y = 0, lowX = 0, highX = 0, lowZ = 0, highZ = 0;
    };
    struct Style {
        double lowDome = 0, highDome = 0;  ///< How far each end reaches beyond its section.
        double squareness = 0;             ///< From 0 for an ellipse to 1 for a superellipse of degree 4.
    };

    /// The sections ascend. They are control points, whose corners the surface rounds off.
    Loft(Style style, std::initializer_list<Section> sections);

    double distance(Vec3 point) const;

private:
    Style style_;
    double low_, high_;
    std::vector<std::array<double, 4>> bounds_;  ///< Of evenly spaced sections.
};

}  // namespace kinetake::figure
