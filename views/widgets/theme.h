#pragma once

#include <QColor>

namespace kinetake {

enum class ThemeKind { Dark, Light };

/// The colours of widgets that paint themselves. Read them at each paint, since the theme can change.
struct Theme {
    ThemeKind kind = ThemeKind::Dark;
    QColor window;  ///< Between and around panels.
    QColor panel;
    QColor field;  ///< Editors and buttons.
    QColor hover;
    QColor sunken;  ///< Lists, tracks and plots.
    QColor line;
    QColor text;
    QColor dimText;
    QColor accent;
    QColor selection;  ///< Behind `text`.
    QColor key;
    QColor good;
    QColor warning;
    QColor danger;
};

const Theme& theme();
/// Restyles the whole application; every widget gets a QEvent::PaletteChange.
void applyTheme(ThemeKind kind);
ThemeKind savedTheme();
void saveTheme(ThemeKind kind);

}  // namespace kinetake
