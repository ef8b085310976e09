#include "model/playback/take_list_model.h"

#include <map>

#include "model/document/qt_text.h"
#include "model/playback/simulation_model.h"

namespace kinetake {
namespace {

double secondsIn(const TakeSummary& take, FrameIndex frames) {
    return static_cast<double>(std::max<FrameIndex>(frames - 1, 0)) / take.fps;
}

QString durationText(const TakeSummary& take, FrameIndex frames) {
    return formatQuantity(secondsIn(take, frames), "s", 3);
}

/// The labels of the properties that differ and change the simulation.
QStringList differingProperties(const Object& a, const Object& b) {
    QStringList labels;
    for (const Descriptor& descriptor : a.type->properties) {
        const std::string& name = descriptor.name;
        if (descriptor.effect != Effect::Display &&
            (a.get(name) != b.get(name) || a.isSet(name) != b.isSet(name))) {
            labels << translated(descriptor.label);
        }
    }
    return labels;
}

}  // namespace

TakeListModel::TakeListModel(const Document& document, SimulationModel& simulation, QObject* parent)
    : RowListModel(parent), document_(document), simulation_(simulation) {
    constexpr int throttleMs = 300;
    throttle_.setSingleShot(true);
    throttle_.setInterval(throttleMs);
    connect(&throttle_, &QTimer::timeout, this, &TakeListModel::refresh);
    const auto refreshSoon = [this] {
        if (live_ && !throttle_.isActive()) throttle_.start();
    };
    connect(&simulation, &SimulationModel::recordingChanged, this, refreshSoon);
    connect(&document, &Document::sceneChanged, this, refreshSoon);
    connect(&simulation, &SimulationModel::takesChanged, this, &TakeListModel::refresh);
    // The new project's takes, whose ids start again, come with the `takesChanged` that follows.
    connect(&document, &Document::replaced, this, [this] { resetRows({}); });
    refresh();
}

QModelIndex TakeListModel::indexOf(TakeId id) const {
    const auto found = std::ranges::find(rows(), id, &TakeRow::id);
    return found == rows().end() ? QModelIndex() : index(static_cast<int>(found - rows().begin()));
}

void TakeListModel::setLive(bool live) {
    live_ = live;
    if (live) refresh();
}

Qt::ItemFlags TakeListModel::flags(const QModelIndex& index) const {
    return RowListModel::flags(index).setFlag(Qt::ItemIsEditable, index.isValid());
}

QVariant TakeListModel::data(const QModelIndex& index, int role) const {
    const TakeRow* row = rowAt(index);
    if (!row) return {};
    const TakeSummary& take = row->take;
    if (role == Qt::DisplayRole || role == Qt::EditRole) return take.name;
    if (role == ghostRole) return row->isGhost;
    if (role != Qt::ToolTipRole && role != Qt::AccessibleDescriptionRole) return {};
    QStringList lines{take.name, row->figures, row->difference, toQt(take.path)};
    if (take.forkFrame > 0) lines.insert(2, tr("Branches at %1").arg(durationText(take, take.forkFrame)));
    return role == Qt::ToolTipRole ? plainToolTip(lines.join('\n')) : lines.join('\n');
}

bool TakeListModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const TakeRow* row = rowAt(index);
    // A view commits the editor of a row that is being removed.
    if (!row || isUpdating()) return false;
    if (role == ghostRole) {
        if (value.toBool() == row->isGhost) return true;
        if (value.toBool() && row->isCurrent) return false;
        simulation_.setGhostTake(value.toBool() ? row->id() : 0);
        return true;
    }
    if (role != Qt::EditRole) return false;
    // A name such as "Take 2" is only shown, and confirming it must not store it.
    if (value.toString() == row->take.name) return true;
    const Status renamed = simulation_.renameTake(row->id(), value.toString());
    if (!renamed) Q_EMIT renameFailed(renamed.error());
    return static_cast<bool>(renamed);
}

void TakeListModel::refresh() {
    updateRows(presentRows(), &TakeRow::id);
    Q_EMIT refreshed();
}

std::vector<TakeRow> TakeListModel::presentRows() const {
    const std::vector<TakeSummary> takes = simulation_.takes();
    const auto current = std::ranges::find(takes, simulation_.currentTake(), &TakeSummary::id);
    double longest = document_.scene()->settings().duration;
    for (const TakeSummary& take : takes)
        longest = std::max({longest, secondsIn(take, take.frames), 1 / take.fps});
    std::vector<TakeRow> present;
    for (const TakeSummary& take : takes) {
        TakeRow& row = present.emplace_back(TakeRow{take});
        row.figures = durationText(take, take.frames) + " · " + formatBytes(take.bytes);
        row.forkFraction = secondsIn(take, take.forkFrame) / longest;
        row.endFraction = secondsIn(take, take.frames) / longest;
        row.isCurrent = take.id == simulation_.currentTake();
        row.isGhost = take.id == simulation_.ghostTake();
        if (row.isCurrent) {
            row.difference = stateOfCurrent(take);
        } else if (current != takes.end()) {
            row.difference = differenceBetween(*take.scene, *current->scene);
        }
    }
    return present;
}

QString TakeListModel::stateOfCurrent(const TakeSummary& take) const {
    if (simulation_.recordedFrames() >= simulation_.outdatedEnd()) return tr("Current");
    return tr("Outdated from %1").arg(durationText(take, simulation_.recordedFrames()));
}

QString TakeListModel::differenceBetween(const Scene& take, const Scene& current) {
    std::map<ObjectId, const Object*> unmatched;
    for (const Object* object : current.objects()) unmatched[object->id] = object;

    QStringList differences = differingProperties(take.root, current.root);
    for (const Object* object : take.objects()) {
        const auto match = unmatched.extract(object->id);
        if (!match || match.mapped()->type != object->type) {
            if (object->type->affectsSimulation()) differences << tr("With “%1”").arg(toQt(object->name));
        } else if (const QStringList labels = differingProperties(*object, *match.mapped());
                   !labels.isEmpty()) {
            differences << tr("%1: %2").arg(toQt(object->name), labels.join(tr(", ")));
        }
    }
    for (const auto& [id, object] : unmatched) {
        if (object->type->affectsSimulation()) differences << tr("Without “%1”").arg(toQt(object->name));
    }
    constexpr qsizetype maxListed = 12;
    return differences.isEmpty() ? tr("The same scene") : differences.mid(0, maxListed).join(" · ");
}

}  // namespace kinetake
