#pragma once

#include <optional>

#include <string_view>

#include "views/render/core/overlay.h"

namespace kinetake {

/// How a vertex attribute is shown as colour. The scale is logarithmic and fixed, so that a settled dress
/// and a hard pull both show their detail, and any two frames can be compared.
struct ColorScale {
    std::string_view attribute;
    const char* title;  ///< Untranslated, of the context "ColorScale".
    double lowest;
    int decades;
    double shownPerUnit;            ///< 100 for a fraction that is shown in per cent.
    std::optional<Rgba> zeroColor;  ///< If 0 means that there is none of it.

    Rgba colorOf(double value) const;
    void paintLegend(Overlay& overlay) const;
};

}  // namespace kinetake
