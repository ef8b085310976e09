#include "views/widgets/messages.h"

#include <QAbstractButton>
#include <QApplication>
#include <QFileInfo>

#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {

MessageDialog::MessageDialog(QWidget* parent, const QString& headline, const QString& detail, Icon kind)
    : QMessageBox(parent) {
    setWindowTitle(QApplication::applicationDisplayName());
    const QIcon sign = kind == Critical  ? kinetake::icon("error", &Theme::danger)
                       : kind == Warning ? kinetake::icon("warning", &Theme::warning)
                                         : kinetake::icon("info", &Theme::accent);
    setIconPixmap(sign.pixmap(QSize(40, 40), devicePixelRatioF()));
    // One escaped text, since Qt would guess the format of an informative one.
    setTextFormat(Qt::RichText);
    setText("<p><b>" + headline.toHtmlEscaped() + "</b></p><p>" +
            detail.toHtmlEscaped().replace('\n', "<br>") + "</p>");
    setTextInteractionFlags(Qt::TextSelectableByMouse);
}

bool confirmReplacing(QWidget* parent, const QString& path, bool wholeSequence) {
    MessageDialog question(parent, QObject::tr("Replace “%1”?").arg(QFileInfo(path).fileName()),
                           wholeSequence
                               ? QObject::tr("Every file of the sequence that exists will be replaced.")
                               : QObject::tr("A file of that name exists already."));
    question.setStandardButtons(QMessageBox::Yes | QMessageBox::Cancel);
    question.button(QMessageBox::Yes)->setText(QObject::tr("Replace"));
    question.setDefaultButton(QMessageBox::Cancel);
    return question.exec() == QMessageBox::Yes;
}

void showErrorDialog(QWidget* parent, const QString& headline, const Error& error) {
    if (error.fault == Fault::Cancelled) return;
    MessageDialog(parent, headline, sentence(error.message), QMessageBox::Critical).exec();
}

void showWarnings(QWidget* parent, const QString& headline, const std::vector<Message>& warnings) {
    QStringList sentences;
    for (const Message& warning : warnings) sentences << sentence(warning);
    if (!sentences.empty()) MessageDialog(parent, headline, sentences.join("\n\n")).exec();
}

}  // namespace kinetake
