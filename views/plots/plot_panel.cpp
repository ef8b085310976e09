#include "views/plots/plot_panel.h"

#include <QBuffer>
#include <QComboBox>
#include <QElapsedTimer>
#include <QHBoxLayout>
#include <QLabel>
#include <QMenu>
#include <QProgressDialog>
#include <QSpinBox>
#include <QToolButton>

#include "model/frame/element_owners.h"
#include "model/io/scene/input_files.h"
#include "model/platform/atomic_file.h"
#include "model/scene/traits.h"

#include "views/plots/plot_view.h"
#include "views/render/core/shot.h"
#include "views/widgets/buttons.h"
#include "views/widgets/file_choice.h"
#include "views/widgets/icons.h"
#include "views/widgets/text.h"

namespace kinetake {
namespace {

constexpr std::size_t mostKeptCurves = 5;

QComboBox* plotChoice(const char* id, const QString& name) {
    auto* box = new QComboBox;
    box->setObjectName(id);
    box->setAccessibleName(name);
    box->setToolTip(name);
    box->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    box->setMaxVisibleItems(24);
    box->setMinimumWidth(70);
    box->setMaximumWidth(230);
    return box;
}

/// What moves by itself comes first, then colliders, and then instruments.
std::vector<const Object*> plottableObjects(const Scene& scene, const Frame& frame) {
    std::vector<const Object*> objects = scene.objects();
    std::erase_if(objects, [&](const Object* object) { return !isPlottable(*object, frame); });
    std::ranges::stable_sort(objects, {}, [&](const Object* object) {
        const ObjectFrame* part = frame.find(object->id);
        return part ? part - frame.objects.data() : std::ssize(frame.objects);
    });
    return objects;
}

std::optional<Vec3> colorInViewport(const Channel& channel, const Scene& scene, const Frame* frame) {
    const Object* object = scene.find(channel.object);
    const ObjectFrame* part = frame && object ? frame->find(object->id) : nullptr;
    const auto* points = part ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
    if (points && channel.source == Channel::Source::Element) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(points->ids, channel.element) - points->ids.begin());
        const Object* owner = place < points->ids.size() ? ElementOwners(*object, *part).at(place) : nullptr;
        if (owner && hasOwnColor(*owner)) object = owner;
    }
    if (!object || !object->type->has(Trait::Appearance)) return {};
    return object->value<Vec3>("color");
}

}  // namespace

PlotPanel::PlotPanel(Workbench& bench)
    : bench_(bench), simulation_(bench.simulation()), view_(new PlotView(plot_, simulation_)) {
    savePicture_ = bench.actions().add({"file.plot_picture",
                                        tr("Plot as a Picture…"),
                                        "image",
                                        {},
                                        {Menu::File, 46, Bar::None, tr("Export")}},
                                       [this] { savePicture(); });
    saveTable_ = bench.actions().add(
        {"file.plot_table", tr("Plot as a Table…"), "plot", {}, {Menu::File, 46, Bar::None, tr("Export")}},
        [this] { saveTable(); });
    buildControls();
    view_->installEventFilter(this);

    // Reading takes turns with the window, and drawing waits for more to draw.
    connect(&reading_, &QTimer::timeout, this, [this] {
        if (visibleRegion().isEmpty() || !readSome()) reading_.stop();
    });
    drawing_.setSingleShot(true);
    drawing_.setInterval(80);
    connect(&drawing_, &QTimer::timeout, view_, &PlotView::redraw);

    connect(&simulation_, &SimulationModel::recordingChanged, this, &PlotPanel::trimAndRead);
    connect(&simulation_, &SimulationModel::takesChanged, this, &PlotPanel::rebuildSeries);
    connect(&simulation_, &SimulationModel::frameChanged, this, [this] { updateChoices(); });
    Document& document = bench.document();
    connect(&document, &Document::sceneChanged, this, [this] {
        updateChoices();
        if (bench_.document().scene()->settings().duration != plot_.duration) rebuildSeries();
        // Curves are saved by the names of their objects.
        saveChoice();
    });
    connect(&document, &Document::selectionChanged, this, &PlotPanel::followSelection);
    connect(&document, &Document::replaced, this, [this] { chosenByUser_ = false; });
    connect(&document, &Document::opened, this, &PlotPanel::restoreChoice);
    restoreChoice();
}

