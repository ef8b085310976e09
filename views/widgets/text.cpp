#include "views/widgets/text.h"

#include <QLabel>
#include <QRegularExpression>

namespace kinetake {

QString withoutMenuMarks(QString text) {
    // Chinese menus put their access key in brackets after the word.
    static const QRegularExpression marks(R"(\(&\w\)|&(&?)|…)");
    return text.replace(marks, "\\1");
}

QString escapedForMenu(QString text) {
    return text.replace('&', "&&");
}

QLabel* plainLabel(const QString& text, const char* role, QWidget* parent) {
    auto* label = new QLabel(parent);
    label->setTextFormat(Qt::PlainText);
    label->setText(text);
    label->setProperty("role", role);
    return label;
}

}  // namespace kinetake
