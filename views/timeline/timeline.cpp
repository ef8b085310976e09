#include "views/timeline/timeline.h"

#include <QComboBox>
#include <QLabel>
#include <QToolButton>
#include <QVBoxLayout>

#include "views/timeline/track_view.h"
#include "views/widgets/buttons.h"
#include "views/widgets/form_fields.h"
#include "views/widgets/icons.h"
#include "views/widgets/number_field.h"
#include "views/widgets/quantity_text.h"
#include "views/widgets/text.h"

namespace kinetake {

Timeline::Timeline(Workbench& bench)
    : bench_(bench), simulation_(bench.simulation()), edits_(bench), tracks_(new TrackView(bench)) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(6, 0, 10, 2);
    row->setSpacing(1);
    addTransport(*row);
    row->addSpacing(10);
    addRangeActions(*row);
    addFields(*row);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(tracks_, 1);

    connect(&simulation_, &SimulationModel::transportChanged, this, &Timeline::showTransport);
    connect(&simulation_, &SimulationModel::frameChanged, this, &Timeline::showFigures);
    connect(&bench.document(), &Document::sceneChanged, this, &Timeline::showFigures);
    showTransport();
    showFigures();
}

void Timeline::addTransport(QBoxLayout& row) {
    const auto add = [&](const ActionSpec& spec, const std::function<void()>& run) {
        QAction* action = bench_.actions().add(spec, run);
        row.addWidget(actionButton(action));
        return action;
    };
    add({"playback.first", tr("Jump to the Start"), "first", {Qt::Key_Home}, {Menu::Playback, 10}},
        [this] { simulation_.seek(simulation_.loopRange().value_or(FrameRange()).first); });
    add({"playback.back", tr("Previous Frame"), "step-back", {Qt::Key_Left}, {Menu::Playback, 11}},
        [this] { simulation_.step(-1); });
    reverse_ =
        add({"playback.reverse", tr("Play in Reverse"), "play-reverse", {"Shift+Space"}, {Menu::Playback, 1}},
            [this] { playTowards(-1); });
    play_ = add({"playback.play", tr("Play"), "play", {Qt::Key_Space}, {Menu::Playback, 0, Bar::Main}},
                [this] { simulation_.isPlaying() ? simulation_.pause() : playTowards(1); });
    play_->setPriority(QAction::HighPriority);
    play_->setAutoRepeat(false);
    reverse_->setCheckable(true);
    add({"playback.forward", tr("Next Frame"), "step-forward", {Qt::Key_Right}, {Menu::Playback, 12}},
        [this] { simulation_.step(1); });
    add({"playback.last", tr("Jump to the End"), "last", {Qt::Key_End}, {Menu::Playback, 13}}, [this] {
        // First as far as is recorded, since beyond it there is a wait.
        const FrameIndex end =
            simulation_.loopRange() ? simulation_.loopRange()->last : simulation_.lastFrame();
        const FrameIndex recorded = std::min(end, simulation_.recordedFrames() - 1);
        simulation_.pause();
        simulation_.seek(simulation_.playhead() < recorded ? recorded : end);
    });
    bench_.actions().add(
        {"playback.previous_key", tr("Previous Key or Marker"), {}, {"Ctrl+Left"}, {Menu::Playback, 14}},
        [this] { edits_.jumpToKey(-1); });
    bench_.actions().add(
        {"playback.next_key", tr("Next Key or Marker"), {}, {"Ctrl+Right"}, {Menu::Playback, 15}},
        [this] { edits_.jumpToKey(1); });
}

