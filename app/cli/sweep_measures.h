#pragma once

#include "model/io/scene/take_file.h"
#include "views/render/plots/channel.h"

namespace kinetake::cli {

/// One number from each run of a sweep: "[final:|min:|max:|mean:]OBJECT.QUANTITY", with the quantity as plots
/// name it.
struct SweepMeasure {
    enum class Statistic { Final, Min, Max, Mean };

    /// The frame, from the scene's start, tells which quantities there are.
    static Result<SweepMeasure> parse(const std::string& text, const Scene& scene, const Frame& frame);

    /// NaN if the take never has the quantity.
    Result<double> valueIn(const TakeFile& take) const;

    std::string text;
    Statistic statistic = Statistic::Final;
    Channel channel;
    QString label;
};

}  // namespace kinetake::cli
