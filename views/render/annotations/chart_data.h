#pragma once

#include <string>
#include <vector>

#include "model/frame/frame.h"

// The numbers behind histograms, bar charts and gauges.

namespace kinetake {

/// Some values, each of which stands for `weight` elements.
struct Measurements {
    std::vector<double> values;
    double weight = 1;
};

/// The points or vertices of a part, or else the values of its first attribute.
std::size_t elementCountOf(const ObjectFrame& part);

/// A quantity, named as in ChartOptions, of an even sample of at most `most` elements. Empty if the part
/// lacks the data.
Measurements measure(const ObjectFrame& part, const std::string& quantity, std::size_t most);

struct Histogram {
    double low = 0;
    double binWidth = 1;
    std::vector<double> counts;

    /// Its bins have a round width and round edges, so that they keep still while the values move.
    static Histogram of(const std::vector<const Measurements*>& samples, int mostBins);

    double high() const { return low + binWidth * static_cast<double>(counts.size()); }
};

}  // namespace kinetake
