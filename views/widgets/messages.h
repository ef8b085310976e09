#pragma once

#include <QMessageBox>
#include <QString>

#include "model/core/result.h"

namespace kinetake {

/// A message box in the application's style, whose text is never read as markup.
class MessageDialog : public QMessageBox {
public:
    MessageDialog(QWidget* parent, const QString& headline, const QString& detail, Icon kind = Warning);
};

/// Asks whether a file that exists may be overwritten, or every file of its sequence.
bool confirmReplacing(QWidget* parent, const QString& path, bool wholeSequence = false);

/// Shows nothing for a job that was cancelled.
void showErrorDialog(QWidget* parent, const QString& headline, const Error& error);

/// Shows nothing if there are none.
void showWarnings(QWidget* parent, const QString& headline, const std::vector<Message>& warnings);

}  // namespace kinetake
