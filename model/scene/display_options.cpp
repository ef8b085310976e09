#include "model/scene/display_options.h"

#include "model/scene/type_builder.h"

namespace kinetake {
namespace {

const std::string noChoice = "none";

std::vector<Choice> trailChoices() {
    return {{noChoice, "None"_tr}, {"fading", "Fading"_tr}, {"lasting", "Lasting"_tr}};
}

std::vector<Choice> afterNone(std::vector<Choice> choices) {
    choices.insert(choices.begin(), {noChoice, "None"_tr});
    return choices;
}

std::string chosenOrEmpty(const Object& object, std::string_view property) {
    const auto chosen = object.value<std::string>(property);
    return chosen == noChoice ? std::string() : chosen;
}

}  // namespace

void addStyleOption(TypeBuilderBase& type, Phrase help) {
    type.trait(Trait::PointStyle);
    type.display("style", std::string("auto"), "Style"_tr, help)
        .choices({{"auto", "Automatic"_tr},
                  {"spheres", "Spheres"_tr},
                  {"discs", "Discs"_tr},
                  {"sprites", "Sprites"_tr}});
}

void addTrailOptions(TypeBuilderBase& type, const TrailOptions& defaults) {
    type.trait(Trait::Trails);
    type.section("Trail"_tr);
    type.display("trail", trailChoices()[static_cast<std::size_t>(defaults.style)].name, "Trail"_tr,
                 "Draws the path so far, which either fades or lasts."_tr)
        .choices(trailChoices());
    type.display("trail_length", defaults.seconds, "Trail length"_tr, "How long a trail takes to fade."_tr)
        .unit("s")
        .range(0.01, 1e6)
        .soft(0.1, 10)
        .shownWhen("trail", "fading");
    type.display("trail_width", defaults.width, "Trail width"_tr, "The width of a trail on the screen."_tr)
        .unit("px")
        .range(0.5, 32)
        .soft(0.5, 8);
}

void addArrowOptions(TypeBuilderBase& type, bool hasForces) {
    type.trait(Trait::VelocityArrows);
    type.section("Arrows"_tr);
    type.display("velocity_arrows", false, "Velocity arrows"_tr, "Draws each velocity as an arrow."_tr);
    type.display("velocity_scale", 0.1, "Velocity scale"_tr,
                 "The length of the arrow for one metre per second."_tr)
        .unit("m")
        .range(1e-9, 1e9)
        .soft(0.01, 1);
    if (!hasForces) return;
    type.trait(Trait::ForceArrows);
    type.display("force_arrows", false, "Force arrows"_tr, "Draws the force on each element as an arrow."_tr);
    type.display("force_scale", 0.03, "Force scale"_tr, "The length of the arrow for one newton."_tr)
        .unit("m")
        .range(1e-9, 1e9)
        .soft(0.001, 0.5);
}

void addChartOptions(TypeBuilderBase& type, const std::vector<Choice>& attributes) {
    std::vector<Choice> measures = afterNone({{"x", "X position"_tr},
                                              {"y", "Y position"_tr},
                                              {"z", "Z position"_tr},
                                              {"distance", "Distance from the origin"_tr},
                                              {"speed", "Speed"_tr}});
    measures.insert(measures.end(), attributes.begin(), attributes.end());
    type.section("Charts"_tr);
    type.trait(Trait::Charts);
    type.display("histogram", noChoice, "Histogram"_tr, "Shows how this quantity is distributed."_tr)
        .choices(measures);
    type.display("histogram_bins", 32.0, "Histogram bins"_tr, "The most columns that the histogram has."_tr)
        .kind(Kind::Integer)
        .range(2, 256)
        .soft(8, 64);
    type.display("histogram_accumulates", false, "Count all frames"_tr,
                 "The histogram counts every frame so far, not only the present one."_tr);
    type.display("bars", noChoice, "Bar chart"_tr, "Shows this quantity as one bar for each element."_tr)
        .choices(measures);
}

void addGaugeOptions(TypeBuilderBase& type, const std::vector<Choice>& diagnostics) {
    type.section("Charts"_tr);
    type.trait(Trait::Gauge);
    type.display("gauge", noChoice, "Gauge"_tr, "Shows this quantity on a dial."_tr)
        .choices(afterNone(diagnostics));
    type.display("gauge_limit", 0.0, "Gauge limit"_tr,
                 "The value at the end of the dial; 0 fits the dial to the values so far."_tr)
        .range(0, 1e30)
        .soft(0, 20);
    type.display("gauge_centred", false, "Centred gauge"_tr,
                 "Puts zero in the middle of the dial, for a quantity that changes sign."_tr);
}

PointStyle pointStyleOf(const Object& object) {
    return object.type->has(Trait::PointStyle) ? object.choice<PointStyle>("style") : PointStyle::Automatic;
}

TrailOptions trailOptionsOf(const Object& object) {
    if (!object.type->has(Trait::Trails)) return {};
    return {object.choice<TrailStyle>("trail"), object.value<double>("trail_length"),
            object.value<double>("trail_width")};
}

ArrowOptions arrowOptionsOf(const Object& object) {
    const auto scale = [&](Trait trait, const char* shown, const char* length) {
        return object.type->has(trait) && object.value<bool>(shown) ? object.value<double>(length) : 0;
    };
    return {scale(Trait::VelocityArrows, "velocity_arrows", "velocity_scale"),
            scale(Trait::ForceArrows, "force_arrows", "force_scale")};
}

ChartOptions chartOptionsOf(const Object& object) {
    if (!object.type->has(Trait::Charts)) return {};
    return {chosenOrEmpty(object, "histogram"), static_cast<int>(object.value<double>("histogram_bins")),
            object.value<bool>("histogram_accumulates"), chosenOrEmpty(object, "bars")};
}

GaugeOptions gaugeOptionsOf(const Object& object) {
    if (!object.type->has(Trait::Gauge)) return {};
    return {chosenOrEmpty(object, "gauge"), object.value<double>("gauge_limit"),
            object.value<bool>("gauge_centred")};
}

}  // namespace kinetake