void PlotPanel::restoreChoice() {
    const PlotChoice saved = PlotChoice::savedIn(bench_.document().sceneWithView());
    kept_ = saved.curves;
    kept_.resize(std::min(kept_.size(), mostKeptCurves + 1));
    chosen_ = kept_.empty() ? Curve() : kept_.back();
    if (!kept_.empty()) kept_.pop_back();
    {
        const QSignalBlocker quiet(element_);
        element_->setValue(static_cast<int>(std::max(chosen_.x.element, chosen_.y.element)));
    }
    logarithmic_->setChecked(plot_.logarithmic = saved.logarithmic);
    chosenByUser_ = !saved.curves.empty();
    listedChannels_.clear();
    plot_.series.clear();
    updateChoices(true);
}

void PlotPanel::saveChoice() const {
    if (chosenByUser_) choice().keepFor(bench_.document());
}

void PlotPanel::buildControls() {
    object_ = plotChoice("plot_object", tr("Object"));
    y_ = plotChoice("plot_y", tr("Quantity"));
    x_ = plotChoice("plot_x", tr("Horizontal axis"));
    element_ = new QSpinBox;
    element_->setObjectName("plot_element");
    element_->setAccessibleName(tr("Element"));
    element_->setToolTip(
        tr("The number of the vertex, body or particle. Selecting one in the view sets it."));
    element_->setPrefix("#");
    element_->setRange(0, std::numeric_limits<int>::max());
    element_->setButtonSymbols(QAbstractSpinBox::NoButtons);
    element_->setKeyboardTracking(false);
    element_->setFixedWidth(fontMetrics().horizontalAdvance("#0000000") + 12);
    keep_ = smallButton(icon("add"), tr("Keep this curve, and choose another"));
    keep_->setObjectName("plot_keep");
    clear_ = smallButton(icon("reset"), tr("Remove the kept curves"));
    logarithmic_ = new QToolButton;
    logarithmic_->setObjectName("plot_log");
    logarithmic_->setText(tr("Log"));
    logarithmic_->setToolTip(tr("Show magnitudes on a logarithmic axis"));
    logarithmic_->setCheckable(true);
    QToolButton* save = smallButton(icon("export"), tr("Save the plot"));
    save->setMenu(new QMenu(save));
    save->menu()->addActions({savePicture_, saveTable_});
    save->setPopupMode(QToolButton::InstantPopup);

    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 0, 8, 4);
    row->setSpacing(6);
    for (QWidget* control : std::initializer_list<QWidget*>{
             object_, element_, y_, plainLabel(tr("against"), "hint"), x_, keep_, clear_}) {
        row->addWidget(control);
    }
    row->addStretch();
    row->addWidget(logarithmic_);
    row->addWidget(save);
    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    column->addLayout(row);
    column->addWidget(view_, 1);

    // These come first, so that what follows is saved.
    const auto noteUse = [this] { chosenByUser_ = true; };
    for (QComboBox* box : {object_, y_, x_}) connect(box, &QComboBox::activated, this, noteUse);
    for (QToolButton* button : {keep_, logarithmic_}) connect(button, &QToolButton::clicked, this, noteUse);
    connect(element_, &QSpinBox::valueChanged, this, noteUse);

    connect(object_, &QComboBox::activated, this, [this](int index) {
        chosen_.y.object = listedObjects_[index].first;
        updateChoices();
    });
    connect(y_, &QComboBox::activated, this, &PlotPanel::takeChoice);
    connect(x_, &QComboBox::activated, this, &PlotPanel::takeChoice);
    connect(element_, &QSpinBox::valueChanged, this, &PlotPanel::takeChoice);
    connect(keep_, &QToolButton::clicked, this, [this] {
        kept_.push_back(chosen_);
        rebuildSeries();
    });
    connect(clear_, &QToolButton::clicked, this, [this] {
        kept_.clear();
        rebuildSeries();
    });
    connect(logarithmic_, &QToolButton::clicked, this, [this](bool on) {
        plot_.logarithmic = on;
        saveChoice();
        view_->redraw();
    });
}

// A dock behind another's tab counts as shown, so being painted is the only sign that the plot is on view.
bool PlotPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Paint && !reading_.isActive()) reading_.start(1);
    return false;
}

