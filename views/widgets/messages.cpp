#include "views/widgets/messages.h"

#include <QApplication>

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

void showErrorDialog(QWidget* parent, const QString& headline, const Error& error) {
    if (error.fault == Fault::Cancelled) return;
    MessageDialog(parent, headline, sentence(error.message), QMessageBox::Critical).exec();
}

}  // namespace kinetake
