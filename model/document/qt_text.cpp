#include "model/document/qt_text.h"

#include <QCoreApplication>
#include <QLocale>
#include <QRegularExpression>
#include <cmath>

namespace kinetake {

QString translatedModelText(const char* english) {
    return QCoreApplication::translate("Model", english);
}

QString translated(Phrase phrase) {
    return translatedModelText(phrase.english());
}

QString translated(const Message& message) {
    return toQt(
        message.translated([](const char* english) { return translatedModelText(english).toStdString(); }));
}

QString sentence(const Message& message) {
    QString text = translated(message);
    if (text.isEmpty()) return text;
    // A message that leads with a file or an object must keep that name's spelling.
    static const QRegularExpression plainWord("^[a-z]+ ");
    if (plainWord.match(text).hasMatch()) text[0] = text[0].toUpper();
    if (QString(".?!。？！").contains(text.back())) return text;
    return QCoreApplication::translate("Text", "%1.", "ends a sentence").arg(text);
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QString formatNumber(double value, int digits) {
    if (std::isinf(value)) return value > 0 ? "∞" : "-∞";
    const bool whole = value == std::round(value) && std::abs(value) < 1e9;
    QString text = whole ? QString::number(static_cast<qint64>(value)) : QString::number(value, 'g', digits);
    text.replace("e-0", "e-").replace("e+0", "e").replace("e+", "e");
    return QLocale().decimalPoint() == "," ? text.replace('.', ',') : text;
}

QString formatQuantity(double value, const QString& unit, int digits) {
    QString number = formatNumber(value, digits);
    if (unit.isEmpty() || std::isinf(value)) return number;
    if (unit.startsWith("1/")) return number + ' ' + unit.mid(1);
    return unit == "°" ? number + unit : number + ' ' + unit;
}

QString formatBytes(std::uint64_t bytes) {
    return QLocale().formattedDataSize(static_cast<qint64>(bytes), 1, QLocale::DataSizeSIFormat);
}

}  // namespace kinetake
