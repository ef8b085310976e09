#pragma once

#include <vector>

#include "views/render/plots/series.h"

namespace kinetake {

class Document;

/// From "OBJECT.QUANTITY" or "OBJECT.QUANTITY[ELEMENT].x", as `plot_y` spells it; nothing if it names no
/// object.
std::optional<Channel> channelFromText(const std::string& text, const Scene& scene);

std::string channelToText(const Channel& channel, const Scene& scene);

/// What a person has chosen to plot, which is saved with the project as `plot_y`, `plot_x` and `plot_log`.
struct PlotChoice {
    std::vector<Curve> curves;
    bool logarithmic = false;

    /// It leaves out curves that are misspelt, or whose object has gone.
    static PlotChoice savedIn(const Scene& scene);
    void keepFor(Document& document) const;
};

}  // namespace kinetake
