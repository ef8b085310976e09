#include "views/widgets/progress.h"

#include <QCoreApplication>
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

constexpr int showDelayMs = 300;

/// One that `waits` stays open after Cancel, until the job has stopped.
class ProgressDialog : public QDialog {
public:
    ProgressDialog(QWidget* parent, const QString& title, JobControl& control, bool waits)
        : QDialog(parent),
          control_(control),
          waits_(waits),
          buttons_(new QDialogButtonBox(QDialogButtonBox::Cancel)) {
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
            const double fraction = control_.progress;
            bar->setMaximum(fraction < 0 ? 0 : steps);
            bar->setValue(static_cast<int>(std::max(0.0, fraction) * steps));
        });
        refresh->start(80);
    }

    void reject() override {
        control_.stop = true;
        buttons_->setEnabled(false);
        if (!waits_) QDialog::reject();
    }

private:
    JobControl& control_;
    bool waits_;
    QDialogButtonBox* buttons_;
};

}  // namespace

Status runWithProgress(QWidget* parent, const QString& title, const std::function<Status(JobControl&)>& job) {
    JobControl control;
    Status outcome;
    const std::unique_ptr<QThread> thread(QThread::create([&] { outcome = job(control); }));
    thread->start();
    if (thread->wait(showDelayMs)) return outcome;

    ProgressDialog dialog(parent, title, control, true);
    QObject::connect(thread.get(), &QThread::finished, &dialog, &QDialog::accept);
    if (!thread->isFinished()) dialog.exec();
    // The loop also ends when the application quits, and then the job must not hold it up.
    if (!thread->isFinished()) control.stop = true;
    thread->wait();
    return outcome;
}

Status runDetachable(QWidget* parent, const QString& title, std::function<Status(JobControl&)> job) {
    const auto control = std::make_shared<JobControl>();
    const auto outcome = std::make_shared<Status>();
    std::unique_ptr<QThread> thread(
        QThread::create([control, outcome, job = std::move(job)] { *outcome = job(*control); }));
    thread->start();
    if (thread->wait(showDelayMs)) return *outcome;

    ProgressDialog dialog(parent, title, *control, false);
    QObject::connect(thread.get(), &QThread::finished, &dialog, &QDialog::accept);
    if ((thread->isFinished() || dialog.exec() == QDialog::Accepted) && !control->stop) {
        thread->wait();
        return *outcome;
    }
    control->stop = true;
    QThread* detached = thread.release();
    // It must not outlive the program's static data.
    QObject::connect(QCoreApplication::instance(), &QObject::destroyed, detached,
                     [detached] { detached->wait(); });
    QObject::connect(detached, &QThread::finished, detached, &QObject::deleteLater);
    if (detached->isFinished()) detached->deleteLater();
    return cancelled();
}

}  // namespace kinetake
