#pragma once

#include <optional>

#include <string_view>

#include "views/render/core/overlay.h"

namespace kinetake {

/// How a vertex attribute is shown as colour. The scale is fixed, so that any two frames can be compared. It
/// is logarithmic unless it has a `linearStep`, so that a settled dress and a hard pull both show their
/// detail.
struct ColorScale {
    std::string_view attribute;
    const char* title;  ///< Untranslated, of the context "ColorScale".
    double lowest;
    int steps;                      ///< Each is a factor of ten, or one `linearStep`.
    double shownPerUnit;            ///< 100 for a fraction that is shown in per cent.
    std::optional<Rgba> zeroColor;  ///< If 0 means that there is none of it.
    double linearStep = 0;
    bool reversed = false;  ///< Low values are the red ones.
    /// Untranslated. If it is set, negative values have a colour of their own, with this name.
    const char* negativeLabel = nullptr;

    Rgba colorOf(double value) const;
    void paintLegend(Overlay& overlay) const;
};

}  // namespace kinetake
