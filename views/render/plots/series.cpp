#include "views/render/plots/series.h"

#include "model/io/files/csv.h"
#include "model/io/files/number_text.h"

namespace kinetake {
namespace {

/// Never translated, so that scripts can rely on it.
std::string columnNameOf(const Channel& channel) {
    if (channel.source == Channel::Source::Time) return "time";
    if (channel.component == Channel::magnitude) return channel.name + "_magnitude";
    return channel.component == Channel::only ? channel.name : channel.name + '_' + "xyz"[channel.component];
}

}  // namespace

bool Series::readNext(const Scene& scene, FrameReader read) {
    const auto index = static_cast<FrameIndex>(points.size());
    const bool needsPrevious = index > 0 && (curve.x.needsPreviousFrame() || curve.y.needsPreviousFrame());
    const FramePtr previous = needsPrevious ? read(index - 1, true) : nullptr;
    const FramePtr frame = read(index, curve.x.needsWholeFrame(scene) || curve.y.needsWholeFrame(scene));
    if (frame)
        points.emplace_back(curve.x.valueIn(scene, *frame, previous.get()),
                            curve.y.valueIn(scene, *frame, previous.get()));
    return frame != nullptr;
}

std::string seriesToCsv(const std::vector<Series>& all) {
    const bool againstTime = all.empty() || all.front().curve.x.source == Channel::Source::Time;
    std::string text = "take,subject,quantity,frame,time,";
    if (!againstTime) {
        appendCsvText(text, columnNameOf(all.front().curve.x));
        text += ',';
    }
    text += "value\n";
    for (const Series& series : all) {
        std::string lead;
        for (const std::string& cell :
             {series.takeName.toStdString(), series.subject.toStdString(), columnNameOf(series.curve.y)}) {
            appendCsvText(lead, cell);
            lead += ',';
        }
        for (std::size_t frame = 0; frame < series.points.size(); ++frame) {
            const QPointF& point = series.points[frame];
            if (!std::isfinite(point.x()) || !std::isfinite(point.y())) continue;
            text += lead + std::to_string(frame) + ',';
            if (!againstTime) {
                appendNumber(text, static_cast<double>(frame) / series.fps);
                text += ',';
            }
            appendNumber(text, point.x());
            text += ',';
            appendNumber(text, point.y());
            text += '\n';
        }
    }
    return text;
}

}  // namespace kinetake
