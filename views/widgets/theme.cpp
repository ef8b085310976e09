#include "views/widgets/theme.h"

#include <QApplication>
#include <QFile>
#include <QFontDatabase>
#include <QFontInfo>
#include <QPalette>
#include <QSettings>
#include <QStyleFactory>

namespace kinetake {
namespace {

Theme darkTheme() {
    return {.kind = ThemeKind::Dark,
            .window = QColor(0x15171b),
            .panel = QColor(0x22252b),
            .field = QColor(0x31353e),
            .hover = QColor(0x3d424d),
            .sunken = QColor(0x1b1d22),
            .line = QColor(0x383c45),
            .text = QColor(0xe3e6eb),
            .dimText = QColor(0x969daa),
            .accent = QColor(0x3d8bf2),
            .selection = QColor(0x2a4a76),
            .key = QColor(0xf2b84b),
            .good = QColor(0x4cc38a),
            .warning = QColor(0xf0a03c),
            .danger = QColor(0xff7070)};
}

Theme lightTheme() {
    return {.kind = ThemeKind::Light,
            .window = QColor(0xdfe2e7),
            .panel = QColor(0xf3f4f6),
            .field = QColor(0xffffff),
            .hover = QColor(0xd3d8e0),
            .sunken = QColor(0xfbfbfc),
            .line = QColor(0xc8cdd5),
            .text = QColor(0x1d2128),
            .dimText = QColor(0x5f6774),
            .accent = QColor(0x1f6fde),
            .selection = QColor(0xc3dafa),
            .key = QColor(0xc98200),
            .good = QColor(0x1f9a5f),
            .warning = QColor(0xb96a00),
            .danger = QColor(0xc92f2f)};
}

Theme& currentTheme() {
    static Theme current = darkTheme();
    return current;
}

QPalette paletteOf(const Theme& colours) {
    QPalette palette(colours.field, colours.panel);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText,
                            QPalette::HighlightedText}) {
        palette.setColor(role, colours.text);
        palette.setColor(QPalette::Disabled, role, colours.dimText);
    }
    palette.setColor(QPalette::Base, colours.sunken);
    palette.setColor(QPalette::AlternateBase, colours.panel);
    palette.setColor(QPalette::ToolTipBase, colours.field);
    palette.setColor(QPalette::PlaceholderText, colours.dimText);
    palette.setColor(QPalette::Highlight, colours.selection);
    palette.setColor(QPalette::Link, colours.accent);
    return palette;
}

QString styleSheetOf(const Theme& colours) {
    QFile file(":/theme.qss");
    QString sheet = file.open(QIODevice::ReadOnly) ? QString::fromUtf8(file.readAll()) : QString();
    // White fields need an outline on a light panel; on a dark one their own colour is enough.
    const QColor edge = colours.kind == ThemeKind::Light ? colours.line : colours.field;
    const std::initializer_list<std::pair<const char*, QColor>> names{
        {"@window", colours.window}, {"@panel", colours.panel},         {"@field", colours.field},
        {"@hover", colours.hover},   {"@sunken", colours.sunken},       {"@line", colours.line},
        {"@text", colours.text},     {"@dimText", colours.dimText},     {"@accent", colours.accent},
        {"@danger", colours.danger}, {"@selection", colours.selection}, {"@edge", edge}};
    for (const auto& [name, colour] : names) sheet.replace(name, colour.name());
    return sheet;
}

/// DejaVu is what a system falls back on when nobody chose a font, and it is too wide for dense panels.
void replaceFallbackFont() {
    QFont font = QApplication::font();
    if (!QFontInfo(font).family().startsWith("DejaVu") || !QFontDatabase::hasFamily("Inter")) return;
    font.setFamilies({"Inter"});
    font.setPixelSize(13);
    QApplication::setFont(font);
}

}  // namespace

const Theme& theme() {
    return currentTheme();
}

void applyTheme(ThemeKind kind) {
    currentTheme() = kind == ThemeKind::Dark ? darkTheme() : lightTheme();
    if (qApp->styleSheet().isEmpty()) {
        QApplication::setStyle(QStyleFactory::create("Fusion"));
        replaceFallbackFont();
    }
    QApplication::setPalette(paletteOf(theme()));
    qApp->setStyleSheet(styleSheetOf(theme()));
}

ThemeKind savedTheme() {
    return QSettings().value("theme").toString() == "light" ? ThemeKind::Light : ThemeKind::Dark;
}

void saveTheme(ThemeKind kind) {
    QSettings().setValue("theme", kind == ThemeKind::Light ? "light" : "dark");
}

}  // namespace kinetake