void PlotPanel::updateChoices(bool force) {
    const Scene& scene = *bench_.document().scene();
    const FramePtr frame = simulation_.frame();
    // An object stays listed while the frame lacks it, as an emitter's does before it starts.
    std::vector<std::pair<ObjectId, std::string>> objects;
    for (const Object* object : frame ? plottableObjects(scene, *frame) : std::vector<const Object*>())
        objects.emplace_back(object->id, object->name);
    const Object* wanted = chosen_.y.object == sceneId ? nullptr : scene.find(chosen_.y.object);
    if (wanted && !(frame && isPlottable(*wanted, *frame))) objects.emplace_back(wanted->id, wanted->name);
    if (!wanted) chosen_.y.object = objects.empty() ? sceneId : objects.front().first;
    const Object* subject = scene.find(chosen_.y.object);
    std::vector<Channel> channels = frame && isPlottable(*subject, *frame) ? channelsOf(*subject, *frame)
                                    : wanted                               ? listedChannels_
                                                                           : std::vector<Channel>();
    if (!force && objects == listedObjects_ && channels == listedChannels_) return;
    listedObjects_ = std::move(objects);
    listedChannels_ = std::move(channels);

    for (QComboBox* box : {object_, y_, x_}) box->clear();
    for (const auto& [id, name] : listedObjects_) {
        object_->addItem(typeIcon(*scene.find(id)->type), toQt(name));
        if (id == chosen_.y.object) object_->setCurrentIndex(object_->count() - 1);
    }
    x_->addItem(ChannelText({}, scene, nullptr).quantity);
    for (const Channel& channel : listedChannels_) {
        for (const auto& [box, old] : {std::pair(y_, &chosen_.y), std::pair(x_, &chosen_.x)}) {
            box->addItem(ChannelText(channel, scene, frame.get()).quantity);
            if (channel.measuresLike(*old)) box->setCurrentIndex(box->count() - 1);
        }
    }
    for (QComboBox* box : {object_, y_, x_}) box->setEnabled(!listedChannels_.empty());
    takeChoice();
}

void PlotPanel::followSelection() {
    const Document& document = bench_.document();
    const FramePtr frame = simulation_.frame();
    if (!frame || document.selection().empty()) return;
    const ObjectId selected = document.selection().back();
    const Object* parent = document.scene()->parentOf(selected);
    const ObjectFrame* part = frame->find(selected);
    std::optional<std::uint32_t> element;
    if (const VertexSelection& vertices = document.vertexSelection(); vertices.object == selected) {
        element = vertices.vertices.front();
    } else if (!part && parent) {
        part = frame->find(parent->id);
        const auto* points = part ? std::get_if<PointsGeometry>(&part->geometry) : nullptr;
        if (const auto place = points ? ElementOwners(*parent, *part).elementOf(selected) : std::nullopt)
            element = points->ids[*place];
    }
    // Moving a collider to see what it does to the cloth must not take the cloth's plot away.
    if (part ? part->diagnostics.empty() && !element
             : !isPlottable(*document.scene()->find(selected), *frame))
        return;
    chosen_.y.object = part ? part->id : selected;
    if (element) {
        const QSignalBlocker quiet(element_);
        element_->setValue(static_cast<int>(*element));
    }
    updateChoices(true);
}

void PlotPanel::takeChoice() {
    const auto channelAt = [&](int index) {
        Channel channel = index < 0 ? Channel{} : listedChannels_[index];
        if (channel.source == Channel::Source::Element) channel.element = element_->value();
        return channel;
    };
    // A saved choice waits for the first frame that has its object.
    if (!listedChannels_.empty() || chosen_.y.object == sceneId)
        chosen_ = {channelAt(x_->currentIndex() - 1), channelAt(y_->currentIndex())};
    element_->setVisible(chosen_.x.source == Channel::Source::Element ||
                         chosen_.y.source == Channel::Source::Element);
    // All curves share the horizontal axis.
    std::erase_if(kept_, [&](const Curve& curve) { return !curve.x.measuresLike(chosen_.x); });
    rebuildSeries();
}

std::vector<Curve> PlotPanel::curves() const {
    std::vector<Curve> all = kept_;
    if (chosen_.y.source != Channel::Source::Time && std::ranges::find(kept_, chosen_) == kept_.end())
        all.push_back(chosen_);
    return all;
}

