#pragma once

#include <string>
#include <string_view>

#include "views/render/core/layer.h"

namespace kinetake {

/// How a vertex attribute is shown as colour. The scale is logarithmic and fixed, so that a settled dress
/// and a hard pull both show their detail, and any two frames can be compared.
struct ColorScale {
    std::string_view attribute;
    const char* title;  ///< Untranslated.
    double lowest;
    int decades;
    double shownPerUnit;  ///< 100 for a fraction that is shown in per cent.

    /// Null for `material` and any name without a scale.
    static const ColorScale* find(std::string_view attribute);

    /// Grey for 0, which means that there is none of it.
    Rgba colorOf(double value) const;
    void paintLegend(Overlay& overlay) const;
};

}  // namespace kinetake
