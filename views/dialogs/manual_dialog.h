#pragma once

#include <QCoreApplication>
#include <QDialog>

class QLineEdit;
class QListWidget;
class QTextBrowser;

namespace kinetake {

/// The pages of docs/, which are built into the program, with their list and a search.
class ManualDialog : public QDialog {
    Q_DECLARE_TR_FUNCTIONS(ManualDialog)

public:
    explicit ManualDialog(QWidget* parent);

private:
    void listPages();
    void showPage(const QString& file, const QString& heading = {});
    void followLink(const QUrl& link);
    void search();

    QLineEdit* query_;
    QListWidget* pages_;
    QTextBrowser* text_;
    QString shown_;
};

}  // namespace kinetake
