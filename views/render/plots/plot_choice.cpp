#include "views/render/plots/plot_choice.h"

#include <QRegularExpression>

#include "model/document/document.h"
#include "model/document/qt_text.h"

namespace kinetake {
namespace {

/// By component, from `Channel::only` on.
const QStringList componentEndings{"", ".magnitude", ".x", ".y", ".z"};

}  // namespace

std::string channelToText(const Channel& channel, const Scene& scene) {
    const Object* object = scene.find(channel.object);
    if (channel.source == Channel::Source::Time || !object) return "time";
    std::string text = object->name + '.' + channel.name;
    if (channel.source == Channel::Source::Diagnostic) return text;
    return text + '[' + std::to_string(channel.element) + ']' +
           componentEndings[channel.component - Channel::only].toStdString();
}

std::optional<Channel> channelFromText(const std::string& text, const Scene& scene) {
    constexpr auto anyName = QRegularExpression::DotMatchesEverythingOption;
    static const QRegularExpression ofElement(R"(^(.+)\.([^.]+)\[(\d{1,9})\](\.(?:x|y|z|magnitude))?$)",
                                              anyName),
        ofObject(R"(^(.+)\.([^.]+)$)", anyName);
    if (text == "time") return Channel{};
    QRegularExpressionMatch parts = ofElement.match(toQt(text));
    const bool isElement = parts.hasMatch();
    if (!isElement) parts = ofObject.match(toQt(text));
    const Object* object = parts.hasMatch() ? scene.findByName(parts.captured(1).toStdString()) : nullptr;
    if (!object) return {};

    return Channel{isElement ? Channel::Source::Element : Channel::Source::Diagnostic, object->id,
                   parts.captured(2).toStdString(),
                   static_cast<int>(componentEndings.indexOf(parts.captured(4))) + Channel::only,
                   parts.captured(3).toUInt()};
}

PlotChoice PlotChoice::savedIn(const Scene& scene) {
    PlotChoice choice{.logarithmic = scene.root.value<bool>("plot_log")};
    const auto ys = scene.root.value<Names>("plot_y"), xs = scene.root.value<Names>("plot_x");
    for (std::size_t k = 0; k < ys.size(); ++k) {
        const std::optional<Channel> y = channelFromText(ys[k], scene),
                                     x = k < xs.size() ? channelFromText(xs[k], scene) : Channel{};
        if (x && y && y->source != Channel::Source::Time) choice.curves.push_back({*x, *y});
    }
    return choice;
}

void PlotChoice::keepFor(Document& document) const {
    Names ys, xs;
    for (const Curve& curve : curves) {
        ys.push_back(channelToText(curve.y, *document.scene()));
        if (curve.x.source != Channel::Source::Time) xs.push_back(channelToText(curve.x, *document.scene()));
    }
    document.setViewValue("plot_y", ys);
    document.setViewValue("plot_x", xs);
    document.setViewValue("plot_log", logarithmic);
}

}  // namespace kinetake
