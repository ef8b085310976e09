#pragma once

#include "model/io/export/export.h"
#include "views/render/core/overlay.h"
#include "views/render/plots/chart.h"
#include "views/render/plots/plot_choice.h"

namespace kinetake {

/// A plot on a card in the picture, which grows with the frame on axes that hold still.
class PlotInset {
public:
    /// Reads the whole of both takes. `ghost` may be null.
    static Result<PlotInset> read(const PlotChoice& choice, const ExportSource& source,
                                  const ExportSource* ghost, FunctionRef<bool()> goesOn);

    void paint(Overlay& overlay) const;

private:
    Plot plot_;
};

}  // namespace kinetake
