#include "views/render/annotations/trails.h"

#include "model/frame/element_owners.h"
#include "model/frame/parts.h"
#include "model/scene/traits.h"

namespace kinetake {
namespace {

constexpr std::size_t mostSamples = 120'000;
/// The first ids are those that a scene names one by one, so they always have trails.
constexpr std::uint32_t alwaysTrailed = 32;

Trails::Samples samplesOf(const ObjectFrame* part, std::size_t mostPoints) {
    const auto* points = part ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
    const Attribute* position = points ? part->attribute("position") : nullptr;
    if (!position) return {};
    const Attribute* opacity = part->attribute("opacity");
    const std::size_t skipped = subsamplingStride(points->ids.size(), mostPoints) - 1;
    Trails::Samples samples;
    for (std::size_t k = 0; k < points->ids.size(); ++k) {
        if (points->ids[k] >= alwaysTrailed && (points->ids[k] & skipped) != 0) continue;
        samples.push_back({points->ids[k], position->vector(k).as<float>(),
                           opacity ? static_cast<float>(opacity->number(k)) : 1});
    }
    return samples;
}

double fadingFramesOf(const TrailOptions& options, const Shot& shot) {
    return std::max(1.0, options.seconds * shot.scene->settings().fps);
}

FrameIndex firstTrailedFrame(const TrailOptions& options, const Shot& shot) {
    if (options.style != TrailStyle::Fading) return 0;
    return std::max<FrameIndex>(0, shot.frame->index - std::llround(fadingFramesOf(options, shot)));
}

/// Joins the samples of each id from frame to frame, leaving out steps too short to see.
class TrailPens {
public:
    TrailPens(const Shot& shot, const Object& object, const ObjectFrame& part, double width,
              std::optional<Vec3> onlyColor, DebugDraw& debugDraw)
        : shot_(shot),
          ids_(std::get<PointsGeometry>(part.geometry).ids),
          owners_(object, part),
          color_(Rgba::of(onlyColor.value_or(shot.colorOf(object)))),
          hasOneColor_(onlyColor.has_value()),
          width_(width),
          debugDraw_(debugDraw) {}

    void moveTo(const Trails::Samples& samples, double strength, bool last) {
        next_.clear();
        auto known = pens_.begin();
        for (const Trails::Sample& sample : samples) {
            while (known != pens_.end() && known->id < sample.id) ++known;
            const Vec3 place = sample.position.as<double>();
            const double opacity = strength * sample.opacity;
            if (known == pens_.end() || known->id != sample.id) {
                next_.push_back({sample.id, colorOf(sample.id), place, opacity, leastStepAt(place)});
                continue;
            }
            Pen& pen = next_.emplace_back(*known);
            if (pen.color.a == 0 || pen.place == place) continue;
            if (!last && squaredLength(place - pen.place) < pen.leastStep * pen.leastStep) continue;
            debugDraw_.line(pen.place, place, pen.color.faded(pen.opacity), pen.color.faded(opacity), width_);
            pen = {pen.id, pen.color, place, opacity, leastStepAt(place)};
        }
        std::swap(pens_, next_);
    }

private:
    struct Pen {
        std::uint32_t id;
        Rgba color;
        Vec3 place;
        double opacity;
        double leastStep;
    };

    double leastStepAt(Vec3 place) const {
        constexpr double pixels = 2.5;
        return pixels * shot_.projection.metresPerPixel(place);
    }

    Rgba colorOf(std::uint32_t id) const {
        const auto found = std::ranges::lower_bound(ids_, id);
        const bool living = found != ids_.end() && *found == id;
        const Object* owner = living ? owners_.at(static_cast<std::size_t>(found - ids_.begin())) : nullptr;
        if (owner &&
            !(owner->isVisible() && (!owner->type->has(Trait::Gradient) || owner->value<bool>("trailed"))))
            return color_.faded(0);
        return owner && hasOwnColor(*owner) && !hasOneColor_ ? Rgba::of(shot_.colorOf(*owner)) : color_;
    }

