#include "app/cli/sweep_measures.h"

#include "model/core/spelling.h"
#include "model/document/qt_text.h"
#include "views/render/plots/plot_choice.h"
#include "views/render/plots/series.h"

#include <numeric>

namespace kinetake::cli {

Result<SweepMeasure> SweepMeasure::parse(const std::string& text, const Scene& scene, const Frame& frame) {
    constexpr std::array<std::string_view, 4> leads{"final:", "min:", "max:", "mean:"};
    const auto* lead =
        std::ranges::find_if(leads, [&](std::string_view word) { return text.starts_with(word); });
    const bool isLed = lead != leads.end();
    const std::optional<Channel> channel = channelFromText(text.substr(isLed ? lead->size() : 0), scene);
    if (!channel || channel->source == Channel::Source::Time)
        return badInput("expected an object's quantity, such as dress.energy or max:ball.position[0].y"_tr)
            .in(text);
    const std::vector<Channel> known = channelsOf(*scene.find(channel->object), frame);
    // An object that starts later has none yet.
    if ((!known.empty() || !scene.find(channel->object)->type->timed) &&
        std::ranges::none_of(known, [&](const Channel& other) { return other.measuresLike(*channel); })) {
        Names spellings;
        for (const Channel& other : known) spellings.push_back(channelToText(other, scene));
        if (known.empty())
            return badInput("nothing is recorded for \"%1\""_tr, scene.find(channel->object)->name).in(text);
        return badInput("there is no such quantity; the nearest is \"%1\""_tr,
                        nearestSpelling(channelToText(*channel, scene), spellings))
            .in(text);
    }
    const ChannelText words(*channel, scene, &frame);
    return SweepMeasure{text, static_cast<Statistic>(isLed ? lead - leads.begin() : 0), *channel,
                        toQt(std::string(isLed ? *lead : leads[0])) + ' ' + words.withUnit()};
}

Result<double> SweepMeasure::valueIn(const TakeFile& take) const {
    Series series{{Channel{}, channel}};
    const FrameIndex frames = take.reader->frameCount();
    if (statistic == Statistic::Final)
        series.points.resize(static_cast<std::size_t>(frames - 1),
                             {0, std::numeric_limits<double>::quiet_NaN()});
    std::optional<Error> damage;
    const auto read = [&](FrameIndex index, bool /*whole*/) {
        const Result<FramePtr> frame = take.reader->frame(index);
        if (!frame) damage = frame.error();
        return frame.value_or(nullptr);
    };
    while (std::ssize(series.points) < frames && !damage) series.readNext(*take.scene, read);
    if (damage) return *damage;
    std::vector<double> values;
    for (const QPointF& point : series.points) {
        if (!std::isnan(point.y())) values.push_back(point.y());
    }
    if (values.empty()) return std::numeric_limits<double>::quiet_NaN();
    if (statistic == Statistic::Mean)
        return std::accumulate(values.begin(), values.end(), 0.0) / static_cast<double>(values.size());
    return statistic == Statistic::Min ? std::ranges::min(values) : std::ranges::max(values);
}

}  // namespace kinetake::cli
