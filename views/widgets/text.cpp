#include "views/widgets/text.h"

#include <QCoreApplication>
#include <QLabel>
#include <QRegularExpression>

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

QString withoutMenuMarks(QString text) {
    // Chinese menus put their access key in brackets after the word.
    static const QRegularExpression marks(R"(\(&\w\)|&(&?)|…)");
    return text.replace(marks, "\\1");
}

QString escapedForMenu(QString text) {
    return text.replace('&', "&&");
}

QString plainToolTip(const QString& text) {
    return "<qt>" + text.toHtmlEscaped().replace('\n', "<br>") + "</qt>";
}

QLabel* plainLabel(const QString& text, const char* role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

}  // namespace kinetake
