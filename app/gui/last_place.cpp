#include "app/gui/last_place.h"

#include <QFileInfo>
#include <QSettings>

#include "model/core/file_names.h"
#include "model/document/document.h"
#include "model/document/qt_text.h"
#include "model/playback/simulation_model.h"
#include "views/widgets/workbench.h"

namespace kinetake {
namespace {

constexpr const char* lastProjectSetting = "last/project";
constexpr const char* lastPlayheadSetting = "last/playhead";
constexpr const char* lastSelectionSetting = "last/selection";

}  // namespace

LastPlace::LastPlace(const Document& document, const SimulationModel& simulation)
    : document_(document), simulation_(simulation) {
    constexpr int delayMs = 2000;
    storing_.setSingleShot(true);
    storing_.setInterval(delayMs);
    connect(&storing_, &QTimer::timeout, this, &LastPlace::store);
    const auto storeSoon = [this] { storing_.start(); };
    connect(&document, &Document::stateChanged, this, storeSoon);
    connect(&document, &Document::selectionChanged, this, storeSoon);
    connect(&simulation, &SimulationModel::frameChanged, this, [this] {
        if (!simulation_.isPlaying()) storing_.start();
    });
    storeSoon();
}

LastPlace::~LastPlace() {
    store();
}

void LastPlace::store() const {
    QStringList names;
    for (const ObjectId id : document_.selection()) names << toQt(document_.scene()->find(id)->name);
    QSettings settings;
    settings.setValue(lastProjectSetting, toQt(document_.origin()));
    settings.setValue(lastPlayheadSetting, qlonglong{simulation_.playhead()});
    settings.setValue(lastSelectionSetting, names);
}

bool LastPlace::restore(Workbench& bench) {
    QSettings settings;
    const QString path = settings.value(lastProjectSetting).toString();
    // A project that brings the program down must not do so at every start.
    settings.remove(lastProjectSetting);
    settings.sync();
    if (!(isBuiltInPath(path.toStdString()) || QFileInfo::exists(path)) || !bench.open(path)) return false;

    std::vector<ObjectId> selection;
    for (const QString& name : settings.value(lastSelectionSetting).toStringList()) {
        if (const Object* object = bench.document().scene()->findByName(name.toStdString()))
            selection.push_back(object->id);
    }
    bench.document().select(std::move(selection));
    // Beyond the recording, starting would mean waiting for the solvers.
    const FrameIndex last = std::max<FrameIndex>(bench.simulation().recordedFrames() - 1, 0);
    bench.simulation().seek(
        std::clamp<FrameIndex>(settings.value(lastPlayheadSetting).toLongLong(), 0, last));
    return true;
}

}  // namespace kinetake
