#pragma once

#include "model/core/result.h"
#include "views/render/plots/chart.h"

namespace kinetake::cli {

// Both need `withFonts`, and write a PNG file.

Status savePlot(const Plot& plot, const std::string& path);

struct SheetEntry {
    std::string takePath;
    QString caption;
};

inline constexpr std::size_t mostSheetEntries = 400;

/// The last frame of each take, side by side and all from one point of view.
Status saveContactSheet(const std::vector<SheetEntry>& entries, const std::string& path);

}  // namespace kinetake::cli
