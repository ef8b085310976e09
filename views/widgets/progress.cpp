#include "views/widgets/progress.h"

#include <QDialog>
#include <QDialogButtonBox>
#include <QLabel>
#include <QProgressBar>
#include <QThread>
#include <QTimer>
#include <QVBoxLayout>
#include <memory>

#include "views/widgets/text.h"

namespace kinetake {
namespace {

/// Stays open after Cancel, until the job has heard it.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, JobControl& control)
        : QDialog(parent), control_(control), buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
        constexpr int steps = 1000;
        setObjectName("progress");
        setWindowTitle(withoutMenuMarks(title));
        setMinimumWidth(380);
        auto* bar = new QProgressBar;
        bar->setAccessibleName(title);
        bar->setRange(0, 0);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(18, 18, 18, 14);
        column->setSpacing(14);
        column->addWidget(plainLabel(title));
        column->addWidget(bar);
        column->addWidget(buttons_);
        connect(buttons_, &QDialogButtonBox::rejected, this, &ProgressDialog::reject);
        auto* refresh = new QTimer(this);
        connect(refresh, &QTimer::timeout, this, [this, bar] {
            const double share = control_.share;
            bar->setMaximum(share < 0 ? 0 : steps);
            bar->setValue(static_cast<int>(std::max(0.0, share) * steps));
        });
        refresh->start(80);
    }

    void reject() override {
        control_.stop = true;
        buttons_->setEnabled(false);
    }

private:
    JobControl& control_;
    QDialogButtonBox* buttons_;
};

}  // namespace

Status runWithProgress(QWidget* parent, const QString& title, const std::function<Status(JobControl&)>& job) {
    constexpr int patienceMilliseconds = 300;
    JobControl control;
    Status outcome;
    const std::unique_ptr<QThread> thread(QThread::create([&] { outcome = job(control); }));
    thread->start();
    if (thread->wait(patienceMilliseconds)) return outcome;

    ProgressDialog dialog(parent, title, control);
    QObject::connect(thread.get(), &QThread::finished, &dialog, &QDialog::accept);
    if (!thread->isFinished()) dialog.exec();
    // The loop also ends when the application quits, and then the job must not hold it up.
    if (!thread->isFinished()) control.stop = true;
    thread->wait();
    return outcome;
}

}  // namespace kinetake