void Timeline::addRangeActions(QBoxLayout& row) {
    ActionRegistry& actions = bench_.actions();
    loop_ = actions.addToggle({"playback.loop", tr("Loop"), "loop", {Qt::Key_L}, {Menu::Playback, 20}}, false,
                              [this](bool on) { simulation_.setLooping(on); });
    actions.add({"playback.loop_start",
                 tr("Start the Loop at the Playhead"),
                 {},
                 {Qt::Key_BracketLeft},
                 {Menu::Playback, 21}},
                [this] { edits_.startLoopAt(simulation_.playhead()); });
    actions.add({"playback.loop_end",
                 tr("End the Loop at the Playhead"),
                 {},
                 {Qt::Key_BracketRight},
                 {Menu::Playback, 22}},
                [this] { edits_.endLoopAt(simulation_.playhead()); });
    clearLoop_ =
        actions.add({"playback.clear_loop", tr("Clear the Loop Range"), {}, {}, {Menu::Playback, 23}},
                    [this] { edits_.setLoopRange({}); });
    QAction* marker =
        actions.add({"playback.marker", tr("Add Marker"), "marker", {Qt::Key_M}, {Menu::Playback, 30}},
                    [this] { edits_.addMarker(simulation_.playhead()); });
    const auto zoom = [this](double factor) {
        tracks_->zoom(factor, tracks_->trackLayout().xOf(simulation_.time()));
    };
    actions.add({"playback.zoom_in", tr("Zoom the Timeline In"), {}, {"Ctrl+="}, {Menu::Playback, 40}},
                [zoom] { zoom(2); });
    actions.add({"playback.zoom_out", tr("Zoom the Timeline Out"), {}, {"Ctrl+-"}, {Menu::Playback, 41}},
                [zoom] { zoom(0.5); });
    actions.add({"playback.show_all", tr("Show the Whole Timeline"), {}, {"Ctrl+0"}, {Menu::Playback, 42}},
                [this] { tracks_->showAll(); });
    row.addWidget(actionButton(loop_));
    row.addWidget(actionButton(marker));
}

void Timeline::addFields(QBoxLayout& row) {
    const auto addLabelled = [&](const QString& id, const QString& name, QWidget* field) {
        field->setObjectName(id);
        field->setAccessibleName(name);
        field->setFixedWidth(72);
        row.addSpacing(14);
        row.addWidget(plainLabel(name, "hint"));
        row.addSpacing(5);
        row.addWidget(field);
    };
    speed_ = choiceBox("timeline_speed");
    speed_->setFocusPolicy(Qt::TabFocus);
    for (const double speed : {0.1, 0.25, 0.5, 1.0, 2.0, 4.0, 10.0})
        speed_->addItem(formatNumber(speed) + "×", speed);
    connect(speed_, &QComboBox::activated, this, [this] {
        simulation_.setSpeed(std::copysign(speed_->currentData().toDouble(), simulation_.speed()));
    });
    addLabelled("timeline_speed", tr("Speed"), speed_);
    row.addStretch();

    frame_ = new NumberField({.hardRange = {0, 1e9}, .softRange = {0, 400}, .whole = true});
    connect(frame_, &NumberField::edited, this, [this](double frame) {
        simulation_.pause();
        simulation_.seek(std::min(static_cast<FrameIndex>(frame), simulation_.lastFrame()));
        showFigures();
    });
    addLabelled("timeline_frame", tr("Frame"), frame_);

    const Descriptor& duration = *sceneType().find("duration");
    duration_ = new NumberField(
        {.unit = toQt(duration.unit), .hardRange = duration.hardRange, .softRange = duration.softRange});
    connect(duration_, &NumberField::edited, this, [this](double seconds) {
        edits_.edit(tr("Change the duration"),
                    [&](Scene& scene) { scene.root.setValue("duration", seconds); });
    });
    duration_->editAsGestureOf(bench_.document());
    addLabelled("timeline_duration", translated(duration.label), duration_);
}

void Timeline::playTowards(double direction) {
    if (simulation_.isPlaying() && simulation_.speed() * direction > 0) {
        simulation_.pause();
    } else {
        simulation_.setSpeed(std::copysign(simulation_.speed(), direction));
        simulation_.play();
    }
    showTransport();
}

void Timeline::showTransport() {
    const bool playing = simulation_.isPlaying();
    play_->setText(playing ? tr("Pause") : tr("Play"));
    play_->setIcon(icon(playing ? "pause" : "play", &Theme::accent));
    reverse_->setChecked(playing && simulation_.speed() < 0);
    loop_->setChecked(simulation_.isLooping());
    clearLoop_->setEnabled(simulation_.loopRange().has_value());
    speed_->setPlaceholderText(formatNumber(std::abs(simulation_.speed()), 2) + "×");
    speed_->setCurrentIndex(speed_->findData(std::abs(simulation_.speed())));
}

void Timeline::showFigures() {
    frame_->setValue(static_cast<double>(simulation_.playhead()));
    duration_->setValue(bench_.document().scene()->root.value<double>("duration"));
}

}  // namespace kinetake