void PlotPanel::rebuildSeries() {
    const Scene& scene = *bench_.document().scene();
    const FramePtr frame = simulation_.frame();
    std::erase_if(kept_, [&](const Curve& curve) { return !scene.find(curve.y.object); });
    const std::vector<Curve> shown = curves();
    saveChoice();

    const std::vector<TakeSummary> takes = simulation_.takes();
    std::vector<Series> old = std::exchange(plot_.series, {});
    for (std::size_t k = 0; k < shown.size(); ++k) {
        const ChannelText text(shown[k].y, scene, frame.get());
        for (const bool ghost : {false, true}) {
            const TakeId id = ghost ? simulation_.ghostTake() : simulation_.currentTake();
            const auto take = std::ranges::find(takes, id, &TakeSummary::id);
            if (ghost && (take == takes.end() || id == simulation_.currentTake())) continue;
            const int colour = static_cast<int>(k);
            Series series{shown[k],     id,
                          ghost,        ghost ? take->fps : scene.settings().fps,
                          colour,       take == takes.end() ? QString() : take->name,
                          text.subject, text.withUnit()};
            if (shown.size() == 1 && simulation_.ghostTake() != 0)
                series.takeColor = ghost ? ghostColor : colorInViewport(shown[k].y, scene, frame.get());
            if (ghost) ghostFrames_ = take->frames;
            for (Series& before : old) {
                if (before.curve == series.curve && before.take == id)
                    series.points = std::move(before.points);
            }
            plot_.series.push_back(std::move(series));
        }
    }
    plot_.xTitle = ChannelText(chosen_.x, scene, frame.get()).withUnit();
    plot_.duration = scene.settings().duration;
    keep_->setEnabled(shown.size() > kept_.size() && kept_.size() < mostKeptCurves);
    clear_->setVisible(!kept_.empty());
    trimAndRead();
    view_->redraw();
}

FrameIndex PlotPanel::framesFor(const Series& series) const {
    return series.ghost ? ghostFrames_ : simulation_.recordedFrames();
}

void PlotPanel::trimAndRead() {
    for (Series& series : plot_.series) {
        if (const auto frames = static_cast<std::size_t>(framesFor(series)); series.points.size() > frames) {
            series.points.resize(frames);
            view_->redraw();
        }
    }
    for (QAction* action : {savePicture_, saveTable_})
        action->setEnabled(!plot_.series.empty() && simulation_.recordedFrames() > 0);
    if (isVisible() && !reading_.isActive()) reading_.start(1);
}

bool PlotPanel::readSome() {
    constexpr qint64 turnMs = 8;
    QElapsedTimer turn;
    turn.start();
    for (bool read = true; read;) {
        if (turn.hasExpired(turnMs)) return true;
        read = false;
        // Side by side, so that a frame that several curves need is decoded once.
        for (Series& series : plot_.series) {
            const auto frameAt = [&](FrameIndex index, bool whole) {
                return whole ? simulation_.frameOf(series.take, index)
                             : simulation_.diagnosticsOf(series.take, index);
            };
            if (std::ssize(series.points) < framesFor(series) &&
                series.readNext(*bench_.document().scene(), frameAt))
                read = true;
        }
        if (read && !drawing_.isActive()) drawing_.start();
    }
    return false;
}

/// False if the person would rather not wait.
bool PlotPanel::readAll() {
    constexpr int steps = 1000;
    QProgressDialog progress(tr("Reading the take…"), tr("Cancel"), 0, steps, window());
    progress.setObjectName("progress");
    progress.setWindowModality(Qt::WindowModal);
    progress.setMinimumDuration(500);
    while (readSome() && !progress.wasCanceled()) {
        const Series& first = plot_.series.front();
        progress.setValue(static_cast<int>((steps - 1) * std::ssize(first.points) /
                                           std::max<FrameIndex>(framesFor(first), 1)));
    }
    return !progress.wasCanceled();
}

void PlotPanel::saveAs(const QString& filter, const QString& extension,
                       const std::function<std::string()>& content) {
    simulation_.pause();
    const QString suggestion = tr("%1 plot").arg(bench_.document().title().replace('/', ' ')) + extension;
    const QString path = chooseFileToSave(window(), tr("Save Plot"), filter, suggestion);
    if (path.isEmpty() || !readAll()) return;
    Status written = bench_.document().inputFiles().checkOverwriting(path.toStdString());
    if (written) written = writeFileAtomically(path.toStdString(), content());
    if (!written) {
        bench_.showError(tr("The plot could not be saved."), written.error());
        return;
    }
    bench_.notify(tr("Saved %1").arg(path));
}

void PlotPanel::savePicture() {
    saveAs(tr("PNG pictures (*.png)"), ".png", [this] {
        QBuffer buffer;
        view_->picture().save(&buffer, "PNG");
        return buffer.data().toStdString();
    });
}

void PlotPanel::saveTable() {
    saveAs(tr("CSV tables (*.csv)"), ".csv", [this] { return seriesToCsv(plot_.series); });
}

}  // namespace kinetake
