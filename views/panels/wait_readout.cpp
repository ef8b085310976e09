#include "views/panels/wait_readout.h"

#include <QHBoxLayout>
#include <QLabel>
#include <QProgressBar>
#include <QToolButton>

#include "model/playback/simulation_model.h"
#include "views/widgets/buttons.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {

WaitReadout::WaitReadout(SimulationModel& simulation)
    : simulation_(simulation),
      text_(plainLabel({})),
      bar_(new QProgressBar),
      cancel_(smallButton(icon("close"), tr("Stop waiting"))) {
    setObjectName("status_wait");
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Preferred);
    cancel_->setObjectName("status_cancel");
    bar_->setFixedWidth(110);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    auto* row = new QHBoxLayout(this);
    row->setContentsMargins(0, 0, 12, 0);
    for (QWidget* part : std::initializer_list<QWidget*>{text_, bar_, cancel_}) row->addWidget(part);
    connect(cancel_, &QToolButton::clicked, &simulation, &SimulationModel::stopWaiting);

    pacing_.setInterval(100);
    connect(&pacing_, &QTimer::timeout, this, &WaitReadout::refresh);
    connect(&simulation, &SimulationModel::waitChanged, this, [this] {
        if (!pacing_.isActive() || isHidden()) waited_.start();
        if (!pacing_.isActive()) pacing_.start();
    });
    waited_.start();
    pacing_.start();
    hide();
}

void WaitReadout::refresh() {
    constexpr qint64 showDelayMs = 400;
    using Wait = SimulationModel::Wait;
    const Wait wait = simulation_.wait();
    if (wait == Wait::None) pacing_.stop();
    setVisible(wait != Wait::None && waited_.hasExpired(showDelayMs));
    if (isHidden()) return;
    text_->setText(wait == Wait::SettingUp   ? tr("Setting up the solvers…")
                   : wait == Wait::Branching ? tr("Preparing the take…")
                                             : tr("Simulating up to the playhead…"));
    bar_->setMaximum(wait == Wait::Simulating ? static_cast<int>(simulation_.playhead()) : 0);
    bar_->setValue(static_cast<int>(simulation_.recordedFrames()));
    cancel_->setVisible(simulation_.isSimulating());
}

}  // namespace kinetake