    const Shot& shot_;
    const std::vector<std::uint32_t>& ids_;
    ElementOwners owners_;
    Rgba color_;
    bool hasOneColor_;
    double width_;
    DebugDraw& debugDraw_;
    std::vector<Pen> pens_, next_;
};

}  // namespace

bool Trails::draw(const Shot& shot, DebugDraw& debugDraw) {
    std::erase_if(byObject_, [&](const auto& entry) {
        const Object* object = shot.scene->find(entry.first);
        return !object || trailOptionsOf(*object).style == TrailStyle::None;
    });
    bool complete = true;
    for (const ObjectFrame& part : shot.frame->objects) {
        const Object* object =
            std::holds_alternative<PointsGeometry>(part.geometry) ? shot.shown(part) : nullptr;
        if (object && !drawObject(shot, *object, part, debugDraw)) complete = false;
    }
    return complete;
}

bool Trails::drawObject(const Shot& shot, const Object& object, const ObjectFrame& part,
                        DebugDraw& debugDraw) {
    constexpr std::size_t mostLasting = 256, mostFading = 4096, mostWideSamples = 20'000;
    const TrailOptions options = trailOptionsOf(object);
    if (options.style == TrailStyle::None) return true;
    const bool fades = options.style == TrailStyle::Fading;
    const FrameIndex shown = shot.frame->index;
    const double span = fadingFramesOf(options, shot);
    const FrameIndex first = firstTrailedFrame(options, shot);

    const std::size_t mostPoints =
        fades ? std::clamp(static_cast<std::size_t>(mostSamples / 2.0 / span), mostLasting, mostFading)
              : mostLasting;
    const Samples present = samplesOf(&part, mostPoints);
    const std::size_t points = std::max<std::size_t>(present.size(), 1);
    const FrameIndex stride = readingStride(
        shown - first + 1, std::get<PointsGeometry>(part.geometry).ids.size(), mostSamples / points);
    PerFrameCache<Samples>& cache = byObject_[object.id];
    const bool complete =
        cache.gather(shot, first, stride, std::to_string(mostPoints),
                     [&](const Frame& frame) { return samplesOf(elementsOf(frame, object.id), mostPoints); });

    const bool crowded = points * static_cast<std::size_t>((shown - first) / stride) > mostWideSamples;
    const double width =
        crowded && shot.quality == Quality::Draft ? std::min(options.width, 1.0) : options.width;
    constexpr double fullStrength = 0.85;
    TrailPens pens(shot, object, part, width, color_, debugDraw);
    cache.forEach(first, shown - 1, [&](FrameIndex index, const Samples& samples) {
        const double left = fades ? std::max(0.0, 1 - static_cast<double>(shown - index) / span) : 1;
        pens.moveTo(samples, fullStrength * left * std::sqrt(left), false);
    });
    pens.moveTo(present, fullStrength, true);
    return complete;
}

Aabb boundsOfTrails(const Shot& shot) {
    constexpr std::size_t mostFrames = 128, mostPoints = 256;
    Aabb bounds;
    for (const ObjectFrame& part : shot.frame->objects) {
        const auto* points = std::get_if<PointsGeometry>(&part.geometry);
        const Object* object = points && shot.history.frame ? shot.shown(part) : nullptr;
        if (!object || trailOptionsOf(*object).style == TrailStyle::None) continue;
        const FrameIndex first = firstTrailedFrame(trailOptionsOf(*object), shot), last = shot.frame->index;
        const FrameIndex stride = readingStride(last - first + 1, points->ids.size(), mostFrames);
        for (FrameIndex index = first; index < last; index += stride) {
            const FramePtr frame = shot.history.frame(index);
            for (const Trails::Sample& sample :
                 samplesOf(frame ? elementsOf(*frame, part.id) : nullptr, mostPoints))
                bounds.extend(sample.position.as<double>());
        }
    }
    return bounds;
}

}  // namespace kinetake
