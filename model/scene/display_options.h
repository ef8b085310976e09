#pragma once

#include <string>
#include <vector>

#include "model/scene/object.h"

// Ways to show what an object publishes. A type gains each with one call, after `appearance`; the views
// draw it for any object that has the data. All are display properties, so changing one computes nothing.

namespace kinetake {

class TypeBuilderBase;

enum class PointStyle { Automatic, Spheres, Discs, Sprites };
enum class TrailStyle { None, Fading, Lasting };

/// The path of each point.
struct TrailOptions {
    TrailStyle style = TrailStyle::None;
    double seconds = 2;  ///< How long a fading trail lasts.
    double width = 1.5;  ///< In logical pixels.
};

/// Arrows from the attributes `velocity` and `force`. A scale of 0 draws none.
struct ArrowOptions {
    double velocityScale = 0;  ///< Metres of arrow for each m/s.
    double forceScale = 0;     ///< Metres of arrow for each newton.
};

/// Charts of one number for each element: `x`, `y`, `z`, `distance` (from the origin), `speed`, or the
/// name of an attribute with one component. An empty name draws none.
struct ChartOptions {
    std::string histogram;
    int bins = 0;
    bool accumulates = false;  ///< The histogram counts every frame so far.
    std::string bars;
};

/// A dial for one diagnostic. An empty name draws none.
struct GaugeOptions {
    std::string diagnostic;
    double limit = 0;      ///< The end of the dial; 0 fits it to the values so far.
    bool centred = false;  ///< Zero is in the middle even before any value is negative.
};

/// Adds `style`, which says whether points are drawn as spheres, discs or sprites.
void addStyleOption(TypeBuilderBase& type, Phrase help);
/// Adds `trail`, `trail_length` and `trail_width`, with these defaults.
void addTrailOptions(TypeBuilderBase& type, const TrailOptions& defaults = {});
/// Adds `velocity_arrows` and `velocity_scale`, and if the type publishes forces the same for `force`.
void addArrowOptions(TypeBuilderBase& type, bool hasForces = false);
/// Adds `histogram`, `histogram_bins`, `histogram_accumulates` and `bars`. They offer the position, the
/// speed and these attributes.
void addChartOptions(TypeBuilderBase& type, const std::vector<Choice>& attributes = {});
/// Adds `gauge`, which offers these diagnostics, `gauge_limit` and `gauge_centred`.
void addGaugeOptions(TypeBuilderBase& type, const std::vector<Choice>& diagnostics);

// An object whose type lacks the option has it switched off.
PointStyle pointStyleOf(const Object& object);
TrailOptions trailOptionsOf(const Object& object);
ArrowOptions arrowOptionsOf(const Object& object);
ChartOptions chartOptionsOf(const Object& object);
GaugeOptions gaugeOptionsOf(const Object& object);

}  // namespace kinetake
