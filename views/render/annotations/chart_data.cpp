#include "views/render/annotations/chart_data.h"

#include "model/core/round_numbers.h"
#include "views/render/core/per_frame_cache.h"

namespace kinetake {

std::size_t elementCountOf(const ObjectFrame& part) {
    if (const auto* points = std::get_if<PointsGeometry>(&part.geometry)) return points->ids.size();
    if (const auto* mesh = std::get_if<MeshGeometry>(&part.geometry)) return mesh->rest->vertices.size();
    return part.attributes.empty() ? 0 : part.attributes.front().elementCount();
}

Measurements measure(const ObjectFrame& part, const std::string& quantity, std::size_t most) {
    const bool ofPosition = quantity == "x" || quantity == "y" || quantity == "z" || quantity == "distance";
    const auto* mesh = ofPosition ? std::get_if<MeshGeometry>(&part.geometry) : nullptr;
    const Attribute* source = part.attribute(ofPosition            ? "position"
                                             : quantity == "speed" ? "velocity"
                                                                   : quantity);
    if (!mesh && !source) return {};
    const std::size_t count = mesh ? mesh->rest->vertices.size() : source->elementCount();
    const std::size_t stride = subsamplingStride(count, most);
    const bool isVector = mesh || source->components == 3;
    const bool isComponent = ofPosition && quantity.size() == 1;

    Measurements measured{{}, static_cast<double>(stride)};
    for (std::size_t k = 0; k < count; k += stride) {
        const Vec3 vector = mesh ? mesh->worldVertex(k) : isVector ? source->vector(k) : Vec3{};
        const double value = isComponent ? vector[quantity[0] - 'x']
                             : isVector  ? length(vector)
                                         : source->number(k);
        if (std::isfinite(value)) measured.values.push_back(value);
    }
    return measured;
}

Histogram Histogram::of(const std::vector<const Measurements*>& samples, int mostBins) {
    double least = infinity, greatest = -infinity;
    for (const Measurements* sample : samples) {
        for (const double value : sample->values) {
            least = std::min(least, value);
            greatest = std::max(greatest, value);
        }
    }
    if (!std::isfinite(greatest - least)) return {};
    // Values that are all but equal get one bin among empty ones.
    const double size = std::max(std::abs(least), std::abs(greatest));
    const double range = greatest - least > 1e-6 * size + 1e-300 ? greatest - least
                         : size > 1e-300                         ? size
                                                                 : 1;

    Histogram histogram{0, roundedUp(range / (mostBins - 1))};
    const double width = histogram.binWidth, firstBin = std::floor(least / width);
    const double used = std::floor(greatest / width) - firstBin + 1;
    const double spare = std::floor(std::max(0.0, mostBins / 2.0 - used) / 2);
    const double lowBin = least >= 0 ? std::max(0.0, firstBin - spare) : firstBin - spare;
    histogram.low = lowBin * width;
    histogram.counts.resize(static_cast<std::size_t>(used + 2 * spare));
    for (const Measurements* sample : samples) {
        for (const double value : sample->values) {
            histogram.counts[static_cast<std::size_t>(std::floor(value / width) - lowBin)] += sample->weight;
        }
    }
    return histogram;
}

}  // namespace kinetake
